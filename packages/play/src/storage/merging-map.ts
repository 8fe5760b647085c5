import * as v from 'valibot';
import { ENTRIES } from './fields';
import type { RecordFormat, Store } from './store';

/** What one kind of entry looks like, where it is stored, and which of two with the same id wins. */
export interface EntryKind<Entry> {
  name: string;
  id: v.GenericSchema<string>;
  entry: v.GenericSchema<unknown, Entry>;
  /** Names the stored record (page) that holds an entry. Small pages are quick to write, and little is lost with one. */
  pageOf(id: string, entry: Entry): string;
  /** Negative if `a` is to be kept rather than `b`. */
  rank(a: Entry, b: Entry): number;
  /** The first version of the format that can hold an entry. Without this, it is 1. */
  versionOf?(entry: Entry): number;
}

type Page<Entry> = ReadonlyMap<string, Entry>;

const PAGE = v.object({ entries: ENTRIES });

/**
 * A stored map from which nothing is removed, and whose entries are replaced only by ones that rank better.
 * So two tabs or two devices can merge in any order and reach the same result.
 */
export class MergingMap<Entry> {
  /** What this tab added, to put back if another tab wrote the same page at the same moment. */
  private readonly own = new Map<string, Entry>();

  private readonly format: RecordFormat<Page<Entry>> = {
    read: (fields) => {
      const { valid, invalid } = this.validate(v.parse(PAGE, fields).entries);
      return { value: new Map(valid), intact: invalid === 0 };
    },
    fieldsOf: (page) => ({ entries: Object.fromEntries(page) }),
    versionOf: (page) => this.versionOf(page),
  };

  constructor(
    private readonly store: Store,
    private readonly kind: EntryKind<Entry>,
  ) {}

  /** The valid ones among `entries`, and how many were not. */
  validate(entries: Readonly<Record<string, unknown>>): { valid: [string, Entry][]; invalid: number } {
    const all = Object.entries(entries);
    const valid = all.filter(
      (pair): pair is [string, Entry] => v.is(this.kind.id, pair[0]) && v.is(this.kind.entry, pair[1]),
    );
    return { valid, invalid: all.length - valid.length };
  }

  /** The first version of the format that can hold these entries. */
  versionOf(entries: Page<Entry>): number {
    return [...entries.values()].reduce(
      (version, entry) => Math.max(version, this.kind.versionOf?.(entry) ?? 1),
      1,
    );
  }

  all(): Map<string, Entry> {
    return this.join((name) => this.store.read(name, this.format));
  }

  /** Those of `entries` that a reload would not find, nor better ones in their place. */
  notSaved(entries: readonly [string, Entry][]): [string, Entry][] {
    const saved = this.join((name) => this.store.readSaved(name, this.format));
    return entries.filter(([id, entry]) => this.improves(entry, saved.get(id)));
  }

  /** Adds the entries that are new or rank better. The store saves them when it is next asked to. */
  add(entries: Iterable<[string, Entry]>): void {
    const known = this.all();
    const pages = new Map<string, [string, Entry][]>();
    for (const [id, entry] of entries) {
      if (!this.improves(entry, known.get(id))) continue;
      const name = this.nameOf(id, entry);
      if (!pages.get(name)?.push([id, entry])) pages.set(name, [[id, entry]]);
      this.own.set(id, entry);
    }
    for (const [name, added] of pages)
      this.store.change(name, this.format, (page) => this.addTo(new Map(page), added));
  }

  /** Makes an entry from the one that is stored at the moment of saving. Both must belong on the same page. */
  update(id: string, make: (entry: Entry | undefined) => Entry): void {
    this.store.change(this.nameOf(id, make(undefined)), this.format, (page) => {
      const entry = make(page?.get(id));
      this.own.set(id, entry);
      return new Map(page).set(id, entry);
    });
  }

  /** Adds this tab's entries again, in case another tab's write has dropped them. */
  restoreOwn(): void {
    if (this.own.size > 0) this.add([...this.own]);
  }

  private join(readPage: (name: string) => Page<Entry> | null): Map<string, Entry> {
    const all = new Map<string, Entry>();
    for (const name of this.store.names(`${this.kind.name}:`)) this.addTo(all, readPage(name) ?? []);
    return all;
  }

  private addTo(map: Map<string, Entry>, entries: Iterable<[string, Entry]>): Map<string, Entry> {
    for (const [id, entry] of entries) if (this.improves(entry, map.get(id))) map.set(id, entry);
    return map;
  }

  private improves(entry: Entry, known: Entry | undefined): boolean {
    if (known === undefined) return true;
    const rank = this.kind.rank(entry, known);
    // A tie is broken by the text, so that the winner does not depend on which came first.
    return rank === 0 ? JSON.stringify(entry) < JSON.stringify(known) : rank < 0;
  }

  private nameOf(id: string, entry: Entry): string {
    return `${this.kind.name}:${this.kind.pageOf(id, entry)}`;
  }
}
