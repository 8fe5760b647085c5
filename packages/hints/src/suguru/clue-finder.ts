import { cellName } from '@puzzles/grid';
import { regionAround } from '@puzzles/grid/internal';
import { cellsSeenBy, nextUsefulStep, type Grid, type Position, type Puzzle } from '@puzzles/suguru-core';
import { makeClue, type Clue } from '../clue';
import type { ClueFinder } from '../game-modules';
import { nameCells, nameSpan } from '../names';
import { stepClue } from './step-clue';

/** Points out one of the `wrong` cells: if possible, one that can be seen to break a rule. */
function mistakeClue(puzzle: Puzzle, grid: Grid, wrong: number[]): Clue {
  const clashOf = (cell: number): number | undefined =>
    cellsSeenBy(puzzle, cell).find((other) => grid[other] === grid[cell]);
  const cell = wrong.find((each) => clashOf(each) !== undefined) ?? wrong[0];
  const clash = clashOf(cell);
  const area = regionAround(puzzle, cell);
  const name = cellName(cell, puzzle.width);
  const digit = Number(grid[cell]);
  return makeClue(
    { kind: 'mistake', area, focus: [cell], evidence: clash === undefined ? [] : [clash] },
    ['checkRegion', nameSpan(puzzle, area)],
    clash === undefined
      ? [['wrongDigitUnseen', name, digit]]
      : [
          ['wrongDigit', name, digit],
          [area.includes(clash) ? 'repeated' : 'touchingAlike', nameCells(puzzle, [cell, clash]), digit],
        ],
  );
}

/** Points out the first empty cell whose notes lack its true digit. */
function lostNoteClue(puzzle: Puzzle, { grid, notes = [] }: Position, solution: Grid): Clue | null {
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

/** Finds Suguru's clues. */
export const suguruClueFinder: ClueFinder<'suguru'> = {
  identify: ({ width, regions, givens }) => `suguru ${width} ${regions.join()} ${givens.join()}`,
  nextStep: nextUsefulStep,
  stepClue,
  mistakeClue,
  lostNoteClue,
};
