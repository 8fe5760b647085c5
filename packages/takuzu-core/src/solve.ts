import { LEVELS, type Level, type SolveOptions } from '@puzzles/grid';
import { choiceOption, readDeepOption } from '@puzzles/grid/internal';
import { Bitboard } from './bitboard';
import { Deducer, NO_GOAL } from './deduce';
import { checkPosition, checkPuzzle, type Grid, type Position, type Puzzle } from './puzzle';
import type { DeepStep, DeepWhatIfStep, Step, Technique } from './step';
import { deepWhatIfSteps, lightestDeepWhatIf } from './steps/deep-what-if';
import { simplestStep, stepsOf } from './steps/find';
import { techniqueIds, techniquesUpTo } from './techniques';
import { Completions } from './techniques/completions';

/** How far deduction gets with a puzzle. */
export interface Solved<Taken = Step> {
  /** `stuck` if the techniques run out, `contradiction` if they show that there is no solution. */
  status: 'solved' | 'stuck' | 'contradiction';
  /** The givens with every step applied. */
  grid: Grid;
  /** The steps in order, each the simplest there was. */
  steps: Taken[];
}

/** The board of a position, or `null` if it breaks a rule. */
function boardAt(puzzle: Puzzle, position: Position): Bitboard | null {
  checkPosition(puzzle, position);
  const board = new Bitboard(puzzle);
  return board.load(position.grid) ? board : null;
}

function stepOn(board: Bitboard, completions: Completions, deep: boolean): DeepStep | null {
  return simplestStep(board, completions) ?? (deep ? lightestDeepWhatIf(board) : null);
}

/** With `{ deep: true }`, a position that is beyond the four levels gets a `deep-what-if`, if it has one. */
export function nextStep(puzzle: Puzzle, position: Position, options: SolveOptions): DeepStep | null;
/**
 * The simplest step from a position; a what-if has the shortest chain found on the whole board.
 * Gives `null` if the position is full, breaks a rule or is beyond the techniques.
 */
export function nextStep(puzzle: Puzzle, position: Position): Step | null;
export function nextStep(puzzle: Puzzle, position: Position, options?: SolveOptions): DeepStep | null {
  const board = boardAt(puzzle, position);
  const deep = readDeepOption(options);
  return board && stepOn(board, new Completions(board), deep);
}

/** Every use of one technique in a position, which may also be `deep-what-if`. */
export function findSteps<Id extends DeepStep['technique']>(
  puzzle: Puzzle,
  position: Position,
  technique: Id,
): (Id extends Technique ? Step : DeepWhatIfStep)[];
/** Every use of one technique in a position, even where a simpler one would do. None if a rule is broken. */
export function findSteps(puzzle: Puzzle, position: Position, technique: Technique): Step[];
export function findSteps(puzzle: Puzzle, position: Position, technique: DeepStep['technique']): DeepStep[] {
  const board = boardAt(puzzle, position);
  choiceOption('technique', technique, [...techniqueIds(), 'deep-what-if']);
  if (!board) return [];
  return technique === 'deep-what-if'
    ? deepWhatIfSteps(board)
    : stepsOf(board, new Completions(board), technique);
}

/** With `{ deep: true }`, it also takes `deep-what-if` steps, which finish most puzzles beyond expert. */
export function solve(puzzle: Puzzle, options: SolveOptions): Solved<DeepStep>;
/** Solves by deduction alone, taking the steps that `nextStep` would. It never guesses. */
export function solve(puzzle: Puzzle): Solved;
export function solve(puzzle: Puzzle, options?: SolveOptions): Solved<DeepStep> {
  checkPuzzle(puzzle);
  const deep = readDeepOption(options);
  const board = new Bitboard(puzzle);
  const completions = new Completions(board);
  const steps: DeepStep[] = [];
  let legal = board.load(puzzle.givens);
  for (let step; legal && (step = stepOn(board, completions, deep));) {
    steps.push(step);
    for (const { cell, value } of step.place) if (!board.place(cell, value)) legal = false;
  }
  // A line with no way to finish it gives no step, yet shows that there is no solution.
  const possible = legal && new Deducer(board).runLines(techniquesUpTo('expert'), 0, NO_GOAL, 0);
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
