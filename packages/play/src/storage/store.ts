import { hashText } from '@puzzles/grid/internal';
import { Emitter } from '../emitter';

/** The part of `localStorage` that is used. */
export type KeyValueStorage = {
  // These are spelt out because a program for Node may not have the DOM's `Storage` type.
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** What the player must be told: saving fails, or a record was set aside as damaged or from a later release. */
export type Trouble = 'cannot-save' | 'damaged' | 'newer';

/** The version of every stored record and of the export. */
export const FORMAT_VERSION = 1;

/** Checks the fields of a record. If some are damaged, it returns the rest with `intact: false`, or throws. */
export type RecordReader<Value> = (fields: unknown) => { value: Value; intact: boolean };

/** Whether a record or an export was written by a later release. */
export function isNewer(record: unknown): boolean {
  const version = (record as { version?: unknown } | null)?.version;
  return typeof version === 'number' && version > FORMAT_VERSION;
}

/** Versioned JSON records over a storage that may be missing, full, blocked or damaged. It never throws. */
export class Store extends Emitter<Trouble> {
  readonly troubles = new Set<Trouble>();
  /** Writes that storage refused; `null` is a removal. They are tried again with the next write. */
  private readonly unsaved = new Map<string, string | null>();
  /**
   * What storage held under each name when a write failed. If that has changed, another tab has written
   * since.
   */
  private readonly storedAtRefusal = new Map<string, string | null>();
  /** The texts of unreadable records. Each is copied to an `aside:` key before anything is written over it. */
  private readonly unreadable = new Map<string, string>();
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  constructor(
    private readonly storage: (() => KeyValueStorage) | null,
    private readonly prefix: string,
  ) {
    super();
  }

  /** The names of the records that start with `start`. */
  names(start: string): string[] {
    const names = new Set(this.unsaved.keys());
    this.tryStorage((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(this.prefix)) names.add(key.slice(this.prefix.length));
      }
    });
    return [...names].filter((name) => name.startsWith(start)).sort();
  }

  /** A record's value. While its text is unchanged, it is the very same object. */
  read<Value>(name: string, reader: RecordReader<Value>): Value | null {
    const text = this.text(name);
    if (text === null) return null;
    const known = this.parsed.get(name);
    if (known?.text === text) return known.value as Value;
    let record: unknown;
    let result: ReturnType<RecordReader<Value>> | null = null;
    try {
      record = JSON.parse(text);
      if ((record as { version: unknown }).version === FORMAT_VERSION) result = reader(record);
    } catch {
      // Whatever went wrong, the record is set aside below.
    }
    if (result?.intact) this.parsed.set(name, { text, value: result.value });
    else if (isNewer(record)) this.leaveAlone(name, text);
    else this.setAside(name, text, result?.value ?? null);
    return result?.value ?? null;
  }

  /** Replaces a record, or removes it with `null`. Read it first, so that an unreadable one is set aside. */
  write(name: string, value: object | null): void {
    const text = value && JSON.stringify({ version: FORMAT_VERSION, ...value });
    if (text === null) this.parsed.delete(name);
    else this.parsed.set(name, { text, value });
    this.unsaved.set(name, text);
    this.flush();
  }

  /** Tries the refused writes again, except where another tab has written since. */
  retry(): void {
    for (const [name, text] of this.storedAtRefusal) if (this.stored(name) !== text) this.dropUnsaved(name);
    this.flush();
  }

  private dropUnsaved(name: string): void {
    this.unsaved.delete(name);
    this.storedAtRefusal.delete(name);
  }

  private flush(): void {
    for (const [name, text] of this.unsaved) {
      const saved = this.tryStorage((storage) => {
        const old = this.unreadable.get(name);
        if (old !== undefined) {
          storage.setItem(`${this.prefix}aside:${name}:${hashText(old).toString(36)}`, old);
          this.unreadable.delete(name);
        }
        if (text === null) storage.removeItem(this.prefix + name);
        else storage.setItem(this.prefix + name, text);
        return true;
      });
      if (saved) this.dropUnsaved(name);
      else if (this.storage) {
        if (!this.storedAtRefusal.has(name)) this.storedAtRefusal.set(name, this.stored(name));
        this.report('cannot-save');
      }
    }
  }

  private text(name: string): string | null {
    const unsaved = this.unsaved.get(name);
    return unsaved === undefined ? this.stored(name) : unsaved;
  }

  private stored(name: string): string | null {
    return this.tryStorage((storage) => storage.getItem(this.prefix + name)) ?? null;
  }

  /** A record of a later release stays where it is, because another tab may be running that release. */
  private leaveAlone(name: string, text: string): void {
    this.unreadable.set(name, text);
    this.parsed.set(name, { text, value: null });
    this.report('newer');
  }

  private setAside(name: string, text: string, rescued: unknown): void {
    this.unreadable.set(name, text);
    this.report('damaged');
    this.write(name, rescued as object | null);
  }

  private report(trouble: Trouble): void {
    if (this.troubles.has(trouble)) return;
    this.troubles.add(trouble);
    this.emit(trouble);
  }

  /** Gives `undefined` if storage throws. Where it is blocked, even reading `window.localStorage` does. */
  private tryStorage<Result>(use: (storage: KeyValueStorage) => Result): Result | undefined {
    try {
      return this.storage ? use(this.storage()) : undefined;
    } catch {
      return undefined;
    }
  }
}
