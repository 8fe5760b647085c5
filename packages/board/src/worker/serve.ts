import { PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';
import { expose, type Endpoint } from 'comlink';

/** An object of functions. Their arguments and results must be plain data, apart from progress callbacks. */
export type Tasks<Work> = { [Name in keyof Work]: (...args: never[]) => unknown };

/** What a call sends back. A `PuzzleError` is sent as data, because a thrown one would lose its code and line. */
export type Reply =
  { result: unknown } | { refusal: { code: PuzzleErrorCode; message: string; line: number | undefined } };

/** The one function that a worker exposes. */
export type RunTask = (name: PropertyKey, ...args: unknown[]) => Promise<Reply>;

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
export function serve<Work extends Tasks<Work>>(work: Work, endpoint?: Endpoint): void {
  const run: RunTask = (name, ...args) => runTask(work, name as keyof Work, args);
  expose(run, endpoint);
}
