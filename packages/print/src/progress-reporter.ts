import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';

/** How far a PDF has come. */
export interface PdfProgress {
  /** Puzzles' worth of work finished. It only rises, and reaches `total` when the PDF is ready. */
  done: number;
  /** The number of puzzles. */
  total: number;
}

/** How long work is watched and stopped. */
export interface WorkOptions {
  /** Called as the work advances. */
  onProgress?: (progress: PdfProgress) => void;
  /** Cancels the work: the promise rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Refuses an option that is given but is no function. */
export function checkCallback(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') {
    throw new PuzzleError('BAD_OPTION', `${name} must be a function, not ${quote(value)}.`);
  }
}

/** Refuses an `onProgress` that is no function, or a `signal` that is no `AbortSignal`. */
export function checkWorkOptions({ onProgress, signal }: WorkOptions): void {
  checkCallback('onProgress', onProgress);
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new PuzzleError('BAD_OPTION', `signal must be an AbortSignal, not ${quote(signal)}.`);
  }
}

const MILLISECONDS_BETWEEN_PAUSES = 30;

/** Calls `onProgress` during long work, and pauses now and then so that the signal can abort it. */
export class ProgressReporter {
  private stepsTaken = 0;
  private reported = -1;
  private pausedAt = -Infinity;

  constructor(
    private readonly work: { puzzles: number; stepsEach: number },
    private readonly options: WorkOptions,
  ) {}

  /** Counts steps as taken, and throws the signal's reason if it has aborted. */
  async advance(steps: number): Promise<void> {
    this.stepsTaken += steps;
    this.options.signal?.throwIfAborted();
    this.report(Math.min(Math.floor(this.stepsTaken / this.work.stepsEach), this.work.puzzles - 1));
    if (performance.now() - this.pausedAt < MILLISECONDS_BETWEEN_PAUSES) return;
    // Awaiting a promise is not enough: a worker receives messages only between tasks.
    await new Promise((resolve) => setTimeout(resolve));
    this.pausedAt = performance.now();
    this.options.signal?.throwIfAborted();
  }

  /** Reports that the work is done, unless it has been cancelled. */
  finish(): void {
    this.options.signal?.throwIfAborted();
    this.report(this.work.puzzles);
  }

  private report(done: number): void {
    if (done === this.reported) return;
    this.reported = done;
    this.options.onProgress?.({ done, total: this.work.puzzles });
  }
}
