import { cellsOfLine } from '@puzzles/grid/internal';
import { EMPTY, type Board } from '../board';
import { opposite, PIECES, type Piece } from '../puzzle';
import type { CountStep } from '../step';

/** Whether a line has its whole share of `kind`, so that its empty cells take the other. */
export function holdsShare(board: Board, line: number, kind: Piece): boolean {
  return board.room(line, kind) === 0;
}

/** The `count` step of a line, if it has one. */
export function countSteps(board: Board, line: number): CountStep[] {
  const kind = PIECES.find((piece) => holdsShare(board, line, piece));
  if (kind === undefined || board.emptyCount(line) === 0) return [];
  const named = board.toLine(line);
  const all = cellsOfLine(board, named);
  const cells = all.filter((cell) => board.cells[cell] === kind);
  const place = all
    .filter((cell) => board.cells[cell] === EMPTY)
    .map((cell) => ({ cell, value: opposite(kind) }));
  return [{ technique: 'count', line: named, kind, cells, place }];
}
