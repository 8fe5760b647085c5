import { analyse, encode, puzzleNumber, type Puzzle } from '@puzzles/games';
import { applyHint, findClues, type AnyPosition, type Clue } from '@puzzles/hints/lazy';
import { boardOf, moveBetween, type Move } from '@puzzles/play';
import { readPasted } from './read-pasted';

/** One step of the explained solution: why, and what it does to the board. */
export interface WalkthroughStep {
  clue: Clue;
  move: Move;
}

/** What the page shows of a proper puzzle, besides its analysis. */
export interface Walkthrough {
  /** If the techniques run out, the last step is `stuck` and moves nothing. */
  steps: WalkthroughStep[];
  code: string;
  number: number;
}

function walkthrough(puzzle: Puzzle): Walkthrough {
  let position: AnyPosition = { grid: puzzle.givens };
  const steps = findClues(puzzle).map((clue) => {
    const before = boardOf(position);
    position = applyHint(puzzle, position, clue);
    return { clue, move: moveBetween(before, boardOf(position)) };
  });
  return { steps, code: encode(puzzle), number: puzzleNumber(puzzle) };
}

/** What the solver's worker does. */
export const work = { readPasted, analyse: analyse<Puzzle['game']>, walkthrough };

export type Work = typeof work;
