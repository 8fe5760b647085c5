import { cellName } from '@puzzles/grid';
import { regionAround } from '@puzzles/grid/internal';
import {
  candidates,
  cellsSeenBy,
  type DeepStep,
  type Grid,
  type Position,
  type Puzzle,
} from '@puzzles/suguru-core';
import { StepPicker } from '@puzzles/suguru-core/internal';
import { makeClue, type Clue, type Placement } from '../clue';
import type { ClueFinder, ClueStart } from '../game-modules';
import { nameCells, nameRegion } from '../names';
import { ClueContext } from './context';
import { restoreStatements, stepClue } from './step-clue';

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
    ['checkRegion', nameRegion(puzzle, area)],
    clash === undefined
      ? [['wrongDigitUnseen', name, digit]]
      : [
          ['wrongDigit', name, digit],
          [area.includes(clash) ? 'repeated' : 'touchingAlike', nameCells(puzzle, [cell, clash]), digit],
        ],
  );
}

/** The context of a position whose notes all count as eliminations. */
function contextOf(puzzle: Puzzle, { grid, notes }: Position): ClueContext {
  const open = candidates(puzzle, grid);
  return new ClueContext(puzzle, grid, (cell) =>
    notes?.[cell].length ? open[cell].filter((digit) => notes[cell].includes(digit)) : open[cell],
  );
}

/**
 * Points out the empty cells whose notes lack their true digit. It puts back all their candidates, since
 * putting back only that digit would give it away.
 */
function lostNoteClue(puzzle: Puzzle, { grid, notes = [] }: Position, solution: Grid): Clue | null {
  const lost = [...notes.keys()].filter(
    (cell) => grid[cell] === null && notes[cell].length > 0 && !notes[cell].includes(Number(solution[cell])),
  );
  if (lost.length === 0) return null;
  const context = contextOf(puzzle, { grid });
  const restore = lost.flatMap((cell) =>
    context.candidatesOf(cell).flatMap((value) => (notes[cell].includes(value) ? [] : { cell, value })),
  );
  return makeClue(
    { kind: 'lost-note', area: context.regionAround(lost[0]), restore },
    ['checkNotes', context.regionName(lost[0])],
    restoreStatements(context, restore),
  );
}

/** Gives a digit away. */
export function stuckClue(context: ClueContext, digit: Placement): Clue {
  const reveal = ['revealDigit', context.name(digit.cell), digit.value] as const;
  return makeClue({ kind: 'stuck', place: [digit] }, ['nowhereToLook'], [['stuck'], [...reveal]]);
}

function* stepClues(puzzle: Puzzle, position: Position, start: ClueStart): Generator<Clue, void> {
  const picker = new StepPicker(puzzle, position, start.solution);
  const context = new ClueContext(puzzle, position.grid, (cell) => picker.candidatesOf(cell));
  for (let { near, firstNumber: number } = start; context.grid.includes(null); number++) {
    const picked = picker.next(near);
    const clue = picked ? stepClue(context, picked) : stuckClue(context, picker.reveal());
    yield clue;
    picker.apply(clue);
    context.apply(clue, number);
    near = clue.focus[0];
  }
}

function clueOfStep(puzzle: Puzzle, position: Position, step: DeepStep): Clue {
  return stepClue(contextOf(puzzle, position), { step, alsoPointing: [], reliesOn: [], restore: [] });
}

/** Finds Suguru's clues. */
export const suguruClueFinder: ClueFinder<'suguru'> = {
  identify: ({ width, regions, givens }) => `suguru ${width} ${regions.join()} ${givens.join()}`,
  stepClues,
  stepClue: clueOfStep,
  mistakeClue,
  lostNoteClue,
};
