import { PuzzleError, STARS, type Rating } from '@puzzles/games';
import { easierFirst } from '@puzzles/grid/internal';
import type { Outcome } from './outcome';

/** Sorting holds every result in memory. Past this many characters it stops, before Node would crash. */
const MOST_CHARACTERS = 250_000_000;
/** What an outcome takes in memory besides its text, counted as characters. */
const OVERHEAD = 100;
const WRITTEN_AT_ONCE = 256;
const MOST_STARS = STARS[STARS.length - 1];
const LIMIT = `at most ${MOST_CHARACTERS / 1e6} MB of results`;

type Held = Pick<Outcome, 'text'> & Pick<Rating, 'effort' | 'stars'>;

/** The outcomes in order, once all have come. Equals keep their order, and those without a rating come last. */
async function* sorted(
  batches: AsyncIterable<Outcome[]>,
  compare: (one: Held, other: Held) => number,
  tooMany: string,
): AsyncGenerator<Outcome[]> {
  const held: Held[] = [];
  let characters = 0;
  for await (const outcomes of batches) {
    for (const { text, effort = Number.MAX_VALUE, stars = MOST_STARS } of outcomes) {
      held.push({ text, effort, stars });
      characters += (text?.length ?? 0) + OVERHEAD;
    }
    if (characters > MOST_CHARACTERS) throw new PuzzleError('TOO_LARGE', tooMany);
  }
  held.sort(compare);
  for (let start = 0; start < held.length; start += WRITTEN_AT_ONCE)
    yield held.slice(start, start + WRITTEN_AT_ONCE);
}

/** The outcomes from the least effort to the most. */
export function byEffort(batches: AsyncIterable<Outcome[]>): AsyncGenerator<Outcome[]> {
  return sorted(
    batches,
    (one, other) => one.effort - other.effort,
    `--sort holds ${LIMIT}. Sort fewer puzzles at a time.`,
  );
}

/** The outcomes in the order that `risingSeries` gives a range of levels. */
export function byDifficulty(batches: AsyncIterable<Outcome[]>): AsyncGenerator<Outcome[]> {
  return sorted(
    batches,
    easierFirst,
    `A range of levels is sorted, which holds ${LIMIT}. Make fewer, or use a range of --stars.`,
  );
}
