import type { Puzzle } from '@puzzles/games';
import { linesCanDiffer, suitsExtraDisc } from '@puzzles/grid/internal';

/** What a picture shows of a Takuzu. */
type Shown = Omit<Puzzle<'takuzu'>, 'distinctLines' | 'extraDisc'>;

/** The puzzle under each set of rules that its size can meet, the likeliest first. With signs, lines usually may repeat. */
export function underEachRuleSet(shown: Shown): Puzzle<'takuzu'>[] {
  const usual = !shown.signs;
  const puzzles = (linesCanDiffer(shown) ? [usual, !usual] : [false]).map((distinctLines) => ({
    ...shown,
    distinctLines,
  }));
  if (!suitsExtraDisc(shown)) return puzzles;
  return [...puzzles, ...puzzles.map((puzzle) => ({ ...puzzle, extraDisc: true as const }))];
}
