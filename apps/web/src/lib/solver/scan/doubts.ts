// Which of a scan's doubts are still open, and in what order they are visited.
import type { Puzzle } from '@puzzles/games';
import { inputFor } from '../games';
import { placeBeside, signFinder } from '../sign-places';

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Tells all that a picture shows of a cell: its given, and the border or sign on each side. */
function contentsOf(puzzle: Puzzle): (cell: number) => string {
  const { layout, signs } = inputFor(puzzle);
  const signAt = signFinder(signs);
  return (cell) => {
    const sides = SIDES.map(([right, down]) => {
      const place = placeBeside(puzzle, cell, right, down);
      return place && [layout?.regions[place[0]] === layout?.regions[place[1]], signAt(place)];
    });
    return JSON.stringify([puzzle.givens[cell], sides]);
  };
}

/** The doubtful cells that are still as they were read. The draft has the scanned puzzle's game and size. */
export function unmended(doubts: readonly number[], scanned: Puzzle, draft: Puzzle): number[] {
  const [read, entered] = [contentsOf(scanned), contentsOf(draft)];
  return doubts.filter((cell) => read(cell) === entered(cell));
}

/** The doubt after a cell in reading order, going round at the end. */
export function doubtAfter(doubts: readonly number[], cell: number): number | undefined {
  return doubts.find((doubt) => doubt > cell) ?? doubts[0];
}
