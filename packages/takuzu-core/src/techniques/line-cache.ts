import type { Bitboard } from '../bitboard';

const SLOT_BITS = 9;

/**
 * Remembers the contents of lines in which `Completions` finds nothing more, since the generator meets the
 * same ones again and again. A new entry may overwrite an old one, which is then just analysed again.
 */
export class LineCache {
  private readonly board: Bitboard;
  /** Each slot holds two masks: a line's rings and its discs. */
  private readonly slots = new Int32Array(2 << SLOT_BITS);

  constructor(board: Bitboard) {
    this.board = board;
  }

  has(line: number): boolean {
    const rings = this.ringsOf(line);
    const discs = this.board.mask(line, 1, 0);
    const slot = slotOf(rings, discs);
    // The key holds only the first 30 cells, so a board with longer lines never uses the cache.
    return this.slots[slot] === rings && this.slots[slot + 1] === discs && this.board.words === 1;
  }

  add(line: number): void {
    const rings = this.ringsOf(line);
    const discs = this.board.mask(line, 1, 0);
    const slot = slotOf(rings, discs);
    this.slots[slot] = rings;
    this.slots[slot + 1] = discs;
  }

  /** A column's mask is inverted, so that it never matches a row, whose length may differ. */
  private ringsOf(line: number): number {
    const rings = this.board.mask(line, 0, 0);
    return line < this.board.height ? rings : ~rings;
  }
}

function slotOf(rings: number, discs: number): number {
  return 2 * (Math.imul(Math.imul(rings, 0x9e3779b1) ^ discs, 0x85ebca6b) >>> (32 - SLOT_BITS));
}
