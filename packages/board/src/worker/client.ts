import { PuzzleError } from '@puzzles/grid';
import { runTask, type Reply, type TaskMessage, type TaskRequest, type Tasks } from './serve';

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
  id: number;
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
  private worker: Worker | null = null;
  private lastId = 0;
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
      const call: OpenCall<Work> = { id: ++this.lastId, name, args, resolve, reject };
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
    const { id, name, args } = call;
    const request: TaskRequest<Work> = {
      id,
      name,
      args: args.map((argument) => (typeof argument === 'function' ? null : argument)),
      callbacks: args.flatMap((argument, index) => (typeof argument === 'function' ? index : [])),
    };
    this.restartTimer(call);
    try {
      (this.worker ??= this.start()).postMessage(request);
    } catch (error) {
      this.fail(error);
    }
  }

  private receive(message: TaskMessage): void {
    const call = [...this.calls].find(({ id, onPage }) => id === message.id && !onPage);
    if (!call) return;
    if ('reply' in message) return this.end(call, message.reply);
    if ('failure' in message) return this.fail(Object.assign(new Error(), message.failure));
    this.restartTimer(call);
    (call.args[message.callback] as (...report: unknown[]) => void)(...message.report);
  }

  private restartTimer(call: OpenCall<Work>): void {
    clearTimeout(call.timer);
    const timeout = this.options.timeouts?.[call.name] ?? DEFAULT_TIMEOUT;
    call.timer = setTimeout(() => this.fail(new Error(`No reply in ${timeout} ms.`)), timeout);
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

  private start(): Worker {
    if (!this.startWorker) throw new Error('There are no workers here.');
    const worker = this.startWorker();
    worker.addEventListener('error', (event) => {
      // Otherwise the browser would also report it as an uncaught error of the page.
      event.preventDefault();
      if (worker === this.worker) this.fail(event);
    });
    worker.onmessage = ({ data }): void => this.receive(data);
    return worker;
  }

  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = null;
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
