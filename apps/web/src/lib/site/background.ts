import { wrap, type Remote } from 'comlink';

interface Running<Work> {
  worker: Worker;
  work: Remote<Work>;
  /** Gives `null` when the worker is ended, and rejects if it breaks. */
  ended: Promise<null>;
  end: () => void;
}

/** A worker for long tasks. It starts with the first, and is ended to cancel one, however busy it is. */
export class Background<Work> {
  private running: Running<Work> | null = null;

  constructor(private readonly startWorker: () => Worker) {}

  /** The task's result, or `null` if it is cancelled. After a failure the next task gets a new worker. */
  async run<Result>(task: (work: Remote<Work>) => Promise<Result>): Promise<Result | null> {
    const { work, ended } = (this.running ??= this.start());
    try {
      return await Promise.race([task(work), ended]);
    } catch (error) {
      this.cancel();
      throw error;
    }
  }

  cancel(): void {
    this.running?.worker.terminate();
    this.running?.end();
    this.running = null;
  }

  private start(): Running<Work> {
    const worker = this.startWorker();
    let end = (): void => {};
    const ended = new Promise<null>((resolve, reject) => {
      end = () => resolve(null);
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error('The worker failed.'));
      });
    });
    return { worker, work: wrap<Work>(worker), ended, end };
  }
}
