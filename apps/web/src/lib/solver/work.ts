import { analyse, encode, puzzleNumber, type Puzzle } from '@puzzles/games';
import { applyHint, findCluesFrom, type AnyPosition } from '@puzzles/hints/lazy';
import { boardOf, moveBetween } from '@puzzles/play';
import { readPasted } from './read-pasted';
import type { Walkthrough } from './walkthrough';

function walkthrough(puzzle: Puzzle, position: AnyPosition | null = null): Walkthrough {
  let reached = position ?? { grid: puzzle.givens };
  const steps = findCluesFrom(puzzle, reached).map((clue) => {
    const before = boardOf(reached);
    reached = applyHint(puzzle, reached, clue);
    return { clue, move: moveBetween(before, boardOf(reached)) };
  });
  return { position, steps, code: encode(puzzle), number: puzzleNumber(puzzle) };
}

/** What the solver's worker does. */
export const work = { readPasted, analyse: analyse<Puzzle['game']>, walkthrough };

export type Work = typeof work;
