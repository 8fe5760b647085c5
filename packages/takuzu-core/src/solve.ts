import { LEVELS, type Level } from '@puzzles/grid';
import { choiceOption } from '@puzzles/grid/internal';
import { Bitboard } from './bitboard';
import { Deducer } from './deduce';
import { checkPosition, checkPuzzle, type Grid, type Position, type Puzzle } from './puzzle';
import type { Step, Technique } from './step';
import { simplestStep, stepsOf } from './steps/find';
import { techniqueIds, techniquesUpTo } from './techniques';
import { Completions } from './techniques/completions';

/** How far deduction gets with a puzzle. */
export interface Solved {
  /** `stuck` if the techniques run out, `contradiction` if they show that there is no solution. */
  status: 'solved' | 'stuck' | 'contradiction';
  /** The givens with every step applied. */
  grid: Grid;
  /** The steps in order, each the simplest there was. */
  steps: Step[];
}

/** The board of a position, or `null` if it breaks a rule. */
function boardAt(puzzle: Puzzle, position: Position): Bitboard | null {
  checkPosition(puzzle, position);
  const board = new Bitboard(puzzle);
  return board.load(position.grid) ? board : null;
}

/**
 * The simplest step from a position; a what-if has the shortest chain found on the whole board.
 * Gives `null` if the position is full, breaks a rule or is beyond the techniques.
 */
export function nextStep(puzzle: Puzzle, position: Position): Step | null {
  const board = boardAt(puzzle, position);
  return board && simplestStep(board, new Completions(board));
}

/** Every use of one technique in a position, even where a simpler one would do. None if a rule is broken. */
export function findSteps(puzzle: Puzzle, position: Position, technique: Technique): Step[] {
  const board = boardAt(puzzle, position);
  choiceOption('technique', technique, techniqueIds());
  return board ? stepsOf(board, new Completions(board), technique) : [];
}

/** Solves by deduction alone, taking the steps that `nextStep` would. It never guesses. */
export function solve(puzzle: Puzzle): Solved {
  checkPuzzle(puzzle);
  const board = new Bitboard(puzzle);
  const completions = new Completions(board);
  const steps: Step[] = [];
  let legal = board.load(puzzle.givens);
  for (let step; legal && (step = simplestStep(board, completions));) {
    steps.push(step);
    for (const { cell, value } of step.place) if (!board.place(cell, value)) legal = false;
  }
  // A line with no way to finish it gives no step, yet shows that there is no solution.
  const possible = legal && new Deducer(board).runLines(techniquesUpTo('expert'), 0);
  const status = !possible ? 'contradiction' : board.isFull() ? 'solved' : 'stuck';
  return { status, grid: board.toGrid(), steps };
}

/** The lowest level whose techniques finish the puzzle, or `null`. A level proves the solution unique. */
export function grade(puzzle: Puzzle): Level | null {
  checkPuzzle(puzzle);
  const board = new Bitboard(puzzle);
  if (!board.load(puzzle.givens)) return null;
  const deducer = new Deducer(board);
  for (const level of LEVELS) {
    if (!deducer.run(techniquesUpTo(level))) return null;
    if (board.isFull()) return level;
  }
  return null;
}
