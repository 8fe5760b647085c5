import { isCancellation } from '@puzzles/board/unstable-worker';
import { createPrintWorker, failureOf, type Failure } from './printer';
import type { PackContents, PageOptions, Work } from './work';

type PreviewRequest = [contents: PackContents, layout: PageOptions, page: number];

/** Puzzles that have taken longer than this are abandoned when others are asked for, although a new worker must then start. */
const ABANDON_AFTER_MILLISECONDS = 1000;

/** Keeps a preview up to date with the form. Of the changes made while a page is drawn, only the last is drawn next. */
export class Previewer {
  preview: ReturnType<Work['preview']> | null = $state.raw(null);
  busy = $state(true);
  failure: Failure | null = $state(null);

  private readonly worker = createPrintWorker();
  private waiting: PreviewRequest | null = null;
  private started: { contents: PackContents; at: number } | null = null;
  private drawing: Promise<void> | null = null;

  /** Asks for a page to be drawn. */
  show(...request: PreviewRequest): void {
    const { started } = this;
    this.waiting = request;
    if (
      started &&
      started.contents !== request[0] &&
      performance.now() - started.at > ABANDON_AFTER_MILLISECONDS
    )
      this.worker.cancel();
    this.drawing ??= this.draw();
  }

  /** Waits until the preview is that of the latest request. */
  async whenDrawn(): Promise<void> {
    await this.drawing;
  }

  close(): void {
    this.waiting = null;
    this.worker.close();
  }

  private async draw(): Promise<void> {
    this.busy = true;
    while (this.waiting) {
      const request = this.waiting;
      this.waiting = null;
      this.started = { contents: request[0], at: performance.now() };
      try {
        // The reports are not shown, but they tell the client that the worker is alive.
        this.preview = await this.worker.call('preview', ...request, () => {});
        this.failure = null;
      } catch (error) {
        if (isCancellation(error)) continue;
        this.preview = null;
        this.failure = failureOf(error);
      }
    }
    this.busy = false;
    this.started = null;
    this.drawing = null;
  }
}
