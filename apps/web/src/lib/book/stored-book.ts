import { hashText } from '@puzzles/grid/internal';

/** The key of the book in `localStorage`. */
export const BOOK_KEY = 'puzzles:book';

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** The text of the stored book. It is never written over until it has been read, or set aside. */
export class StoredBook {
  /** What storage held when this tab last took or wrote it. `undefined` before that. */
  private known: string | null | undefined;

  constructor(private readonly storage: () => Store) {}

  /** What storage holds, if this tab has not taken it yet. */
  unread(): string | null {
    try {
      const text = this.storage().getItem(BOOK_KEY);
      return text === this.known ? null : text;
    } catch {
      return null;
    }
  }

  /** Notes that a text is now in the form. */
  take(text: string): void {
    this.known = text;
  }

  /** Keeps a damaged text under another key. If that fails, it stays where it is. */
  setAside(text: string): void {
    try {
      this.storage().setItem(`puzzles:aside:book:${hashText(text).toString(36)}`, text);
      this.known = text;
    } catch {
      // `write` now refuses, and that is reported.
    }
  }

  /** Stores a text, and says whether it could. */
  write(text: string): boolean {
    try {
      const stored = this.storage().getItem(BOOK_KEY);
      if (stored !== null && stored !== this.known) return false;
      this.storage().setItem(BOOK_KEY, text);
      this.known = text;
      return true;
    } catch {
      return false;
    }
  }
}
