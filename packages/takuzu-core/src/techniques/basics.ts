// The easy techniques, on bit masks.
import { lowestBit } from '@puzzles/grid/internal';
import { WORD_STEP, type Bitboard, type LineMask } from '../bitboard';
import { opposite, type Piece } from '../puzzle';

/** The cells in one word of a line that cannot take `kind`. They need not be empty. */
export type BasicSearch = (board: Bitboard, line: number, kind: Piece, word: number) => LineMask;

/** Given the cells that hold one kind, those at both ends of two of them. */
export function pairEnds(same: LineMask): LineMask {
  const firsts = same & (same >>> 1);
  return (firsts >>> 1) | (firsts << 2);
}

/** Given the cells that hold one kind, those between two of them. */
export function gaps(same: LineMask): LineMask {
  return (same << 1) & (same >>> 1);
}

/** The cells at both ends of two alike. */
export const besidePair: BasicSearch = (board, line, kind, word) => pairEnds(board.mask(line, kind, word));

/** The cells between two alike. */
export const inGap: BasicSearch = (board, line, kind, word) => gaps(board.mask(line, kind, word));

/** The cells across a `×` from the kind, or across an `=` from the other. */
export const acrossSign: BasicSearch = (board, line, kind, word) => board.acrossSigns(line, kind, word);

/** The cells that have the kind on one side and an `=` on the other. */
export const besideEquals: BasicSearch = (board, line, kind, word) => {
  const same = board.mask(line, kind, word);
  const equals = board.signMask(line, true, word);
  return ((same << 1) & equals) | ((same >>> 1) & (equals << 1));
};

/** All cells, once the line holds its whole share of the kind. */
export const overShare: BasicSearch = (board, line, kind) => (board.room(line, kind) === 0 ? ~0 : 0);

/** The empty cells in one word of a line that `pair`, `gap` or `count` bars `kind` from. */
export function barredByPieces(board: Bitboard, line: number, kind: Piece, word: number): LineMask {
  const same = board.mask(line, kind, word);
  return (board.room(line, kind) === 0 ? ~0 : pairEnds(same) | gaps(same)) & board.emptyMask(line, word);
}

/** The same for `sign` and `equal-pair`. */
export function barredBySigns(board: Bitboard, line: number, kind: Piece, word: number): LineMask {
  return (
    (board.acrossSigns(line, kind, word) | besideEquals(board, line, kind, word)) &
    board.emptyMask(line, word)
  );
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
    const forced = barredByPieces(board, line, kind, word);
    if (forced !== 0 && !fill(board, line, word * WORD_STEP, forced, opposite(kind))) return false;
  }
  return true;
}

/** Places what `sign` and `equal-pair` find in a line. Across an `=` a piece bars the other kind, so it tries both. */
export function followSigns(board: Bitboard, line: number): boolean {
  for (let kind = 0; kind <= 1 && board.hasSigns(line); kind++) {
    for (let word = 0; word < board.words; word++) {
      const forced = barredBySigns(board, line, kind as Piece, word);
      if (forced !== 0 && !fill(board, line, word * WORD_STEP, forced, opposite(kind as Piece))) return false;
    }
  }
  return true;
}

/**
 * Follows the easy techniques from the pieces at and after `from` on the trail. Each round
 * follows the pieces that the round before placed. Returns false at the first piece that breaks a
 * rule, which is then the last on the trail.
 */
export function followBasics(board: Bitboard, from: number, rounds = ALL_ROUNDS): boolean {
  const hasSigns = board.signs.length > 0;
  for (let next = from, round = 0; round < rounds && next < board.filledCount; round++) {
    for (const end = board.filledCount; next < end; next++) {
      const cell = board.trail[next];
      const kind = board.cells[cell] as Piece;
      if (!followLine(board, board.rowOf(cell), kind)) return false;
      if (!followLine(board, board.columnOf(cell), kind)) return false;
      if (hasSigns && !(followSigns(board, board.rowOf(cell)) && followSigns(board, board.columnOf(cell))))
        return false;
    }
  }
  return true;
}
