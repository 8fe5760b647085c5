// What to ask about a scan's doubtful cells, and which of those questions are still open.
import type { Puzzle, Repair } from '@puzzles/games';
import { cellsBeside, changedBorders, signFinder, type Place, type Sides } from '@puzzles/grid/internal';
import { inputFor } from '../games';

/** One cell, or two neighbours with the border or sign between them. */
export type Doubt = readonly [number] | Place;

/** A scan tells a doubtful border or sign by its two cells, so all doubtful neighbours are a pair. In reading order. */
export function doubtsOf(cells: readonly number[], sides: Sides): Doubt[] {
  return cells.flatMap((cell): Doubt[] => [
    [cell],
    ...cellsBeside(sides, cell)
      .filter((other) => other > cell && cells.includes(other))
      .map((other) => [cell, other] as const),
  ]);
}

/** Drawing a region also puts borders all round it, which nobody has judged. So only one that has gone counts. */
function isRedrawn([first, second]: Place, scanned: Puzzle, draft: Puzzle): boolean {
  const [read, entered] = [inputFor(scanned), inputFor(draft)];
  if (!read.layout || !entered.layout)
    return signFinder(read.signs)([first, second]) !== signFinder(entered.signs)([first, second]);
  const [was, is] = [read.layout.regions, entered.layout.regions];
  return was[first] !== was[second] && is[first] === is[second];
}

/**
 * The doubts that are neither answered nor mended. A cell is asked about alone only if it is in no pair. A new given
 * explains why its cell was doubted, and so ends its pairs. The draft has the scanned puzzle's game and size.
 */
export function openDoubts(
  doubts: readonly Doubt[],
  answered: readonly Doubt[],
  scanned: Puzzle,
  draft: Puzzle,
): Doubt[] {
  const standing = doubts.filter((doubt) =>
    doubt.every((cell) => scanned.givens[cell] === draft.givens[cell]),
  );
  const paired = new Set(standing.filter((doubt) => doubt.length === 2).flat());
  return standing.filter(
    (doubt) =>
      !answered.includes(doubt) &&
      (doubt.length === 1 ? !paired.has(doubt[0]) : !isRedrawn(doubt, scanned, draft)),
  );
}

/**
 * How well a repair fits a scan's doubts: 2 if it changes just what was asked about, 1 if it touches a doubtful
 * cell, and otherwise 0.
 */
export function fitOf({ change, cells, puzzle }: Repair, draft: Puzzle, doubts: readonly Doubt[]): number {
  const doubtful = new Set(doubts.flat());
  const [before, after] = [inputFor(draft).layout, inputFor(puzzle).layout];
  const changed = change === 'region' && before && after ? changedBorders(before, after.regions) : [cells];
  if (!changed.flat().some((cell) => doubtful.has(cell))) return 0;
  if (change === 'given')
    return doubts.some((doubt) => doubt.length === 2 && doubt.includes(cells[0])) ? 1 : 2;
  return changed.flat().every((cell) => doubtful.has(cell)) ? 2 : 1;
}
