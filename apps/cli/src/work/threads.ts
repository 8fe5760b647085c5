import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import Tinypool from 'tinypool';
import { runBatch, type Batch, type BatchResult } from './batch';
import type { Outcome } from './outcome';

/** Starting threads takes about this long, so shorter work is done without them. */
const POOL_START_MILLISECONDS = 100;
/** How long a batch should take: long enough that sending it costs little, and short enough for steady output. */
const BATCH_MILLISECONDS = 30;
/** Batches queued for each thread, so that one slow batch does not leave the others idle. */
const BATCHES_AHEAD = 4;
/** A limit on each thread's heap for short-lived objects, which would otherwise grow to several times this. */
const YOUNG_HEAP_MB = 16;

/** Runs batches on this thread or, once the work proves long, on a pool. The outcomes are the same. */
export class Threads {
  private pool: Tinypool | undefined;
  private millisecondsWithoutPool = 0;
  private batchSize = 1;

  constructor(private readonly threads: number) {}

  /** The outcomes of all the items, in their order. Items are taken only as fast as outcomes are. */
  run<Item>(
    groups: Iterable<Item[]> | AsyncIterable<Item[]>,
    toBatch: (items: Item[]) => Batch,
  ): AsyncIterable<Outcome[]> {
    return Readable.from(this.slices(groups), { highWaterMark: 1 }).map(
      (items: Item[]) => this.runOne(toBatch(items)),
      { concurrency: this.threads === 1 ? 1 : this.threads * BATCHES_AHEAD },
    );
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  private async *slices<Item>(groups: Iterable<Item[]> | AsyncIterable<Item[]>): AsyncGenerator<Item[]> {
    for await (const group of groups) {
      while (group.length > 0) {
        yield group.splice(0, this.batchSize);
        // Finished writes and the pool's results are only noticed between turns of the event loop.
        await setImmediate();
      }
    }
  }

  private async runOne(batch: Batch): Promise<Outcome[]> {
    if (this.threads === 1 || this.millisecondsWithoutPool < POOL_START_MILLISECONDS) {
      const { outcomes, milliseconds } = runBatch(batch);
      this.millisecondsWithoutPool += milliseconds;
      return this.resizeBatches({ outcomes, milliseconds });
    }
    this.pool ??= new Tinypool({
      // The build puts this code and `worker.js` in one folder.
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: this.threads,
      maxThreads: this.threads,
      concurrentTasksPerWorker: 2,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    return this.resizeBatches(await this.pool.run(batch));
  }

  /** Sizes the next batches by how long this one took, and passes its outcomes on. */
  private resizeBatches({ outcomes, milliseconds }: BatchResult): Outcome[] {
    const fitting = Math.floor((outcomes.length * BATCH_MILLISECONDS) / milliseconds);
    this.batchSize = Math.max(1, Math.min(fitting, outcomes.length * 2));
    return outcomes;
  }
}
