import { PuzzleError, type GameName, type Seed } from '@puzzles/grid';
import { gameOption, quote, readGenerateOptions, wholeOption } from '@puzzles/grid/internal';
import { refuseCommandForms } from '../cores';
import type { GenerateOptions, Puzzle } from '../types';
import { fingerprintOf, FingerprintSet, isFingerprint, type Fingerprint } from './fingerprints';

/** The options of `generate`, and which part of the seed's series to make. */
export type SeriesOptions<Game extends GameName = GameName> = GenerateOptions<Game> & {
  /** How many puzzles. If left out, the series goes on while the board has new ones, up to the limit. */
  count?: number;
  /** The place in the series to start at, counted from 1. A later place needs a `seed`. */
  from?: number;
};

/** The highest `count`, and the highest `from`. */
export const MAX_SERIES_LENGTH = 10_000_000;

/** Boards of up to this many cells have so few puzzles that a long series meets some twice. */
const SMALL_BOARD_CELLS = 48;
/** After this many seeds in a row without a new puzzle, a board is taken to have none left. */
const MOST_MISSES = 1000;
/** How many fingerprints there is room for at first, in a series without a `count`. */
const FIRST_CAPACITY = 256;

/**
 * Decides which puzzles make up a series, for programs that generate on several threads or in a worker.
 * Others call `series`. Generate a puzzle for each of `nextSeeds`, and pass the results to `accept` in the
 * order of their seeds, until the tracker is `done`.
 *
 * The seeds tried are `seed`, `seed/2`, `seed/3` and so on, and a puzzle that came before is left out. On a
 * small board, the puzzles before `from` are made again to learn which those are. On a larger board repeats
 * do not occur in practice, so the work starts straight at seed number `from`.
 */
export class SeriesTracker<Game extends GameName = GameName> {
  /** The options for `generate`, in which each of `nextSeeds` replaces `seed`. */
  readonly generateOptions: GenerateOptions<Game>;
  private readonly seed: Seed;
  private readonly smallBoard: boolean;
  private readonly hasCount: boolean;
  /** How many puzzles before `from` are made only to be left out. */
  private readonly skipped: number;
  private readonly seen: FingerprintSet;
  /** How many different puzzles must be found, with the skipped ones. */
  private wanted: number;
  private found = 0;
  private nextSeedNumber: number;
  /** Seeds that were handed out and whose results are still to come. */
  private pending = 0;
  /** Repeats and failures since the last new puzzle. */
  private misses = 0;

  constructor(options: SeriesOptions<Game>) {
    refuseCommandForms(options);
    const game = gameOption<Game>(options?.game);
    const { count, from = 1, ...others } = options;
    const { size, width, height, level, stars, seed } = options;
    // Without a size, the board is the game's default, which is never small.
    const board = readGenerateOptions({ size, width, height, level, stars, seed }, Infinity, 'game');
    if (count !== undefined) wholeOption('count', count, 1, MAX_SERIES_LENGTH);
    if (wholeOption('from', from, 1, MAX_SERIES_LENGTH) > 1 && seed === undefined) {
      throw new PuzzleError('BAD_OPTION', 'from needs the seed whose series it continues.');
    }
    this.generateOptions = { ...others, game, seed: board.seed };
    this.seed = board.seed;
    // A layout that someone drew may have few puzzles at any size.
    const isDrawn = 'regions' in options && options.regions !== undefined;
    this.smallBoard = isDrawn || board.width * board.height <= SMALL_BOARD_CELLS;
    this.hasCount = count !== undefined;
    this.skipped = this.smallBoard ? from - 1 : 0;
    this.wanted = this.skipped + (count ?? MAX_SERIES_LENGTH);
    this.seen = new FingerprintSet(this.skipped + (count ?? FIRST_CAPACITY));
    this.nextSeedNumber = from - this.skipped;
  }

  /** What `accept` needs to know of a newly generated puzzle. It is cheap to send between threads. */
  static fingerprint(puzzle: Puzzle): Fingerprint {
    return fingerprintOf(JSON.stringify(puzzle));
  }

  /** Whether the series is complete. */
  get done(): boolean {
    return this.found === this.wanted;
  }

  /** The share of the work that is done, from 0 to 1. */
  get progress(): number {
    return this.found / this.wanted;
  }

  /** Up to `most` seeds to try next. There are none while the seeds already handed out may be enough. */
  nextSeeds(most: number): Seed[] {
    const length = Math.min(wholeOption('most', most, 1), this.wanted - this.found - this.pending);
    return Array.from({ length }, () => {
      this.pending++;
      const number = this.nextSeedNumber++;
      // The first is the seed itself, so that a series starts with the puzzle that `generate` gives.
      return number === 1 ? this.seed : `${this.seed}/${number}`;
    });
  }

  /**
   * Takes the next seed's result: its puzzle's fingerprint, or the error that `generate` threw. Says whether
   * that puzzle is the next of the series.
   * @throws That error if the series cannot go on without the puzzle, or `GAVE_UP` if the board runs out
   * of new puzzles before `count` is reached.
   */
  accept(result: Fingerprint | PuzzleError): boolean {
    if (this.done) return false;
    const failed = result instanceof PuzzleError;
    if (!failed && !isFingerprint(result)) {
      throw new PuzzleError('BAD_OPTION', `Expected a fingerprint or a PuzzleError, not ${quote(result)}.`);
    }
    this.pending--;
    if (!failed && this.seen.add(result)) {
      this.misses = 0;
      return ++this.found > this.skipped;
    }
    // On a small board the generator sometimes fails at a rare level, and that seed is skipped like a repeat.
    // On a larger one, skipping it would shift the places that `from` jumps to.
    if (failed && (this.found === 0 || !this.smallBoard)) throw result;
    if (++this.misses === MOST_MISSES) {
      const message = `Only ${this.found} different puzzles of this size and level turned up. Try a larger board.`;
      if (this.hasCount) throw failed ? result : new PuzzleError('GAVE_UP', message);
      this.wanted = this.found;
    }
    return false;
  }
}
