import { PuzzleError, type GameName } from '@puzzles/grid';
import type { AnyPosition, Clue, Technique } from '@puzzles/hints/lazy';
import type { AnyPosition as PlayPosition, AnyPuzzle, Deal, Dealer, DealOptions } from '@puzzles/play';
import { wrap } from 'comlink';
import { carryRefusals } from './refusals';
import type { Work } from './work';

/** A worker that the browser has killed sends no event, so silence is the only sign. */
const PATIENCE = 3000;
/** A large puzzle from elsewhere can really take seconds. */
const PATIENCE_FOR_PROOF = 15_000;
/** After this many, workers evidently do not run here. */
const MOST_FAILURES = 3;
/** A worker that starts sooner takes the processor from the frame that draws the puzzle. */
const DRAWING_TIME = 100;

type Calls = Record<keyof Work, (...args: unknown[]) => unknown>;

/** Does the engines' work in a worker, or on this thread when the worker is refused, broken or gone. */
export class Engine implements Dealer {
  private running: { worker: Worker; calls: Calls; broken: Promise<never> } | null = null;
  private failures = 0;
  private closed: Error | null = null;
  /** Rejects each call that the worker has yet to answer. */
  private readonly open = new Set<(error: Error) => void>();
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  constructor(private readonly startWorker: (() => Worker) | null) {}

  generate(game: GameName, options: DealOptions): Promise<Deal> {
    return this.call('generate', [game, options]);
  }

  daily(game: GameName, date: string): Promise<Deal> {
    return this.call('daily', [game, date]);
  }

  prove(puzzle: AnyPuzzle): Promise<Deal> {
    return this.call('prove', [puzzle], PATIENCE_FOR_PROOF);
  }

  whenIdle(work: () => void): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      work();
    }, DRAWING_TIME);
    this.timers.add(timer);
  }

  clue(puzzle: AnyPuzzle, position: PlayPosition): Promise<Clue> {
    return this.call('clue', [puzzle, position as AnyPosition]);
  }

  techniques(puzzle: AnyPuzzle): Promise<Technique[]> {
    return this.call('techniques', [puzzle], PATIENCE_FOR_PROOF);
  }

  /** Ends the worker for good. Calls still open are rejected, and so are later ones. */
  close(): void {
    this.closed = new Error('The engine is closed.');
    // Left waiting, they would keep their callers in memory for good.
    for (const reject of this.open) reject(this.closed);
    this.timers.forEach(clearTimeout);
    this.stopWorker();
  }

  private stopWorker(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private start(startWorker: () => Worker): NonNullable<Engine['running']> {
    carryRefusals();
    const worker = startWorker();
    const broken = new Promise<never>((_, reject) => {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error('The worker failed.'));
      });
    });
    return { worker, calls: wrap<Calls>(worker), broken };
  }

  private async call<Name extends keyof Work>(
    name: Name,
    args: Parameters<Work[Name]>,
    patience = PATIENCE,
  ): Promise<Awaited<ReturnType<Work[Name]>>> {
    type Result = Awaited<ReturnType<Work[Name]>>;
    if (this.closed) throw this.closed;
    if (this.startWorker && this.failures < MOST_FAILURES) {
      const { failures } = this;
      try {
        this.running ??= this.start(this.startWorker);
        const { calls, broken } = this.running;
        return (await this.within(patience, Promise.race([calls[name](...args), broken]))) as Result;
      } catch (error) {
        if (error instanceof PuzzleError || this.closed) throw error;
        // Every call open on a dead worker fails, but only the first may count, or end what is running.
        if (failures === this.failures) {
          this.failures++;
          this.stopWorker();
        }
      }
    }
    const { work } = await import('./work');
    return (await (work as Calls)[name](...args)) as Result;
  }

  private within(patience: number, answer: Promise<unknown>): Promise<unknown> {
    let forget: () => void;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The worker is silent.')), patience);
      this.open.add(reject);
      forget = () => {
        clearTimeout(timer);
        this.open.delete(reject);
      };
      answer.then(resolve, reject);
    }).finally(() => forget());
  }
}
