import {
  encode,
  generate,
  PuzzleError,
  SeriesTracker,
  type GenerateOptions,
  type Puzzle,
} from '@puzzles/games';

/** A puzzle with its code, by which repeats are found. */
export interface Coded {
  puzzle: Puzzle;
  code: string;
}

/** The puzzles of one `series` so far. It grows by one seed at a time, so that the work can pause between seeds. */
export class Supply {
  readonly made: Coded[] = [];
  private readonly tracker: SeriesTracker;
  /** The tracker cannot go on after a failure, so it is kept for whoever asks next. */
  private failure: PuzzleError | undefined;

  private constructor(options: GenerateOptions) {
    this.tracker = new SeriesTracker(options);
  }

  /** The supply for these options in `cache`, which gets a new one if it has none. */
  static of(options: GenerateOptions, cache: Map<string, unknown>): Supply {
    const key = `series ${JSON.stringify(options, Object.keys(options).sort())}`;
    if (!(cache.get(key) instanceof Supply)) cache.set(key, new Supply(options));
    return cache.get(key) as Supply;
  }

  /** Whether the board has no more puzzles to give. */
  get isExhausted(): boolean {
    return this.tracker.done;
  }

  /** Tries the next seed, which may give no new puzzle. */
  grow(): void {
    if (this.failure) throw this.failure;
    const [seed] = this.tracker.nextSeeds(1);
    const result = this.attempt({ ...this.tracker.generateOptions, seed });
    try {
      if (result instanceof PuzzleError) this.tracker.accept(result);
      else if (this.tracker.accept(SeriesTracker.fingerprint(result)))
        this.made.push({ puzzle: result, code: encode(result) });
    } catch (error) {
      if (error instanceof PuzzleError) this.failure = error;
      throw error;
    }
  }

  private attempt(options: GenerateOptions): Puzzle | PuzzleError {
    try {
      return generate(options).puzzle;
    } catch (error) {
      if (error instanceof PuzzleError) return error;
      throw error;
    }
  }
}
