import { LEVELS, type Level } from '@puzzles/grid';
import { choiceOption } from '@puzzles/grid/internal';
import { Board } from './board';
import { Deducer } from './deduce';
import { checkPosition, checkPuzzle, type Grid, type Position, type Puzzle } from './puzzle';
import { TECHNIQUES, type Step, type Technique } from './step';
import { Completions } from './techniques/completions';
import { gapSteps } from './techniques/gap';
import { LAST_OF_KIND } from './techniques/last-of-kind';
import { LINE_ANALYSIS } from './techniques/line-analysis';
import { countSteps } from './techniques/line-count';
import { lineSteps } from './techniques/line-technique';
import { pairSteps } from './techniques/pair';
import { TWIN_LINES } from './techniques/twin-lines';
import { TWO_OF_KIND } from './techniques/two-of-kind';
import { shortestWhatIf, whatIfSteps } from './techniques/what-if';

/** How far deduction gets with a puzzle. */
export interface Solved {
  /** `stuck` if the techniques run out, `contradiction` if they show that there is no solution. */
  status: 'solved' | 'stuck' | 'contradiction';
  /** The givens with every step applied. */
  grid: Grid;
  /** The steps in order, each the simplest there was. */
  steps: Step[];
}

type StepsInLine = (board: Board, line: number, ways: Completions) => Step[];

/** The techniques that stay within one line, simplest first. */
const IN_LINE: Record<Exclude<Technique, 'what-if'>, StepsInLine> = {
  pair: pairSteps,
  gap: gapSteps,
  count: countSteps,
  'last-of-kind': (board, line, ways) => lineSteps(board, ways, line, LAST_OF_KIND),
  'twin-lines': (board, line, ways) => lineSteps(board, ways, line, TWIN_LINES),
  'two-of-kind': (board, line, ways) => lineSteps(board, ways, line, TWO_OF_KIND),
  'line-analysis': (board, line, ways) => lineSteps(board, ways, line, LINE_ANALYSIS),
};

function linesOf(board: Board): number[] {
  return Array.from({ length: board.lineCount }, (_, line) => line);
}

/** The simplest technique's step, in the fullest line that has one: that is the easiest to check by eye. */
function simplestStep(board: Board, ways: Completions): Step | null {
  for (const stepsIn of Object.values(IN_LINE)) {
    let best: Step | undefined;
    let fewest = Infinity;
    for (let line = 0; line < board.lineCount; line++) {
      const empty = board.emptyCount(line);
      const step = empty > 0 && empty < fewest ? stepsIn(board, line, ways).at(0) : undefined;
      if (!step) continue;
      best = step;
      fewest = empty;
    }
    if (best) return best;
  }
  return shortestWhatIf(board);
}

/** The board of a position, or `null` if it breaks a rule. */
function boardAt(puzzle: Puzzle, position: Position): Board | null {
  checkPosition(puzzle, position);
  const board = new Board(puzzle);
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
  choiceOption('technique', technique, Object.keys(TECHNIQUES));
  if (!board) return [];
  if (technique === 'what-if') return whatIfSteps(board);
  const ways = new Completions(board);
  return linesOf(board).flatMap((line) => IN_LINE[technique](board, line, ways));
}

/** Solves by deduction alone, taking the steps that `nextStep` would. It never guesses. */
export function solve(puzzle: Puzzle): Solved {
  checkPuzzle(puzzle);
  const board = new Board(puzzle);
  const ways = new Completions(board);
  const steps: Step[] = [];
  let legal = board.load(puzzle.givens);
  for (let step; legal && (step = simplestStep(board, ways));) {
    steps.push(step);
    for (const { cell, value } of step.place) if (!board.place(cell, value)) legal = false;
  }
  // A line with no way to finish it gives no step, yet shows that there is no solution.
  const possible = legal && new Deducer(board).runLines('expert', 0);
  const status = !possible ? 'contradiction' : board.isFull() ? 'solved' : 'stuck';
  return { status, grid: board.toGrid(), steps };
}

/** The lowest level whose techniques finish the puzzle, or `null`. A level proves the solution unique. */
export function grade(puzzle: Puzzle): Level | null {
  checkPuzzle(puzzle);
  const board = new Board(puzzle);
  if (!board.load(puzzle.givens)) return null;
  const deducer = new Deducer(board);
  for (const level of LEVELS) {
    if (!deducer.run(level)) return null;
    if (board.isFull()) return level;
  }
  return null;
}
