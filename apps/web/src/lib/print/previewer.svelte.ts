import { createPrintWorker } from './printer';
import type { Work } from './work';

type PreviewRequest = Parameters<Work['preview']>;

/** Keeps a preview up to date with the form. Of the changes made while a page is drawn, only the last is drawn next. */
export class Previewer {
  preview: ReturnType<Work['preview']> | null = $state.raw(null);
  busy = $state(true);
  failed = $state(false);

  private readonly worker = createPrintWorker();
  private waiting: PreviewRequest | null = null;
  private drawing: Promise<void> | null = null;

  /** Asks for a page to be drawn. */
  show(...request: PreviewRequest): void {
    this.waiting = request;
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
      try {
        this.preview = await this.worker.call('preview', ...request);
        this.failed = false;
      } catch {
        this.preview = null;
        this.failed = true;
      }
    }
    this.busy = false;
    this.drawing = null;
  }
}
