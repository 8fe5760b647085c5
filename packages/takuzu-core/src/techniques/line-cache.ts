import type { Bitboard } from '../bitboard';

const SLOT_BITS = 9;

/**
 * Remembers the contents of lines in which `Completions` finds nothing more, since the generator meets the
 * same ones again and again. A new entry may overwrite an old one, which is then just analysed again.
 */
export class LineCache {
  private readonly board: Bitboard;
  /** Each slot holds four masks: a line's rings, its discs, its `=` signs and its `×` signs. */
  private readonly slots = new Int32Array(4 << SLOT_BITS);

  constructor(board: Bitboard) {
    this.board = board;
  }

  has(line: number): boolean {
    // The key holds only the first 30 cells, so a board with longer lines never uses the cache.
    return this.board.words === 1 && this.match(line, false);
  }

  add(line: number): void {
    this.match(line, true);
  }

  /** Whether the line is in its slot. With `store`, it is put there first. */
  private match(line: number, store: boolean): boolean {
    const { board, slots } = this;
    // A column's mask is inverted, so that it never matches a row, whose length may differ.
    const rings = board.mask(line, 0, 0) ^ (line < board.height ? 0 : ~0);
    const discs = board.mask(line, 1, 0);
    const equals = board.signMask(line, true, 0);
    const crosses = board.signMask(line, false, 0);
    const mixed = Math.imul(rings, 0x9e3779b1) ^ Math.imul(equals - 3 * crosses, 0xc2b2ae35) ^ discs;
    const slot = 4 * (Math.imul(mixed, 0x85ebca6b) >>> (32 - SLOT_BITS));
    if (store) {
      slots[slot] = rings;
      slots[slot + 1] = discs;
      slots[slot + 2] = equals;
      slots[slot + 3] = crosses;
    }
    return (
      slots[slot] === rings &&
      slots[slot + 1] === discs &&
      slots[slot + 2] === equals &&
      slots[slot + 3] === crosses
    );
  }
}
