import { lowestBit } from '@puzzles/grid/internal';
import { WORD_STEP, type Board, type LineMask } from '../board';
import { opposite, type Piece } from '../puzzle';
import { inGap } from './gap';
import { holdsShare } from './line-count';
import { besidePair } from './pair';

/** More rounds than a board has cells. */
export const ALL_ROUNDS = 10_000;

function fill(board: Board, line: number, start: number, cells: LineMask, kind: Piece): boolean {
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    if (!board.place(board.cellAt(line, start + lowestBit(rest)), kind)) return false;
  }
  return true;
}

function followLine(board: Board, line: number, kind: Piece): boolean {
  for (let word = 0; word < board.words; word++) {
    const same = board.mask(line, kind, word);
    const barred = holdsShare(board, line, kind) ? ~0 : besidePair(same) | inGap(same);
    const forced = barred & board.emptyMask(line, word);
    if (forced !== 0 && !fill(board, line, word * WORD_STEP, forced, opposite(kind))) return false;
  }
  return true;
}

/**
 * Follows `pair`, `gap` and `count` from the pieces at and after `from` on the trail. Each round
 * follows the pieces that the round before placed. Returns false at the first piece that breaks a
 * rule, which is then the last on the trail.
 */
export function followBasics(board: Board, from: number, rounds = ALL_ROUNDS): boolean {
  for (let next = from, round = 0; round < rounds && next < board.filled; round++) {
    for (const end = board.filled; next < end; next++) {
      const cell = board.trail[next];
      const kind = board.cells[cell] as Piece;
      if (!followLine(board, board.rowOf(cell), kind)) return false;
      if (!followLine(board, board.columnOf(cell), kind)) return false;
    }
  }
  return true;
}
