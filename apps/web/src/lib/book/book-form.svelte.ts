import { matchLocale, type Locale } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import type { BookFile } from '@puzzles/print';
import { MAX_BOOK_PUZZLES, MAX_CHAPTERS } from './limits';
import { withFields } from './object-fields';
import { translateStock } from './stock-texts';

export type Chapter = BookFile['chapters'][number];
type Settings = Omit<BookFile, 'chapters'>;

/** A line in the list of chapters. A removed chapter keeps its line, so that it can be put back. */
export interface Row {
  id: number;
  chapter: Chapter;
  /** How many puzzles it has; 0 while its files are still to be chosen. */
  count: number;
  /** 0 while it is in the book. Otherwise, the later it was removed, the higher. */
  removed: number;
}

interface Contents {
  settings: Settings;
  rows: readonly Row[];
}

/** What can be taken back as a whole. */
export type Replacement = 'opened' | 'started' | 'shuffled';

function countOf(chapter: Chapter): number {
  if ('game' in chapter) return chapter.count;
  return 'puzzles' in chapter ? chapter.puzzles.length : 0;
}

/** The book in the form. It is a book file at all times, so saving it loses nothing. */
export class BookForm {
  settings: Settings = $state.raw({ title: '' });
  /** Empty until a book is loaded. */
  rows: readonly Row[] = $state.raw([]);
  /** The books that were replaced since the last edit, the latest last. */
  replaced: readonly (Contents & { how: Replacement })[] = $state.raw([]);

  /** The same object until the book changes. */
  file: BookFile = $state.raw({ title: '', chapters: [] });

  private lastId = 0;

  /** The rows of the book's chapters. */
  get kept(): Row[] {
    return this.rows.filter(({ removed }) => !removed);
  }

  /** Those rows and the one removed last. Once that is put back, the one removed before it takes its turn. */
  get listed(): Row[] {
    const { lastRemoved } = this;
    return this.rows.filter(({ removed }) => !removed || removed === lastRemoved);
  }

  private get lastRemoved(): number {
    return Math.max(0, ...this.rows.map(({ removed }) => removed));
  }

  get locale(): Locale {
    return matchLocale(this.settings.locale ?? '') ?? 'en';
  }

  get total(): number {
    return this.kept.reduce((sum, { count }) => sum + count, 0);
  }

  /** How many more puzzles the site takes. */
  get room(): number {
    return Math.max(0, MAX_BOOK_PUZZLES - this.total);
  }

  get isFull(): boolean {
    return this.room === 0 || this.kept.length >= MAX_CHAPTERS;
  }

  /** Takes another book. With `how`, the one before can be had back, and the same book changes nothing. */
  load(
    { chapters, ...settings }: BookFile,
    { counts, how }: { counts?: number[]; how?: Replacement } = {},
  ): void {
    if (how && JSON.stringify({ ...settings, chapters }) === JSON.stringify(this.file)) return;
    // A new book that nobody has touched looks just like the next one, so it is no step of its own.
    if (how === 'started' && this.replaced.at(-1)?.how === how) return;
    this.put({ settings, rows: chapters.map((chapter, index) => this.rowOf(chapter, counts?.[index])) }, how);
  }

  /** Asks for other puzzles of the same kinds. */
  shuffle(): void {
    this.put({ settings: { ...this.settings, seed: freshSeed() } }, 'shuffled');
  }

  /** Goes back to the book that was replaced last. */
  undo(): void {
    const { replaced } = this;
    this.put(replaced.at(-1) ?? {});
    this.replaced = replaced.slice(0, -1);
  }

  set(change: Partial<Settings>): void {
    const { title, seed = '' } = this.settings;
    // Without a seed the title decides the puzzles, so the old title becomes the seed.
    const keptSeed = 'title' in change && seed === '' ? { seed: title.trim() } : {};
    this.put({ settings: withFields(this.settings, { ...change, ...keptSeed }) });
  }

  /** Changes the book's language, and with it the stock texts that nobody has edited. */
  setLocale(locale: Locale): void {
    const from = this.locale;
    const translated = (text: string | undefined): string | undefined =>
      text && translateStock(text, from, locale);
    const title = translateStock(this.settings.title, from, locale);
    this.set({
      locale,
      subtitle: translated(this.settings.subtitle),
      ...(title !== this.settings.title && { title }),
    });
    this.put({
      rows: this.rows.map((row) => ({
        ...row,
        chapter: withFields(row.chapter, { title: translated(row.chapter.title) }),
      })),
    });
  }

  /** Adds a chapter at the end, and gives its row's id. */
  add(chapter: Chapter): number {
    const row = this.rowOf(chapter);
    this.put({ rows: [...this.rows, row] });
    return row.id;
  }

  change(id: number, chapter: Chapter): void {
    // A text of puzzles may hold several, so such a chapter's count changes only by the texts that come or go.
    this.changeRow(id, (row) => ({ chapter, count: row.count + countOf(chapter) - countOf(row.chapter) }));
  }

  setRemoved(id: number, removed: boolean): void {
    this.changeRow(id, () => ({ removed: removed ? this.lastRemoved + 1 : 0 }));
  }

  /** Makes a chapter change places with the one before it, or after it. */
  move(id: number, step: -1 | 1): void {
    const index = this.kept.findIndex((row) => row.id === id);
    const [moved, other] = [this.kept[index], this.kept[index + step]];
    if (other)
      this.put({ rows: this.rows.map((row) => (row === moved ? other : row === other ? moved : row)) });
  }

  private rowOf(chapter: Chapter, count = countOf(chapter)): Row {
    return { id: ++this.lastId, chapter, count, removed: 0 };
  }

  private changeRow(id: number, change: (row: Row) => Partial<Row>): void {
    this.put({ rows: this.rows.map((row) => (row.id === id ? { ...row, ...change(row) } : row)) });
  }

  /** Every change ends here. With `how`, the book before it can be had back. */
  private put({ settings = this.settings, rows = this.rows }: Partial<Contents>, how?: Replacement): void {
    this.replaced = how ? [...this.replaced, { how, settings: this.settings, rows: this.rows }] : [];
    this.settings = settings;
    this.rows = rows;
    this.file = { ...settings, chapters: this.kept.map(({ chapter }) => chapter) };
  }
}
