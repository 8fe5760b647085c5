import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import { conflicts, type Grid, type Piece, type Position, type Puzzle } from '@puzzles/takuzu-core';
import { StepPicker } from '@puzzles/takuzu-core/internal';
import { makeClue, type Clue } from '../clue';
import type { ClueFinder, ClueStart } from '../game-modules';
import { nameLine, rowOf, brokenRuleStatement, brokenSigns } from './lines';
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
    {
      kind: 'mistake',
      area: cellsOfLine(puzzle, line),
      focus: [cell],
      evidence: conflict?.cells,
      signs: brokenSigns(conflict),
    },
    ['checkLine', nameLine(line)],
    conflict
      ? [['wrongPiece', name, kind], brokenRuleStatement(puzzle, conflict)]
      : [['wrongPieceUnseen', name, kind]],
  );
}

function stuckClue(puzzle: Puzzle, { cell, value }: { cell: number; value: Piece }): Clue {
  return makeClue(
    { kind: 'stuck', place: [{ cell, value }] },
    ['nowhereToLook'],
    [['stuck'], ['revealPiece', cellName(cell, puzzle.width), value]],
  );
}

function* stepClues(puzzle: Puzzle, position: Position, start: ClueStart): Generator<Clue, void> {
  const picker = new StepPicker(puzzle, position, start.solution);
  const grid = [...position.grid];
  for (let { near } = start; grid.includes(null);) {
    const step = picker.next(near);
    const clue = step ? stepClue(puzzle, { grid }, step) : stuckClue(puzzle, picker.reveal());
    yield clue;
    picker.apply(clue.place);
    for (const { cell, value } of clue.place) grid[cell] = value as Piece;
    near = clue.focus[0];
  }
}

/** Finds Takuzu's clues. */
export const takuzuClueFinder: ClueFinder<'takuzu'> = {
  identify: ({ width, distinctLines, extraDisc, givens, signs }) =>
    JSON.stringify([
      'takuzu',
      width,
      distinctLines,
      extraDisc,
      givens,
      signs?.map(({ cells, same }) => [cells, same]),
    ]),
  stepClues,
  stepClue,
  mistakeClue,
};
