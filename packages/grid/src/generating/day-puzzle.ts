// Finds the seed of one day of a publisher's series.
import { PuzzleError } from '../checks/error';
import { readGenerateOptions, type CommonGenerateOptions } from '../checks/options';
import type { Stars } from '../terms';
import { hashText } from './random';

/** The options of `generate` for one day. */
export type DayOptions = CommonGenerateOptions & { stars?: Stars };

/** A core's `generate`, and the names of the options that only it has. */
export interface Maker<Made extends { puzzle: unknown }> {
  generate: (options: DayOptions) => Made;
  ownOptions: readonly string[];
}

const DAY = 86_400_000;
/** Boards of up to this many cells have so few puzzles that a year of seeds would meet some twice. */
const TINY_BOARD_CELLS = 25;
/** Periods take turns at this many shares of all puzzles, so none returns for three periods. */
const SHARES = 4;
/** Three periods are a year, or a month where puzzles are too slow to make by the hundred. */
const PERIOD_DAYS = 122;
const SHORT_PERIOD_DAYS = 10;
/** After this many seeds in a row without a new puzzle, the period starts its puzzles again. */
const MOST_MISSES = 100;
const MOST_REMEMBERED = 10_000;

/** The hash of each order's puzzle on a tiny board, so that a run of days makes each only once. */
const hashes = new Map<string, number>();

function periodDays({ level, stars = 1, symmetry }: DayOptions): number {
  return level === 'expert' || stars > 5 || symmetry ? SHORT_PERIOD_DAYS : PERIOD_DAYS;
}

/**
 * The series' puzzle for a date, or the error of the last of `mostFailures` seeds in a row that gave none.
 *
 * On a tiny board the days of a period take, in order, the different puzzles of that period's seeds whose hash is in
 * its share. A day thereby avoids its neighbours' puzzles with nothing stored, and whatever stars they have.
 */
export function dayPuzzle<Made extends { puzzle: unknown }>(
  { generate, ownOptions }: Maker<Made>,
  options: DayOptions,
  name: string,
  date: string,
  mostFailures: number,
): Made | PuzzleError {
  // Without a size, the board is the game's default, which is never tiny.
  const { width, height } = readGenerateOptions(options, Infinity, ...ownOptions);
  const isTiny = width * height <= TINY_BOARD_CELLS;
  const day = Date.parse(date) / DAY;
  const period = Math.floor(day / periodDays(options));
  const place = day - period * periodDays(options);
  const orders = new Map<number, DayOptions>();
  let last = options;
  for (let attempt = 1, misses = 0, failures = 0; orders.size <= place && misses++ < MOST_MISSES; attempt++) {
    const order = { ...options, seed: `${isTiny ? period : date}/${attempt}/${name}` };
    try {
      if (!isTiny) return generate(order);
      const key = JSON.stringify([ownOptions, order]);
      const hash = hashes.get(key) ?? hashText(JSON.stringify(generate(order).puzzle));
      if (hashes.size > MOST_REMEMBERED) hashes.clear();
      hashes.set(key, hash);
      last = order;
      failures = 0;
      if ((hash - period) % SHARES !== 0 || orders.has(hash)) continue;
      orders.set(hash, order);
      misses = 0;
    } catch (error) {
      if (!(error instanceof PuzzleError) || error.code !== 'GAVE_UP') throw error;
      // On 4×4 one seed's search meets nearly every puzzle, so more seeds would only delay the refusal.
      if (++failures < (width * height > 16 ? mostFailures : 2)) continue;
      if (last === options) return error;
      break;
    }
  }
  return generate([...orders.values()][place % orders.size] ?? last);
}
