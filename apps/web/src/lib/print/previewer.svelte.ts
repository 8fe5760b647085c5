import { openPrinter } from './open-printer';
import type { Work } from './work';

type Request = Parameters<Work['preview']>;

/** Keeps a preview up with the form. Of the changes made while a page is drawn, only the last is drawn next. */
export class Previewer {
  preview: ReturnType<Work['preview']> | null = $state.raw(null);
  busy = $state(true);
  failed = $state(false);

  private readonly printer = openPrinter();
  private waiting: Request | null = null;
  private drawing: Promise<void> | null = null;

  show(...request: Request): void {
    this.waiting = request;
    this.drawing ??= this.draw();
  }

  /** Waits until the preview is that of the latest request. */
  async settle(): Promise<void> {
    await this.drawing;
  }

  close(): void {
    this.waiting = null;
    this.printer.cancel();
  }

  private async draw(): Promise<void> {
    this.busy = true;
    while (this.waiting) {
      const request = this.waiting;
      this.waiting = null;
      try {
        this.preview = await this.printer.run((work) => work.preview(...request));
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
