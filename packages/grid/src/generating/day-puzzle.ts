// Finds the seed of one day of a publisher's series.
import { PuzzleError } from '../checks/error';
import { readGenerateOptions, type CommonGenerateOptions } from '../checks/options';
import type { Stars } from '../terms';
import { hashText } from './random';

/** The options of `generate` for one day. */
export type DayOptions = CommonGenerateOptions & { stars?: Stars };

/** A core's `generate`, and the names of the options that only it has. */
export interface CoreGenerator<Made extends { puzzle: unknown }> {
  generate: (options: DayOptions) => Made;
  ownOptions: readonly string[];
}

const DAY = 86_400_000;
/** Boards of up to this many cells have so few puzzles that a year of seeds would meet some twice. */
const TINY_BOARD_CELLS = 25;
/** All puzzles are split into this many groups by their hash. Periods use the groups in turn, so no puzzle returns for three periods. */
const GROUPS = 4;
/** Three periods make a year. Where puzzles are slow to make, a period is short, since a day may need all those before it. */
const PERIOD_DAYS = 122;
const SHORT_PERIOD_DAYS = 10;
/** After this many seeds in a row without a new puzzle, the period starts its puzzles again. */
const MOST_MISSES = 100;
const MOST_REMEMBERED = 10_000;

/** The hash of each request's puzzle on a tiny board, so that a run of days makes each only once. */
const hashes = new Map<string, number>();

function periodDays({ level, stars = 1, symmetry }: DayOptions): number {
  return level === 'expert' || stars > 5 || symmetry ? SHORT_PERIOD_DAYS : PERIOD_DAYS;
}

/**
 * The series' puzzle for a date, or the error of the last of `mostFailures` seeds in a row that gave none.
 *
 * On a tiny board, the nth day of a period gets the nth different puzzle that the period's seeds give in the
 * period's group. So nearby days differ without anything being stored, even if their stars differ.
 */
export function dayPuzzle<Made extends { puzzle: unknown }>(
  { generate, ownOptions }: CoreGenerator<Made>,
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
  const requests = new Map<number, DayOptions>();
  let last = options;
  for (
    let attempt = 1, misses = 0, failures = 0;
    requests.size <= place && misses++ < MOST_MISSES;
    attempt++
  ) {
    const request = { ...options, seed: `${isTiny ? period : date}/${attempt}/${name}` };
    try {
      if (!isTiny) return generate(request);
      const key = JSON.stringify([ownOptions, request]);
      const hash = hashes.get(key) ?? hashText(JSON.stringify(generate(request).puzzle));
      if (hashes.size > MOST_REMEMBERED) hashes.clear();
      hashes.set(key, hash);
      last = request;
      failures = 0;
      if ((hash - period) % GROUPS !== 0 || requests.has(hash)) continue;
      requests.set(hash, request);
      misses = 0;
    } catch (error) {
      if (!(error instanceof PuzzleError) || error.code !== 'GAVE_UP') throw error;
      // On 4×4 one seed's search meets nearly every puzzle, so more seeds would only delay the refusal.
      if (++failures < (width * height > 16 ? mostFailures : 2)) continue;
      if (last === options) return error;
      break;
    }
  }
  return generate([...requests.values()][place % requests.size] ?? last);
}
