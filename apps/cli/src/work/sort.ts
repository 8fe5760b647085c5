import { PuzzleError, STARS, type Rating } from '@puzzles/games';
import { easierFirst } from '@puzzles/grid/internal';
import type { Outcome } from './outcome';

/** Sorting holds every result in memory. Past this many bytes it stops, before Node would crash. */
const MOST_BYTES = 250_000_000;
/** What an outcome takes in memory besides its text. */
const OVERHEAD = 200;
const WRITTEN_AT_ONCE = 256;
const MOST_STARS = STARS[STARS.length - 1];
const LIMIT = `at most ${MOST_BYTES / 1e6} MB of results`;

/**
 * An outcome whose text is a part of the bytes of its batch, and empty if it has none. Bytes lie outside the heap, which
 * may be smaller than the limit.
 */
interface Held extends Pick<Rating, 'effort' | 'stars'> {
  bytes: Buffer;
  start: number;
  end: number;
}

/** The outcomes in order, once all have come. Equals keep their order, and those without a rating come last. */
async function* sorted(
  batches: AsyncIterable<Outcome[]>,
  compare: (one: Held, other: Held) => number,
  tooMany: string,
): AsyncGenerator<Outcome[]> {
  const held: Held[] = [];
  let total = 0;
  for await (const outcomes of batches) {
    const bytes = Buffer.alloc(outcomes.reduce((sum, { text = '' }) => sum + Buffer.byteLength(text), 0));
    let end = 0;
    for (const { text = '', effort = Number.MAX_VALUE, stars = MOST_STARS } of outcomes) {
      const start = end;
      end += bytes.write(text, start);
      held.push({ effort, stars, bytes, start, end });
    }
    total += bytes.length + outcomes.length * OVERHEAD;
    if (total > MOST_BYTES) throw new PuzzleError('TOO_LARGE', tooMany);
  }
  held.sort(compare);
  for (let first = 0; first < held.length; first += WRITTEN_AT_ONCE) {
    yield held
      .slice(first, first + WRITTEN_AT_ONCE)
      .map(({ bytes, start, end, stars }) =>
        start < end ? { text: bytes.toString('utf8', start, end), stars } : {},
      );
  }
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
