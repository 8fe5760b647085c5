import type { Random } from '@puzzles/grid/internal';
import { EMPTY } from '../bitboard';
import type { Deducer } from '../deduce';
import { opposite, type Piece } from '../puzzle';
import { techniquesUpTo } from '../techniques';

/** Past this many dead ends, a fresh start is quicker than backtracking. */
const DEAD_ENDS = 40;

/** A random full grid that obeys the rules, or `null` if this try ran into too many dead ends. */
export function fillGrid(deducer: Deducer, random: Random): Uint8Array | null {
  const { board } = deducer;
  // The short lines go first: they have fewer legal patterns, so they are the hardest to keep distinct.
  const firstLine = board.width > board.height ? board.height : 0;
  const length = board.lengthOf(firstLine);
  const techniques = techniquesUpTo('hard');
  let deadEnds = 0;

  /** Favours the kind that the cell's lines have more room for, so that the last lines can still be filled. */
  function drawKind(cell: number): Piece {
    const row = board.rowOf(cell);
    const column = board.columnOf(cell);
    const rings = board.room(row, 0) * board.room(column, 0);
    const discs = board.room(row, 1) * board.room(column, 1);
    return random.below(rings + discs) < discs ? 1 : 0;
  }

  function fillWith(cell: number, kind: Piece, next: number): boolean {
    const start = board.filledCount;
    if (board.place(cell, kind) && deducer.runLines(techniques, start) && fillFrom(next)) return true;
    board.undoTo(start);
    deadEnds++;
    return false;
  }

  function fillFrom(first: number): boolean {
    for (let i = first; !board.isFull(); i++) {
      const cell = board.cellAt(firstLine + Math.floor(i / length), i % length);
      if (board.cells[cell] !== EMPTY) continue;
      const kind = drawKind(cell);
      return fillWith(cell, kind, i + 1) || (deadEnds < DEAD_ENDS && fillWith(cell, opposite(kind), i + 1));
    }
    return true;
  }

  board.clear();
  return fillFrom(0) ? board.cells.slice() : null;
}
