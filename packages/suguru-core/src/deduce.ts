import { LEVELS, type Level } from '@puzzles/grid';
import { bitCount, lowestBit } from '@puzzles/grid/internal';
import { NONE, type Board, type DigitMask } from './board';
import { TECHNIQUES } from './step';
import { ELIMINATIONS } from './techniques/eliminations';
import type { Findings } from './techniques/findings';
import { followSingles } from './techniques/singles';
import { hasTwoCandidates, otherCandidate, refute } from './techniques/what-if';

/** Some of the `ELIMINATIONS`: bit `i` stands for the one at index `i`. */
export type EliminationSet = number;

export const SINGLES_ONLY: EliminationSet = 0;
export const POINTING: EliminationSet = 1;

/** The eliminations of `level` and the levels below it. */
export function eliminationsUpTo(level: Level): EliminationSet {
  const allowed = ELIMINATIONS.filter(
    ({ technique }) => LEVELS.indexOf(TECHNIQUES[technique]) <= LEVELS.indexOf(level),
  );
  return (1 << allowed.length) - 1;
}

/** Runs techniques on a board as far as they go, without describing them. */
export class Deducer implements Findings {
  readonly board: Board;
  private struck = false;

  constructor(board: Board) {
    this.board = board;
  }

  places(): void {}

  group(): void {}

  strike(cell: number, digits: DigitMask): void {
    if (this.board.strike(cell, digits)) this.struck = true;
  }

  /** Applies singles and `eliminations` until none finds more, or `enough` cells are filled. False at a dead end. */
  deduce(eliminations: EliminationSet, enough = this.board.digits.length): boolean {
    const { board } = this;
    const { stale, missing } = board;
    if (followSingles(board) !== NONE) return false;
    for (let changed = eliminations !== SINGLES_ONLY; changed;) {
      changed = false;
      for (let region = 0; region < stale.length; region++) {
        while ((stale[region] & eliminations) !== 0 && missing[region] !== 0) {
          if (!this.eliminate(region, lowestBit(stale[region] & eliminations))) continue;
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
    board.stale[region] ^= 1 << index;
    this.struck = false;
    if (bitCount(board.missing[region]) >= fewestEmpty) search(board, region, this);
    return this.struck;
  }

  /** Applies every technique of `level` and below until none finds more, and tells whether the board is solved. */
  finishes(level: Level): boolean {
    const { board } = this;
    const eliminations = eliminationsUpTo(level);
    if (!this.deduce(eliminations)) return false;
    if (level !== 'expert') return board.isFull;
    // Round and round the board, until a whole lap has placed nothing.
    const cells = board.digits.length;
    for (let cell = 0, idle = 0; idle < cells; cell = (cell + 1) % cells, idle++) {
      if (!hasTwoCandidates(board, cell)) continue;
      const digit = lowestBit(board.candidates[cell]);
      if (!refute(board, cell, digit) && !refute(board, cell, otherCandidate(board, cell, digit))) continue;
      if (!this.deduce(eliminations)) return false;
      idle = 0;
    }
    return board.isFull;
  }
}
