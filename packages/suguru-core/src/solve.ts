import { LEVELS, type Level, type SolveOptions } from '@puzzles/grid';
import { choiceOption, readDeepOption } from '@puzzles/grid/internal';
import { boardAt, type Bitboard } from './bitboard';
import { Deducer } from './deduce';
import { checkPosition, checkPuzzle, type Grid, type Position, type Puzzle } from './puzzle';
import type { DeepStep, DeepWhatIfStep, Step, Technique } from './step';
import { deepWhatIfSteps, lightestDeepWhatIf } from './steps/deep-what-if';
import { applyStep, simplestStep, stepsOf } from './steps/find';
import { hasDeadEnd } from './steps/basics';
import { usefulStep } from './steps/useful';
import { techniqueIds, techniquesUpTo } from './techniques';

/** How far deduction gets. */
export interface Solved<Taken = Step> {
  /** `stuck` when no technique finds more; `contradiction` when the puzzle turns out to have no solution. */
  status: 'solved' | 'stuck' | 'contradiction';
  /** The givens and every digit deduced. */
  grid: Grid;
  steps: Taken[];
}

function stepOn(board: Bitboard, deep: boolean): DeepStep | null {
  return simplestStep(board) ?? (deep ? lightestDeepWhatIf(board) : null);
}

/** With `{ deep: true }`, it also takes `deep-what-if` steps, which finish most puzzles beyond expert. */
export function solve(puzzle: Puzzle, options: SolveOptions): Solved<DeepStep>;
/** Solves by deduction alone, always taking the simplest step. It never guesses. */
export function solve(puzzle: Puzzle): Solved;
export function solve(puzzle: Puzzle, options?: SolveOptions): Solved<DeepStep> {
  checkPuzzle(puzzle);
  const deep = readDeepOption(options);
  const board = boardAt(puzzle, { grid: puzzle.givens });
  const steps: DeepStep[] = [];
  if (!board) return { status: 'contradiction', grid: [...puzzle.givens], steps };
  while (!hasDeadEnd(board)) {
    const step = stepOn(board, deep);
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

/** With `{ deep: true }`, a position that is beyond the four levels gets a `deep-what-if`, if it has one. */
export function nextStep(puzzle: Puzzle, position: Position, options: SolveOptions): DeepStep | null;
/**
 * The simplest step from a position, whose notes count as eliminations already made.
 * `null` if there is none, or if the position breaks a rule or leaves a cell no candidate or a digit no place.
 */
export function nextStep(puzzle: Puzzle, position: Position): Step | null;
export function nextStep(puzzle: Puzzle, position: Position, options?: SolveOptions): DeepStep | null {
  const board = boardWithoutDeadEnd(puzzle, position);
  const deep = readDeepOption(options);
  return board && stepOn(board, deep);
}

/**
 * The step to give as a hint: like `nextStep`, but it strikes only candidates that the next digit placed
 * depends on, and is `null` if no digit can be deduced. Write what it strikes into the notes to move on.
 */
export function nextUsefulStep(puzzle: Puzzle, position: Position): Step | null {
  const board = boardWithoutDeadEnd(puzzle, position);
  return board && usefulStep(board);
}

/** Every use of one technique in a position, which may also be `deep-what-if`. */
export function findSteps<Id extends DeepStep['technique']>(
  puzzle: Puzzle,
  position: Position,
  technique: Id,
): (Id extends Technique ? Step : DeepWhatIfStep)[];
/** Every use of one technique in a position, whether or not a simpler step exists. */
export function findSteps(puzzle: Puzzle, position: Position, technique: Technique): Step[];
export function findSteps(puzzle: Puzzle, position: Position, technique: DeepStep['technique']): DeepStep[] {
  const board = boardWithoutDeadEnd(puzzle, position);
  choiceOption('technique', technique, [...techniqueIds(), 'deep-what-if']);
  if (!board) return [];
  return technique === 'deep-what-if' ? deepWhatIfSteps(board) : stepsOf(board, technique);
}
