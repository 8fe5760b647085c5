import type { Board } from './board';

const SLOT_BITS = 9;

/**
 * Remembers lines whose ways to finish agree on nothing more. The generator meets the same ones again and
 * again. A later line may push an earlier one out, which costs only time.
 */
export class ExhaustedLines {
  private readonly board: Board;
  /** Two numbers a slot: a line's rings, and its discs. */
  private readonly slots = new Int32Array(2 << SLOT_BITS);

  constructor(board: Board) {
    this.board = board;
  }

  has(line: number): boolean {
    const rings = this.ringsOf(line);
    const discs = this.board.mask(line, 1, 0);
    const slot = slotOf(rings, discs);
    // A line of two words is not told by its first.
    return this.slots[slot] === rings && this.slots[slot + 1] === discs && this.board.words === 1;
  }

  add(line: number): void {
    const rings = this.ringsOf(line);
    const discs = this.board.mask(line, 1, 0);
    const slot = slotOf(rings, discs);
    this.slots[slot] = rings;
    this.slots[slot + 1] = discs;
  }

  /** Columns get the complement, since they may be longer or shorter than rows. */
  private ringsOf(line: number): number {
    const rings = this.board.mask(line, 0, 0);
    return line < this.board.height ? rings : ~rings;
  }
}

function slotOf(rings: number, discs: number): number {
  return 2 * (Math.imul(Math.imul(rings, 0x9e3779b1) ^ discs, 0x85ebca6b) >>> (32 - SLOT_BITS));
}
