import { LEVELS, type Level } from '@puzzles/grid';
import { choiceOption } from '@puzzles/grid/internal';
import { boardAt, type Bitboard } from './bitboard';
import { Deducer } from './deduce';
import { checkPosition, checkPuzzle, type Grid, type Position, type Puzzle } from './puzzle';
import type { Step, Technique } from './step';
import { applyStep, simplestStep, stepsOf } from './steps/find';
import { hasDeadEnd } from './steps/basics';
import { usefulStep } from './steps/useful';
import { techniqueIds, techniquesUpTo } from './techniques';

/** How far deduction gets. */
export interface Solved {
  /** `stuck` when no technique finds more; `contradiction` when the puzzle turns out to have no solution. */
  status: 'solved' | 'stuck' | 'contradiction';
  /** The givens and every digit deduced. */
  grid: Grid;
  steps: Step[];
}

/** Solves by deduction alone, always taking the simplest step. It never guesses. */
export function solve(puzzle: Puzzle): Solved {
  checkPuzzle(puzzle);
  const board = boardAt(puzzle, { grid: puzzle.givens });
  const steps: Step[] = [];
  if (!board) return { status: 'contradiction', grid: [...puzzle.givens], steps };
  while (!hasDeadEnd(board)) {
    const step = simplestStep(board);
    if (!step) return { status: board.isFull() ? 'solved' : 'stuck', grid: board.toGrid(), steps };
    steps.push(step);
    applyStep(board, step);
  }
  return { status: 'contradiction', grid: board.toGrid(), steps };
}

/** The lowest level whose techniques finish the puzzle, or `null` if none does. */
export function grade(puzzle: Puzzle): Level | null {
  checkPuzzle(puzzle);
  const board = boardAt(puzzle, { grid: puzzle.givens });
  if (!board) return null;
  const deducer = new Deducer(board);
  return LEVELS.find((level) => deducer.finishes(techniquesUpTo(level))) ?? null;
}

/** The board of a position, unless the position breaks a rule or is at a dead end. */
function boardWithoutDeadEnd(puzzle: Puzzle, position: Position): Bitboard | null {
  checkPosition(puzzle, position);
  const board = boardAt(puzzle, position);
  return board && !hasDeadEnd(board) ? board : null;
}

/**
 * The simplest step from a position, whose notes count as eliminations already made.
 * `null` if there is none, or if the position breaks a rule or leaves a cell no candidate or a digit no place.
 */
export function nextStep(puzzle: Puzzle, position: Position): Step | null {
  const board = boardWithoutDeadEnd(puzzle, position);
  return board && simplestStep(board);
}

/**
 * The step to give as a hint: like `nextStep`, but it strikes only candidates that the next digit placed
 * depends on, and is `null` if no digit can be deduced. Write what it strikes into the notes to move on.
 */
export function nextUsefulStep(puzzle: Puzzle, position: Position): Step | null {
  const board = boardWithoutDeadEnd(puzzle, position);
  return board && usefulStep(board);
}

/** Every use of one technique in a position, whether or not a simpler step exists. */
export function findSteps(puzzle: Puzzle, position: Position, technique: Technique): Step[] {
  const board = boardWithoutDeadEnd(puzzle, position);
  choiceOption('technique', technique, techniqueIds());
  return board ? stepsOf(board, technique) : [];
}
