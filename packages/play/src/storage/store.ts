import { PuzzleError } from '@puzzles/grid';
import { hashText } from '@puzzles/grid/internal';
import { Emitter } from '../emitter';

/** The part of `localStorage` that is used. Like it, every call answers at once. */
export type KeyValueStorage = {
  // These are spelt out because a program for Node may not have the DOM's `Storage` type.
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** What the player must be told: storage fails, or a record was set aside as damaged or from a later release. */
export type Trouble = 'cannot-save' | 'damaged' | 'newer';

/**
 * The versions of stored records and exports. Each is written in the first version that can hold it, so that a tab
 * on an earlier release reads all it can, and leaves the rest alone instead of taking it for damaged.
 */
export const FORMAT_VERSIONS = [1, 2];

/** How one kind of value becomes the fields of a record, and back. */
export interface RecordFormat<Value> {
  /** Checks the fields. If some are damaged, it returns the rest with `intact: false`, or throws. */
  read(fields: unknown): { value: Value; intact: boolean };
  fieldsOf(value: Value): object;
  /** The first version that can hold a value. Without this, it is 1. */
  versionOf?(value: Value): number;
  /**
   * The name that an earlier release has for this record, and how to take in what it writes there. A tab on that release
   * may overwrite or remove its record, so the value never depends on it. While it exists it is written too, so that
   * such a tab can follow.
   */
  earlier?: { name: string; merge(value: Value, earlier: Value): Value };
}

/** Makes a record's new value from its old one. `null` is no record. It may be called more than once. */
export type RecordChange<Value> = (value: Value | null) => Value | null;

/** What this tab knows of one record. */
interface KnownRecord<Value> {
  format: RecordFormat<Value>;
  /** The text that storage last gave or took. */
  text: string | null;
  /** The same under the record's earlier name. */
  earlierText: string | null;
  /** What is wrong with those texts, if anything. */
  fault: 'damaged' | 'newer' | null;
  /** Those of them that something is wrong with. */
  faultyTexts: string[];
  /** What could be read from them. */
  saved: Value | null;
  /** The changes that are still to be saved, oldest first. */
  changes: RecordChange<Value>[];
  /** `saved` with those changes made. */
  value: Value | null;
}

/** Whether a record or an export was written by a later release. */
export function isNewer(record: unknown): boolean {
  const version = (record as { version?: unknown } | null)?.version;
  return typeof version === 'number' && version > FORMAT_VERSIONS.length;
}

const NO_STORAGE =
  'storage must give an object like localStorage: with length, key, getItem, setItem and removeItem, none of them async.';

/** Whether something can stand in for `localStorage`. With promises for texts, every record would seem damaged. */
function isStorage(storage: KeyValueStorage): boolean {
  const methods = ['key', 'getItem', 'setItem', 'removeItem'] as const;
  return (
    typeof storage.length === 'number' &&
    methods.every((method) => typeof storage[method] === 'function') &&
    typeof (storage.getItem('puzzles:') ?? '') === 'string'
  );
}

function parseRecord<Value>(
  text: string | null,
  format: RecordFormat<Value>,
): Pick<KnownRecord<Value>, 'saved' | 'fault'> {
  if (text === null) return { saved: null, fault: null };
  try {
    const record = JSON.parse(text) as { version: number };
    if (!FORMAT_VERSIONS.includes(record.version))
      return { saved: null, fault: isNewer(record) ? 'newer' : 'damaged' };
    const { value, intact } = format.read(record);
    return { saved: value, fault: intact ? null : 'damaged' };
  } catch {
    return { saved: null, fault: 'damaged' };
  }
}

/**
 * Versioned JSON records over a storage that may be missing, full, blocked or damaged. Once made, it never throws.
 *
 * Callers hand in changes, never whole values. A change is made to what storage holds at the moment of saving, and
 * waits in memory for as long as that cannot be read or written. So neither a failed read nor a late write
 * can wipe out what is stored.
 */
export class Store extends Emitter<Trouble> {
  readonly troubles = new Set<Trouble>();
  private readonly known = new Map<string, KnownRecord<unknown>>();
  private readonly unsaved = new Map<string, KnownRecord<unknown>>();

  constructor(
    private readonly storage: (() => KeyValueStorage) | null,
    private readonly prefix: string,
    /** For the results of dailies, which several stores may share. */
    private readonly dailiesPrefix: string = prefix,
  ) {
    super();
    if (storage && typeof storage !== 'function')
      throw new PuzzleError('BAD_OPTION', 'storage must be a function, such as () => localStorage.');
    // A storage that throws may work later, so only one that can never work is refused.
    let usable = true;
    this.tryStorage((given) => (usable = isStorage(given)));
    if (!usable) throw new PuzzleError('BAD_OPTION', NO_STORAGE);
  }

  /** The names of the records that start with `start`. Some may have been removed since they were last read. */
  names(start: string): string[] {
    const names = new Set(this.known.keys());
    const prefix = this.prefixOf(start);
    this.tryStorage((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(prefix)) names.add(key.slice(prefix.length));
      }
    });
    return [...names].filter((name) => name.startsWith(start)).sort();
  }

  /**
   * A record's value with this tab's unsaved changes. While it is unchanged, it is the very same object.
   * If storage fails, it is the value last seen.
   */
  read<Value>(name: string, format: RecordFormat<Value>): Value | null {
    return this.open(name, format).value;
  }

  /** Like `read`, without the unsaved changes: what a reload would find. */
  readSaved<Value>(name: string, format: RecordFormat<Value>): Value | null {
    return this.open(name, format).saved;
  }

  /** Changes a record in memory. `save` stores it. */
  change<Value>(name: string, format: RecordFormat<Value>, change: RecordChange<Value>): void {
    const record = this.open(name, format);
    record.changes.push(change);
    record.value = change(record.value);
    this.known.set(name, record as KnownRecord<unknown>);
    this.unsaved.set(name, record as KnownRecord<unknown>);
  }

  /** Stores every unsaved change that storage will take. */
  save(): void {
    for (const [name, record] of this.unsaved) this.saveRecord(name, record);
  }

  private prefixOf(name: string): string {
    return name.startsWith('dailies:') ? this.dailiesPrefix : this.prefix;
  }

  private open<Value>(name: string, format: RecordFormat<Value>): KnownRecord<Value> {
    const record = (this.known.get(name) as KnownRecord<Value> | undefined) ?? {
      format,
      text: null,
      earlierText: null,
      fault: null,
      faultyTexts: [],
      saved: null,
      changes: [],
      value: null,
    };
    this.tryStorage((storage) => this.load(storage, name, record));
    if ((record.text ?? record.earlierText) !== null) this.known.set(name, record as KnownRecord<unknown>);
    else if (record.value === null && !this.unsaved.has(name)) this.known.delete(name);
    // A damaged record is moved aside at once, so that the player is told of it only once.
    if (record.fault === 'damaged' && !this.unsaved.has(name)) {
      this.unsaved.set(name, record as KnownRecord<unknown>);
      this.saveRecord(name, record);
    }
    return record;
  }

  private load<Value>(storage: KeyValueStorage, name: string, record: KnownRecord<Value>): void {
    const { format } = record;
    const text = this.getText(storage, name);
    const earlierText = format.earlier ? this.getText(storage, format.earlier.name) : null;
    // What an earlier release has added stays in use after that release has removed its record.
    if (text === record.text && (earlierText === record.earlierText || (text && !earlierText))) return;
    const texts = [text, earlierText === text ? null : earlierText];
    const [own, earlier] = texts.map((each) => parseRecord(each, format));
    Object.assign(record, {
      text,
      earlierText,
      fault: own.fault ?? earlier.fault,
      faultyTexts: texts.filter((_, index) => [own, earlier][index].fault),
      saved:
        own.saved && earlier.saved
          ? format.earlier?.merge(own.saved, earlier.saved)
          : (own.saved ?? earlier.saved),
    });
    record.value = record.changes.reduce((value, change) => change(value), record.saved);
    if (record.fault) this.report(record.fault);
  }

  private saveRecord<Value>(name: string, record: KnownRecord<Value>): void {
    const stored = this.tryStorage((storage) => {
      this.load(storage, name, record);
      // A later release's record stays in place unless its key is needed: another tab may be running that release.
      if (record.value !== record.saved || record.fault === 'damaged') this.write(storage, name, record);
    });
    if (!stored) return;
    record.saved = record.value;
    record.changes = [];
    this.unsaved.delete(name);
  }

  private write<Value>(storage: KeyValueStorage, name: string, record: KnownRecord<Value>): void {
    const { value, format } = record;
    for (const old of record.faultyTexts)
      storage.setItem(`${this.prefix}aside:${name}:${hashText(old).toString(36)}`, old);
    const text =
      value === null
        ? null
        : JSON.stringify({ version: format.versionOf?.(value) ?? 1, ...format.fieldsOf(value) });
    this.setText(storage, name, text);
    if (format.earlier && record.earlierText !== null) {
      this.setText(storage, format.earlier.name, text);
      record.earlierText = text;
    }
    record.text = text;
    record.fault = null;
    record.faultyTexts = [];
  }

  private getText(storage: KeyValueStorage, name: string): string | null {
    const text = storage.getItem(this.prefixOf(name) + name) ?? null;
    if (text !== null && typeof text !== 'string') throw new TypeError('getItem gave no text.');
    return text;
  }

  private setText(storage: KeyValueStorage, name: string, text: string | null): void {
    if (text === null) storage.removeItem(this.prefixOf(name) + name);
    else storage.setItem(this.prefixOf(name) + name, text);
  }

  private report(trouble: Trouble): void {
    if (this.troubles.has(trouble)) return;
    this.troubles.add(trouble);
    this.emit(trouble);
  }

  /** Reports trouble and gives `false` if storage throws. Where it is blocked, even `window.localStorage` does. */
  private tryStorage(use: (storage: KeyValueStorage) => void): boolean {
    try {
      if (this.storage) use(this.storage());
      return true;
    } catch {
      this.report('cannot-save');
      return false;
    }
  }
}
