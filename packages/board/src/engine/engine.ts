import type { GameName, Position, Puzzle, Stars } from '@puzzles/games';
import type { Clue, Technique } from '@puzzles/hints/lazy';
import type { Deal, Dealer, DealOptions } from '@puzzles/play';
import { WorkerClient } from '../worker/client';
import type { Work } from './work';

/** A publisher's own daily in either game: its name, and what it is made with. */
export type SeriesOptions = Omit<DealOptions, 'master' | 'seed' | 'stars'> & {
  series: string;
  stars?: Stars | readonly Stars[];
};

/** Milliseconds before a silent worker is given up. Solving a large puzzle from elsewhere can take seconds. */
const TIMEOUTS = {
  generate: 3000,
  daily: 3000,
  clue: 3000,
  prove: 15_000,
  techniques: 15_000,
  stars: 15_000,
};
/** The same for a Master puzzle or one with a publisher's options, which can take many seconds to find. */
const SLOW_TIMEOUTS = { generate: 120_000, daily: 120_000 };
/** Milliseconds left for drawing a new puzzle, before the worker competes for the processor to make the next. */
const DRAWING_TIME = 100;

/** Generates, solves and finds hints for a board: in a worker, or on the page's thread if the worker fails. */
export class Engine implements Dealer {
  private readonly client: WorkerClient<Work>;
  /** Puzzles that are slow to make have a worker of their own, so that no hint or easier puzzle waits while the next is made. */
  private readonly slowClient: WorkerClient<Work>;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  /** Each worker starts with its first call. Without `startWorker`, as on a server, all work runs on this thread. */
  constructor(startWorker: (() => Worker) | null) {
    const fallback = async (): Promise<Work> => (await import('./work')).work;
    this.client = new WorkerClient(startWorker, { fallback, timeouts: TIMEOUTS });
    this.slowClient = new WorkerClient(startWorker, { fallback, timeouts: SLOW_TIMEOUTS });
  }

  generate(game: GameName, options: DealOptions): Promise<Deal> {
    const isSlow = options.master || options.stars || options.symmetry;
    return (isSlow ? this.slowClient : this.client).call('generate', game, options);
  }

  daily(game: GameName, date: string, options?: SeriesOptions): Promise<Deal> {
    return (options ? this.slowClient : this.client).call('daily', game, date, options);
  }

  prove(puzzle: Puzzle): Promise<Deal> {
    return this.client.call('prove', puzzle);
  }

  whenIdle(work: () => void): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      work();
    }, DRAWING_TIME);
    this.timers.add(timer);
  }

  /** The next hint, without its words. Of equally simple steps it is the nearest to the cell `near`. */
  clue(puzzle: Puzzle, position: Position, near?: number): Promise<Clue> {
    return this.client.call('clue', puzzle, position, near);
  }

  /** The techniques that solving the puzzle takes, simplest first. */
  techniques(puzzle: Puzzle): Promise<Technique[]> {
    return this.client.call('techniques', puzzle);
  }

  /** How hard the puzzle feels. */
  stars(puzzle: Puzzle): Promise<Stars | null> {
    return this.client.call('stars', puzzle);
  }

  /** Ends the workers for good. Open calls are rejected, and so are later ones. */
  close(): void {
    this.timers.forEach(clearTimeout);
    this.client.close();
    this.slowClient.close();
  }
}
