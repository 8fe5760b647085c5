import { hashText } from '@puzzles/grid/internal';

/** 64 bits that stand for a text. The first half is never 0. */
export type Fingerprint = readonly [number, number];

/** A text's fingerprint. */
export function fingerprintOf(text: string): Fingerprint {
  return [hashText(text, 1) || 1, hashText(text, 2)];
}

/** A set of fingerprints in a table that is sized once, so memory stays flat however long a run is. */
export class Fingerprints {
  private readonly table: Uint32Array;

  constructor(most: number) {
    // Two numbers to a slot, and half of the slots stay free to keep searches short.
    this.table = new Uint32Array(most * 4);
  }

  /** Adds a fingerprint, and says whether it is new. */
  add([first, second]: Fingerprint): boolean {
    const { table } = this;
    let at = (second * 2) % table.length;
    for (; table[at] !== 0; at = (at + 2) % table.length) {
      if (table[at] === first && table[at + 1] === second) return false;
    }
    table[at] = first;
    table[at + 1] = second;
    return true;
  }
}
