import { PuzzleError } from '@puzzles/games';
import type { Outcome } from './tasks';

/** Sorting holds every result in memory. Past this many characters it stops, before Node would crash. */
const MOST_CHARACTERS = 250_000_000;
/** What an outcome takes in memory besides its text, counted as characters. */
const OVERHEAD = 100;
const WRITTEN_AT_ONCE = 256;

/**
 * The outcomes from the least effort to the most, once all have come. Equal efforts keep their order, and so do
 * the puzzles without an effort, which come last.
 */
export async function* byEffort(batches: AsyncIterable<Outcome[]>): AsyncGenerator<Outcome[]> {
  const held: { text?: string; effort: number }[] = [];
  let characters = 0;
  for await (const outcomes of batches) {
    for (const { text, effort = Number.MAX_VALUE } of outcomes) {
      held.push({ text, effort });
      characters += (text?.length ?? 0) + OVERHEAD;
    }
    if (characters > MOST_CHARACTERS) {
      throw new PuzzleError(
        'TOO_LARGE',
        '--sort holds at most 250 MB of results. Sort fewer puzzles at a time.',
      );
    }
  }
  held.sort((one, other) => one.effort - other.effort);
  for (let start = 0; start < held.length; start += WRITTEN_AT_ONCE)
    yield held.slice(start, start + WRITTEN_AT_ONCE);
}
