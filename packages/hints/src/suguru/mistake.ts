import { cellName } from '@puzzles/grid';
import { cellsSeenBy, type Grid, type Position, type Puzzle } from '@puzzles/suguru-core';
import { makeClue, type Clue } from '../clue';
import { nameCells, nameSpan } from '../names';
import { regionAround } from './regions';

/** Points out one of the `wrong` cells: if possible, one that can be seen to break a rule. */
export function mistakeClue(puzzle: Puzzle, grid: Grid, wrong: number[]): Clue {
  const rivalOf = (cell: number): number | undefined =>
    cellsSeenBy(puzzle, cell).find((other) => grid[other] === grid[cell]);
  const cell = wrong.find((each) => rivalOf(each) !== undefined) ?? wrong[0];
  const rival = rivalOf(cell);
  const area = regionAround(puzzle, cell);
  const name = cellName(cell, puzzle.width);
  const digit = Number(grid[cell]);
  return makeClue(
    { kind: 'mistake', area, focus: [cell], evidence: rival === undefined ? [] : [rival] },
    ['checkRegion', nameSpan(puzzle, area)],
    rival === undefined
      ? [['wrongDigitUnseen', name, digit]]
      : [
          ['wrongDigit', name, digit],
          [area.includes(rival) ? 'repeated' : 'touchingAlike', nameCells(puzzle, [cell, rival]), digit],
        ],
  );
}

/** Points out the first empty cell whose notes lack its true digit. */
export function lostNoteClue(puzzle: Puzzle, { grid, notes = [] }: Position, solution: Grid): Clue | null {
  const cell = notes.findIndex(
    (digits, at) => grid[at] === null && digits.length > 0 && !digits.includes(Number(solution[at])),
  );
  if (cell < 0) return null;
  const area = regionAround(puzzle, cell);
  const value = Number(solution[cell]);
  return makeClue(
    { kind: 'lost-note', area, restore: [{ cell, value }] },
    ['checkNotes', nameSpan(puzzle, area)],
    [['lostNote', cellName(cell, puzzle.width), value]],
  );
}
