import { PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';

/** An object of functions. Their arguments and results must be plain data, apart from progress callbacks. */
export type Tasks<Work> = { [Name in keyof Work]: (...args: never[]) => unknown };

/** What a call sends back. A `PuzzleError` is sent as data, because a thrown one would lose its code and line. */
export type Reply =
  { result: unknown } | { refusal: { code: PuzzleErrorCode; message: string; line: number | undefined } };

/** A call on its way to a worker. Functions cannot be sent, so `callbacks` says which arguments were functions. */
export interface TaskRequest<Work> {
  id: number;
  name: keyof Work;
  args: unknown[];
  callbacks: number[];
}

/** What a worker sends about the call `id`: any number of reports to a callback, and then its reply or failure. */
export type TaskMessage = { id: number } & (
  { callback: number; report: unknown[] } | { reply: Reply } | { failure: Pick<Error, 'message' | 'stack'> }
);

/** A worker's side of its channel. */
interface Endpoint<Work> {
  onmessage: ((event: MessageEvent<TaskRequest<Work>>) => void) | null;
  postMessage(message: TaskMessage): void;
}

/** Calls one function of `work` by its name, on this thread. */
export async function runTask<Work extends Tasks<Work>>(
  work: Work,
  name: keyof Work,
  args: unknown[],
): Promise<Reply> {
  try {
    return { result: await work[name](...(args as never[])) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { refusal: { code: error.code, message: error.message, line: error.line } };
  }
}

/** Answers the calls of a `WorkerClient`. Call it once, in the worker's entry file. Only tests pass an `endpoint`. */
export function serve<Work extends Tasks<Work>>(work: Work, endpoint: Endpoint<Work> = self): void {
  endpoint.onmessage = async ({ data: { id, name, args, callbacks } }): Promise<void> => {
    for (const callback of callbacks)
      args[callback] = (...report: unknown[]): void => endpoint.postMessage({ id, callback, report });
    try {
      endpoint.postMessage({ id, reply: await runTask(work, name, args) });
    } catch (error) {
      // Older browsers cannot send an Error itself.
      const { message, stack } = error instanceof Error ? error : new Error(String(error));
      endpoint.postMessage({ id, failure: { message, stack } });
    }
  };
}
