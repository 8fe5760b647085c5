import { lowestBit } from '@puzzles/grid';
import { WORD_STEP, type Board } from '../board';
import { opposite, type Piece } from '../puzzle';
import { inGap } from './gap';
import { holdsShare } from './line-count';
import { besidePair } from './pair';

/** More rounds than a board has cells. */
export const ALL_ROUNDS = 10_000;

function followLine(board: Board, line: number, kind: Piece): boolean {
  for (let word = board.wordsIn(line) - 1; word >= 0; word--) {
    const same = board.mask(line, kind, word);
    const barred = holdsShare(board, line, kind) ? ~0 : besidePair(same) | inGap(same);
    if (barred === 0) continue;
    for (let forced = barred & board.emptyMask(line, word); forced !== 0; forced &= forced - 1) {
      if (!board.place(board.cellAt(line, word * WORD_STEP + lowestBit(forced)), opposite(kind)))
        return false;
    }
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
