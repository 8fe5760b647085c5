import { PuzzleError } from '@puzzles/grid';
import { proxy, wrap } from 'comlink';
import { runTask, type Reply, type RunTask, type Tasks } from './serve';

const DEFAULT_TIMEOUT = 60_000;
/** After this many failures, a client with a fallback stops starting workers: they evidently do not run here. */
const MAX_FAILURES = 3;

/** A call that ended with neither a result nor a `PuzzleError`. */
export class WorkerError extends Error {
  constructor(
    readonly reason: 'failed' | 'cancelled' | 'closed',
    cause?: unknown,
  ) {
    super(reason === 'failed' ? 'The worker failed.' : `The worker was ${reason}.`, { cause });
  }
}

/** Whether a call was rejected because of `cancel` or `close`, which is no fault to report. */
export function isCancellation(error: unknown): boolean {
  return error instanceof WorkerError && error.reason !== 'failed';
}

/** How a `WorkerClient` deals with a worker that fails. */
export interface WorkerClientOptions<Work> {
  /** Loads the same work on the page. With it, the calls of a failed worker run there instead of rejecting. */
  fallback?: () => Promise<Work>;
  /**
   * How many milliseconds a call may go without a reply or a progress report; a minute by default.
   * A worker that the browser has killed sends no event, so silence is the only sign of it.
   */
  timeouts?: { [Name in keyof Work]?: number };
}

interface OpenCall<Work> {
  name: keyof Work;
  args: unknown[];
  resolve: (reply: Reply) => void;
  reject: (error: WorkerError) => void;
  /** Set once the call has moved to the fallback. */
  onPage?: true;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Calls the functions that a worker passes to `serve`. The worker starts with the first call.
 *
 * A `PuzzleError` rejects its own call, with its code and line, and the worker carries on. Anything else is a
 * failure: the worker cannot start, fires `error`, stays silent, or throws another error (such as a chunk that
 * did not load). It is then ended, its open calls move to the fallback or reject with a `WorkerError`, and the
 * next call starts a new worker.
 */
export class WorkerClient<Work extends Tasks<Work>> {
  private running: { worker: Worker; run: RunTask } | null = null;
  private failures = 0;
  private closed = false;
  private readonly calls = new Set<OpenCall<Work>>();

  /** A `startWorker` of `null` is a worker that cannot start, as on a server. */
  constructor(
    private readonly startWorker: (() => Worker) | null,
    private readonly options: WorkerClientOptions<Work> = {},
  ) {}

  /** Runs one function. An argument that is a function is a progress callback: it is never called after the end. */
  async call<Name extends keyof Work>(
    name: Name,
    ...args: Parameters<Work[Name]>
  ): Promise<Awaited<ReturnType<Work[Name]>>> {
    if (this.closed) throw new WorkerError('closed');
    const reply = await new Promise<Reply>((resolve, reject) => {
      const call: OpenCall<Work> = { name, args, resolve, reject };
      this.calls.add(call);
      const { fallback } = this.options;
      if (fallback && this.failures >= MAX_FAILURES) this.runOnPage(call, fallback);
      else this.runInWorker(call);
    });
    if ('result' in reply) return reply.result as Awaited<ReturnType<Work[Name]>>;
    const { code, message, line } = reply.refusal;
    // The message already starts with its line, which the constructor would add a second time.
    throw Object.assign(new PuzzleError(code, message), { line });
  }

  /** Ends the worker, however busy it is, and rejects the open calls. The next call starts a new one. */
  cancel(): void {
    this.stopWorker();
    for (const call of this.calls) this.end(call, new WorkerError(this.closed ? 'closed' : 'cancelled'));
  }

  /** As `cancel`, but later calls are rejected too. */
  close(): void {
    this.closed = true;
    this.cancel();
  }

  private runInWorker(call: OpenCall<Work>): void {
    const awaited = (): boolean => this.calls.has(call) && !call.onPage;
    const restartTimer = (): void => {
      clearTimeout(call.timer);
      const timeout = this.options.timeouts?.[call.name] ?? DEFAULT_TIMEOUT;
      call.timer = setTimeout(() => this.fail(new Error(`No reply in ${timeout} ms.`)), timeout);
    };
    const args = call.args.map((argument) =>
      typeof argument === 'function'
        ? proxy((...report: unknown[]) => {
            // Reports travel on a channel of their own, so one can arrive after the reply.
            if (!awaited()) return;
            restartTimer();
            argument(...report);
          })
        : argument,
    );
    try {
      this.running ??= this.start();
    } catch (error) {
      return this.fail(error);
    }
    restartTimer();
    this.running.run(call.name, ...args).then(
      (reply) => awaited() && this.end(call, reply),
      (error) => awaited() && this.fail(error),
    );
  }

  private async runOnPage(call: OpenCall<Work>, loadWork: () => Promise<Work>): Promise<void> {
    clearTimeout(call.timer);
    call.onPage = true;
    const args = call.args.map((argument) =>
      typeof argument === 'function'
        ? (...report: unknown[]) => this.calls.has(call) && argument(...report)
        : argument,
    );
    try {
      const work = await loadWork();
      if (this.calls.has(call)) this.end(call, await runTask(work, call.name, args));
    } catch (error) {
      this.end(call, new WorkerError('failed', error));
    }
  }

  private start(): { worker: Worker; run: RunTask } {
    if (!this.startWorker) throw new Error('There are no workers here.');
    const worker = this.startWorker();
    worker.addEventListener('error', (event) => {
      // Otherwise the browser would also report it as an uncaught error of the page.
      event.preventDefault();
      if (worker === this.running?.worker) this.fail(event);
    });
    return { worker, run: wrap<RunTask>(worker) };
  }

  private stopWorker(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private fail(cause: unknown): void {
    const { fallback } = this.options;
    this.failures++;
    this.stopWorker();
    for (const call of this.calls) {
      if (!fallback) this.end(call, new WorkerError('failed', cause));
      else if (!call.onPage) this.runOnPage(call, fallback);
    }
  }

  private end(call: OpenCall<Work>, outcome: Reply | WorkerError): void {
    clearTimeout(call.timer);
    this.calls.delete(call);
    if (outcome instanceof WorkerError) call.reject(outcome);
    else call.resolve(outcome);
  }
}
