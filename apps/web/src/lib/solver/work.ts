import { analyse, encode, puzzleNumber, rate, type Puzzle } from '@puzzles/games';
import { applyHint, findCluesFrom, type AnyPosition } from '@puzzles/hints/lazy';
import { boardOf, moveBetween, withTakenNotes } from '@puzzles/play';
import { makeGivens } from './givens/make-givens';
import { readPasted } from './paste/read-pasted';
import type { Walkthrough } from './verdict/walkthrough';

/** There is one step for each clue, since their texts cite each other by number. */
function walkthrough(puzzle: Puzzle, position: AnyPosition | null = null): Walkthrough {
  const start = position ? withTakenNotes(puzzle, position) : { grid: puzzle.givens };
  let reached = start;
  const steps = findCluesFrom(puzzle, start).map((clue) => {
    const before = boardOf(reached);
    reached = applyHint(puzzle, reached, clue);
    return { clue, move: moveBetween(before, boardOf(reached)) };
  });
  // On the board, those notes come back when the wrong digits have gone.
  const lastErasure = steps.findLast(({ clue }) => clue.kind === 'mistake');
  if (position && lastErasure)
    lastErasure.move = [...lastErasure.move, ...moveBetween(boardOf(position), boardOf(start))];
  const stars = rate(puzzle)?.stars ?? null;
  return { position, steps, stars, code: encode(puzzle), number: puzzleNumber(puzzle) };
}

/** What the solver's worker does. */
export const work = { readPasted, analyse: analyse<Puzzle['game']>, walkthrough, makeGivens };

export type Work = typeof work;
