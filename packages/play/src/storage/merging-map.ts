import * as v from 'valibot';
import type { RecordReader, Store } from './store';

/** Entries by id. */
export type Entries<Entry> = Readonly<Record<string, Entry>>;

/** What one kind of entry looks like, where it is stored, and which of two with the same id wins. */
export interface EntryKind<Entry> {
  name: string;
  id: v.GenericSchema<string>;
  entry: v.GenericSchema<unknown, Entry>;
  /** Names the stored record (page) that holds an entry. Small pages are quick to write, and little is lost with one. */
  pageOf(id: string, entry: Entry): string;
  /** Negative if `a` is to be kept rather than `b`. */
  rank(a: Entry, b: Entry): number;
}

const PAGE = v.object({ entries: v.custom<Entries<unknown>>((entries) => entries?.constructor === Object) });

/**
 * A stored map from which nothing is removed, and whose entries are replaced only by ones that rank better.
 * So two tabs or two devices can merge in any order and reach the same result.
 */
export class MergingMap<Entry> {
  /** What this tab added, to put back if another tab wrote the same page at the same moment. */
  private readonly own = new Map<string, Entry>();

  constructor(
    private readonly store: Store,
    private readonly kind: EntryKind<Entry>,
  ) {}

  /** The valid ones among `entries`, and how many were not. */
  validate(entries: Entries<unknown>): { valid: [string, Entry][]; invalid: number } {
    const all = Object.entries(entries);
    const valid = all.filter(
      (pair): pair is [string, Entry] => v.is(this.kind.id, pair[0]) && v.is(this.kind.entry, pair[1]),
    );
    return { valid, invalid: all.length - valid.length };
  }

  all(): Map<string, Entry> {
    const all = new Map<string, Entry>();
    for (const name of this.store.names(`${this.kind.name}:`)) {
      for (const [id, entry] of Object.entries(this.page(name))) {
        if (this.improves(entry, all.get(id))) all.set(id, entry);
      }
    }
    return all;
  }

  /** Adds the entries that are new or rank better, and returns how many those were. */
  add(entries: Iterable<[string, Entry]>): number {
    const known = this.all();
    const pages = new Map<string, Record<string, Entry>>();
    let added = 0;
    for (const [id, entry] of entries) {
      if (!this.improves(entry, known.get(id))) continue;
      const name = `${this.kind.name}:${this.kind.pageOf(id, entry)}`;
      const page = pages.get(name) ?? { ...this.page(name) };
      page[id] = entry;
      pages.set(name, page);
      this.own.set(id, entry);
      added++;
    }
    for (const [name, page] of pages) this.store.write(name, { entries: page });
    return added;
  }

  /** Adds this tab's entries again, in case another tab's write has dropped them. */
  restoreOwn(): void {
    if (this.own.size > 0) this.add([...this.own]);
  }

  private improves(entry: Entry, known: Entry | undefined): boolean {
    if (known === undefined) return true;
    const rank = this.kind.rank(entry, known);
    // A tie is broken by the text, so that the winner does not depend on which came first.
    return rank === 0 ? JSON.stringify(entry) < JSON.stringify(known) : rank < 0;
  }

  private page(name: string): Entries<Entry> {
    return this.store.read(name, this.readPage)?.entries ?? {};
  }

  private readonly readPage: RecordReader<{ entries: Entries<Entry> }> = (fields) => {
    const { valid, invalid } = this.validate(v.parse(PAGE, fields).entries);
    return { value: { entries: Object.fromEntries(valid) }, intact: invalid === 0 };
  };
}
