import { hashText } from '@puzzles/grid/internal';

/** A 64-bit hash, as two numbers. The first is never 0. */
export type Fingerprint = readonly [number, number];

/** Hashes a text. */
export function fingerprintOf(text: string): Fingerprint {
  return [hashText(text, 1) || 1, hashText(text, 2)];
}

/** Whether a value could have come from `fingerprintOf`. The set would search for ever for anything else. */
export function isFingerprint(value: unknown): boolean {
  const isHash = (number: unknown): boolean => typeof number === 'number' && number >>> 0 === number;
  return Array.isArray(value) && isHash(value[0]) && isHash(value[1]) && value[0] !== 0;
}

/** A slot is two numbers, and half of the slots stay free to keep searches short. */
const NUMBERS_PER_ENTRY = 4;

/**
 * A hash set of fingerprints in one typed array. It takes 16 bytes for each, a fraction of what a `Set`
 * would. A slot that starts with 0 is free, and a collision moves on to the next slot.
 */
export class FingerprintSet {
  private table: Uint32Array;
  private size = 0;

  /** The table never has to grow while it holds no more than `expected` fingerprints. */
  constructor(expected: number) {
    this.table = new Uint32Array(expected * NUMBERS_PER_ENTRY);
  }

  /** Adds a fingerprint, and says whether it is new. */
  add([first, second]: Fingerprint): boolean {
    if (this.table[this.slotFor(first, second)] !== 0) return false;
    if (this.size++ * NUMBERS_PER_ENTRY === this.table.length) this.grow();
    this.put(first, second);
    return true;
  }

  /** The slot that holds this fingerprint, or else the free slot where it belongs. */
  private slotFor(first: number, second: number): number {
    const { table } = this;
    let at = (second * 2) % table.length;
    while (table[at] !== 0 && (table[at] !== first || table[at + 1] !== second)) at = (at + 2) % table.length;
    return at;
  }

  private put(first: number, second: number): void {
    const at = this.slotFor(first, second);
    this.table[at] = first;
    this.table[at + 1] = second;
  }

  private grow(): void {
    const old = this.table;
    this.table = new Uint32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.put(old[at], old[at + 1]);
  }
}
