import type { GameName } from '@puzzles/grid';
import type { AnyPuzzle } from '@puzzles/play';
import { LARGEST_REGION, regionSizes, regionsOfLabels } from './regions';

/** A puzzle being entered. A Suguru may still have regions that are too large, or digits too high for theirs. */
export type Draft = AnyPuzzle;

/** An empty board. A Suguru begins as one great region, from which the real ones are carved. */
export function blankDraft(game: GameName, width: number, height: number): Draft {
  const givens = Array<null>(width * height).fill(null);
  return game === 'takuzu'
    ? { game, width, height, givens, distinctLines: true }
    : { game, width, height, givens, regions: givens.map(() => 0) };
}

export function isBlank(draft: Draft): boolean {
  const drawn = draft.game === 'suguru' && draft.regions.includes(1);
  return !drawn && draft.givens.every((given) => given === null);
}

export function withGiven(draft: Draft, cell: number, value: number | null): Draft {
  return { ...draft, givens: draft.givens.map((given, at) => (at === cell ? value : given)) } as Draft;
}

/** Adds or drops columns on the right and rows at the bottom. */
export function resized(draft: Draft, width: number, height: number): Draft {
  const moved = <Item>(items: readonly Item[], blank: Item): Item[] =>
    Array.from({ length: width * height }, (_, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      return x < draft.width && y < draft.height ? items[y * draft.width + x] : blank;
    });
  if (draft.game === 'takuzu') return { ...draft, width, height, givens: moved(draft.givens, null) };
  const sizes = regionSizes(draft);
  const undrawn = (cell: number): boolean => sizes[cell] > LARGEST_REGION || sizes[cell] === sizes.length;
  const labels = draft.regions.map((region, cell) => (undrawn(cell) ? -1 : region));
  const regions = regionsOfLabels(width, moved(labels, -1));
  return { ...draft, width, height, givens: moved(draft.givens, null), regions };
}
