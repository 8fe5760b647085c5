import type { BookFile } from '@puzzles/print';
import type { BookOrder } from './book-order.svelte';
import type { BookWorker } from './book-worker';
import type { StoredBook } from './stored-book';

/** Keeps an order and its stored copy the same. */
export class OrderKeeper {
  /** A stored text that could not be read. */
  damaged: string | null = $state(null);
  /** Whether the order in the form would be lost with this tab. */
  unsaved = $state(false);

  /** The order as it was restored or stored, which needs no writing: two tabs would otherwise answer each other for ever. */
  private same: BookFile | null = null;

  constructor(
    private readonly order: BookOrder,
    private readonly stored: StoredBook,
  ) {}

  /** Takes over what an earlier visit or another tab has stored. It rejects if the worker fails. */
  async restore(worker: Pick<BookWorker, 'call'>): Promise<void> {
    const text = this.stored.news();
    if (text === null) return;
    const opened = await worker.call('restore', text);
    if (opened) {
      this.order.load(opened.file, opened);
      this.stored.take(text);
      this.same = this.order.file;
      this.unsaved = false;
    } else {
      this.stored.setAside(text);
      this.damaged = text;
    }
  }

  /** Stores the order if it has changed. */
  save(): void {
    const { file } = this.order;
    if (file === this.same || file.chapters.length === 0) return;
    this.same = file;
    this.unsaved = !this.stored.write(JSON.stringify(file));
  }
}
