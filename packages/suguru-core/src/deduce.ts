import { bitCount, lowestBit } from '@puzzles/grid/internal';
import { NONE, type Bitboard, type DigitMask } from './bitboard';
import { eliminationIds, SINGLES_ONLY, TABLE, type EliminationSet, type TechniqueSet } from './techniques';
import { followSingles } from './techniques/basics';
import type { EliminationListener } from './techniques/listener';
import { hasTwoCandidates, otherCandidate } from './techniques/what-if';

/** The table's eliminations, in the order of their bits in an `EliminationSet`. */
const ELIMINATIONS = /* @__PURE__ */ (() => eliminationIds().map((id) => TABLE[id]))();

/** Runs techniques on a board as far as they go, without describing them. */
export class Deducer implements EliminationListener {
  readonly board: Bitboard;
  private struck = false;

  constructor(board: Bitboard) {
    this.board = board;
  }

  // The pattern matters only for describing a step, so `places` and `group` do nothing here.
  places(): void {}

  group(): void {}

  strike(cell: number, digits: DigitMask): void {
    if (this.board.strike(cell, digits)) this.struck = true;
  }

  /**
   * Applies singles and `eliminations` until none finds more, or `enough` cells are filled. False at a dead
   * end.
   */
  deduce(eliminations: EliminationSet, enough = this.board.digits.length): boolean {
    const { board } = this;
    const { pending, missing } = board;
    if (followSingles(board) !== NONE) return false;
    for (let changed = eliminations !== SINGLES_ONLY; changed;) {
      changed = false;
      for (let region = 0; region < pending.length; region++) {
        while ((pending[region] & eliminations) !== 0 && missing[region] !== 0) {
          if (!this.eliminate(region, lowestBit(pending[region] & eliminations))) continue;
          if (followSingles(board) !== NONE) return false;
          if (board.filledCount >= enough) return true;
          changed = true;
        }
      }
    }
    return true;
  }

  /** Writes the true digits of `cells` where they are still missing, and deduces what follows. */
  give(cells: readonly number[], solution: readonly number[], eliminations: EliminationSet): void {
    const { board } = this;
    for (const cell of cells) if (board.digits[cell] === 0) board.place(cell, solution[cell]);
    this.deduce(eliminations);
  }

  /** Applies one of the `ELIMINATIONS` to a region, and tells whether it struck anything. */
  private eliminate(region: number, index: number): boolean {
    const { board } = this;
    const { search, fewestEmpty } = ELIMINATIONS[index];
    board.pending[region] ^= 1 << index;
    this.struck = false;
    if (bitCount(board.missing[region]) >= fewestEmpty) search(board, region, this);
    return this.struck;
  }

  /** Applies a set of techniques until none finds more, and tells whether the board is solved. */
  finishes({ eliminations, whatIf }: TechniqueSet): boolean {
    const { board } = this;
    if (!this.deduce(eliminations)) return false;
    if (!whatIf) return board.isFull();
    // Go round the board until a whole lap places nothing.
    const cells = board.digits.length;
    for (let cell = 0, unchanged = 0; unchanged < cells; cell = (cell + 1) % cells, unchanged++) {
      if (!hasTwoCandidates(board, cell)) continue;
      const digit = lowestBit(board.candidates[cell]);
      if (
        !whatIf.search(board, cell, digit) &&
        !whatIf.search(board, cell, otherCandidate(board, cell, digit))
      )
        continue;
      if (!this.deduce(eliminations)) return false;
      unchanged = 0;
    }
    return board.isFull();
  }
}
