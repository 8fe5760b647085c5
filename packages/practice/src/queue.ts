import { PuzzleError, type GameName, type Seed } from '@puzzles/games';
import { checkOptionNames, quote, Random, seedOption } from '@puzzles/grid/internal';
import { variantsOf } from './diagram';
import { checkExercise, type Exercise } from './exercise';

/** How many new exercises are kept ready. */
const AHEAD = 2;

/** Where a queue gets new exercises, and how it shuffles. */
export interface QueueOptions<Game extends GameName = GameName> {
  /**
   * Finds a new exercise, usually by calling `findExercise` in a worker. If it rejects or gives `null`,
   * it is not called again until the next exercise is taken.
   */
  find?: (seed: Seed) => Promise<Exercise<Game> | null>;
  /** Decides the order of the stored exercises, and the seeds passed to `find`. Random if left out. */
  seed?: Seed;
}

/**
 * Endless exercises with no waiting. It gives a new one if `find` has one ready, and otherwise a stored one,
 * rotated and mirrored at random. Every stored exercise is used before any of them is repeated.
 */
export class ExerciseQueue<Game extends GameName = GameName> {
  private readonly stored: readonly Exercise<Game>[];
  private readonly find: QueueOptions<Game>['find'];
  private readonly random: Random;
  private readonly ready: Exercise<Game>[] = [];
  private unused: Exercise<Game>[] = [];
  private searching = false;

  constructor(stored: readonly Exercise<Game>[], options: QueueOptions<Game> = {}) {
    if (!Array.isArray(stored) || stored.length === 0)
      throw new PuzzleError('BAD_OPTION', 'A queue needs an array of one or more stored exercises.');
    for (const exercise of stored) checkExercise(exercise);
    checkOptionNames(options, ['find', 'seed']);
    if (options.find !== undefined && typeof options.find !== 'function')
      throw new PuzzleError('BAD_OPTION', `find must be a function, not ${quote(options.find)}.`);
    this.stored = [...stored];
    this.find = options.find;
    this.random = new Random(seedOption(options.seed));
  }

  /** The next exercise. Taking it starts the search for more. */
  next(): Exercise<Game> {
    const exercise = this.ready.shift() ?? this.nextStored();
    void this.refill();
    return exercise;
  }

  private nextStored(): Exercise<Game> {
    if (this.unused.length === 0) this.unused = this.random.shuffle([...this.stored]);
    const [exercise] = this.unused.splice(0, 1);
    const variants = variantsOf<Game>(exercise);
    return { ...exercise, ...variants[this.random.below(variants.length)] };
  }

  private async refill(): Promise<void> {
    if (this.searching || !this.find) return;
    this.searching = true;
    try {
      while (this.ready.length < AHEAD) {
        const found = await this.find(this.random.bits());
        if (!found) break;
        this.ready.push(found);
      }
    } catch {
      // The stored exercises fill in. A caller who wants to report the failure catches it inside `find`.
    } finally {
      this.searching = false;
    }
  }
}
