import { openPrinter } from './printer';
import type { Work } from './work';

type Request = Parameters<Work['preview']>;

/** Keeps a preview up to date with the form. Of the changes made while a page is drawn, only the last is drawn next. */
export class Previewer {
  preview: ReturnType<Work['preview']> | null = $state.raw(null);
  busy = $state(true);
  failed = $state(false);

  private readonly printer = openPrinter();
  private waiting: Request | null = null;
  private drawing: Promise<void> | null = null;

  /** Asks for a page to be drawn. */
  show(...request: Request): void {
    this.waiting = request;
    this.drawing ??= this.draw();
  }

  /** Waits until the preview is that of the latest request. */
  async whenDrawn(): Promise<void> {
    await this.drawing;
  }

  close(): void {
    this.waiting = null;
    this.printer.close();
  }

  private async draw(): Promise<void> {
    this.busy = true;
    while (this.waiting) {
      const request = this.waiting;
      this.waiting = null;
      try {
        this.preview = await this.printer.call('preview', ...request);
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
