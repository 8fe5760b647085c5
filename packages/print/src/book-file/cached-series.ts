import { encode, generate, PuzzleError, type GenerateOptions, type Puzzle } from '@puzzles/games';
import { SeriesTracker } from '@puzzles/games/internal';
import { resultOrRefusal } from '@puzzles/grid/internal';

/** A puzzle with its code, by which repeats are found. */
export interface Coded {
  puzzle: Puzzle;
  code: string;
}

/** Fewer repeats than this say too little about how many puzzles a board has. */
const LEAST_REPEATS = 10;
/** The estimate of the unseen puzzles is multiplied by this, since some are much rarer than others. */
const MARGIN = 4;

/** The puzzles of one `series` so far. It grows by one seed at a time, so that the work can pause between seeds. */
export class CachedSeries {
  readonly made: Coded[] = [];
  /** How often each puzzle has turned up, by its code. */
  private readonly timesSeen = new Map<string, number>();
  private repeats = 0;
  private readonly tracker: SeriesTracker;
  /** The tracker cannot go on after a failure, so the failure is kept and thrown again. */
  private failure: PuzzleError | undefined;

  private constructor(options: GenerateOptions) {
    this.tracker = new SeriesTracker(options);
  }

  /** The series for these options in `cache`, which gets a new one if it has none. */
  static of(options: GenerateOptions, cache: Map<string, unknown>): CachedSeries {
    const key = `series ${JSON.stringify(options, Object.keys(options).sort())}`;
    if (!(cache.get(key) instanceof CachedSeries)) cache.set(key, new CachedSeries(options));
    return cache.get(key) as CachedSeries;
  }

  /**
   * Whether the board may have this many puzzles in all. To see its last one can take minutes, so those not yet seen
   * are estimated from how many turned up once and twice (Chao's estimator).
   */
  mayReach(count: number): boolean {
    if (this.tracker.done) return false;
    if (this.repeats < LEAST_REPEATS) return true;
    const times = [...this.timesSeen.values()];
    const [once, twice] = [1, 2].map((wanted) => times.filter((each) => each === wanted).length);
    const unseen = once ** 2 / (2 * (twice + 1));
    return count <= this.made.length + once + MARGIN * (unseen + 1);
  }

  /** Tries the next seed, which may give no new puzzle. */
  grow(): void {
    if (this.failure) throw this.failure;
    const [seed] = this.tracker.nextSeeds(1);
    const result = resultOrRefusal(() => generate({ ...this.tracker.generateOptions, seed }).puzzle);
    try {
      if (result instanceof PuzzleError) this.tracker.accept(result);
      else this.record(result);
    } catch (error) {
      if (error instanceof PuzzleError) this.failure = error;
      throw error;
    }
  }

  private record(puzzle: Puzzle): void {
    const code = encode(puzzle);
    this.timesSeen.set(code, (this.timesSeen.get(code) ?? 0) + 1);
    if (this.tracker.accept(SeriesTracker.fingerprint(puzzle))) this.made.push({ puzzle, code });
    else this.repeats++;
  }
}
