import type { BookFile } from '@puzzles/print';
import type { BookForm } from './book-form.svelte';
import type { BookWorker } from './book-worker';
import type { StoredBook } from './stored-book';

/** Keeps a book and its stored copy the same. */
export class BookAutosave {
  /** A stored text that could not be read. */
  damaged: string | null = $state(null);
  /** Whether the book in the form would be lost with this tab. */
  unsaved = $state(false);

  /** The book as it was restored or stored, which needs no writing: two tabs would otherwise answer each other for ever. */
  private same: BookFile | null = null;

  constructor(
    private readonly form: BookForm,
    private readonly stored: StoredBook,
  ) {}

  /** Takes over what an earlier visit or another tab has stored. It rejects if the worker fails. */
  async restore(worker: Pick<BookWorker, 'call'>): Promise<void> {
    const text = this.stored.unread();
    if (text === null) return;
    const opened = await worker.call('restore', text);
    if (opened) {
      this.form.load(opened.file, opened);
      this.stored.take(text);
      this.same = this.form.file;
      this.unsaved = false;
    } else {
      this.stored.setAside(text);
      this.damaged = text;
    }
  }

  /** Stores the book if it has changed. */
  save(): void {
    const { file } = this.form;
    if (file === this.same || file.chapters.length === 0) return;
    this.same = file;
    this.unsaved = !this.stored.write(JSON.stringify(file));
  }
}
