import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import { conflicts, type Grid, type Puzzle } from '@puzzles/takuzu-core';
import { makeClue, type Clue } from '../clue';
import { tellBrokenRule } from './broken-rule';
import { nameLine, rowOf } from './lines';

/** Points out one of the `wrong` cells: if possible, one that can be seen to break a rule. */
export function mistakeClue(puzzle: Puzzle, grid: Grid, wrong: number[]): Clue {
  // A broken rule cannot be made of right pieces alone.
  const conflict = conflicts(puzzle, grid).at(0);
  const cell = wrong.find((each) => conflict?.cells.includes(each)) ?? wrong[0];
  const broken = conflict?.rule === 'twin-lines' ? conflict.lines : conflict && [conflict.line];
  const line = broken?.find((each) => cellsOfLine(puzzle, each).includes(cell)) ?? rowOf(puzzle, cell);
  const name = cellName(cell, puzzle.width);
  const kind = grid[cell] === 1 ? 1 : 0;
  return makeClue(
    { kind: 'mistake', area: cellsOfLine(puzzle, line), focus: [cell], evidence: conflict?.cells },
    ['checkLine', nameLine(line)],
    conflict
      ? [['wrongPiece', name, kind], tellBrokenRule(puzzle, conflict)]
      : [['wrongPieceUnseen', name, kind]],
  );
}
