import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import { conflicts, nextStep, type Grid, type Puzzle } from '@puzzles/takuzu-core';
import { makeClue, type Clue } from '../clue';
import type { ClueFinder } from '../game-modules';
import { nameLine, rowOf, brokenRuleStatement } from './lines';
import { stepClue } from './step-clue';

/** Points out one of the `wrong` cells: if possible, one that can be seen to break a rule. */
function mistakeClue(puzzle: Puzzle, grid: Grid, wrong: number[]): Clue {
  // Right pieces alone break no rule, so every conflict holds one of the wrong cells.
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
      ? [['wrongPiece', name, kind], brokenRuleStatement(puzzle, conflict)]
      : [['wrongPieceUnseen', name, kind]],
  );
}

/** Finds Takuzu's clues. */
export const takuzuClueFinder: ClueFinder<'takuzu'> = {
  identify: ({ width, distinctLines, givens }) => `takuzu ${width} ${distinctLines} ${givens.join()}`,
  nextStep,
  stepClue,
  mistakeClue,
};
