// The three easy techniques, on bit masks: `pair`, `gap` and `count`.
import { lowestBit } from '@puzzles/grid/internal';
import { WORD_STEP, type Bitboard, type LineMask } from '../bitboard';
import { opposite, type Piece } from '../puzzle';

/** The cells of a line that cannot take a kind, given the cells that hold it and the room left for it. */
export type BasicSearch = (same: LineMask, room: number) => LineMask;

/** The cells at both ends of two alike. */
export function besidePair(same: LineMask): LineMask {
  const firsts = same & (same >>> 1);
  return (firsts >>> 1) | (firsts << 2);
}

/** The cells between two alike. */
export function inGap(same: LineMask): LineMask {
  return (same << 1) & (same >>> 1);
}

/** All other cells, once the line holds its whole share of the kind. */
export function overShare(same: LineMask, room: number): LineMask {
  return room === 0 ? ~same : 0;
}

/** No limit on rounds: a board has fewer cells than this. */
export const ALL_ROUNDS = 10_000;

function fill(board: Bitboard, line: number, start: number, cells: LineMask, kind: Piece): boolean {
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    if (!board.place(board.cellAt(line, start + lowestBit(rest)), kind)) return false;
  }
  return true;
}

function followLine(board: Bitboard, line: number, kind: Piece): boolean {
  for (let word = 0; word < board.words; word++) {
    const same = board.mask(line, kind, word);
    const barred = besidePair(same) | inGap(same) | overShare(same, board.room(line, kind));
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
export function followBasics(board: Bitboard, from: number, rounds = ALL_ROUNDS): boolean {
  for (let next = from, round = 0; round < rounds && next < board.filledCount; round++) {
    for (const end = board.filledCount; next < end; next++) {
      const cell = board.trail[next];
      const kind = board.cells[cell] as Piece;
      if (!followLine(board, board.rowOf(cell), kind)) return false;
      if (!followLine(board, board.columnOf(cell), kind)) return false;
    }
  }
  return true;
}
