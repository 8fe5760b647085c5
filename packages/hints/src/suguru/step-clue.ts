import { cellName } from '@puzzles/grid';
import { regionAround } from '@puzzles/grid/internal';
import type { Grid, Position, Puzzle, SingleStep, Step, WhatIfStep } from '@puzzles/suguru-core';
import { cellsOf, makeClue, type Clue } from '../clue';
import { nameCells, nameSpan } from '../names';
import type { Statement } from '../wording';
import { argueOnlyDigit, arguePlaces, type Argument } from './singles';
import { whatIfClue } from './what-if';

type Nudge =
  'lookAtRegion' | 'lookForPlace' | 'lookForCell' | 'lookAtEdges' | 'compareInside' | 'compareAround';

function argueSingle(puzzle: Puzzle, grid: Grid, area: number[], step: SingleStep): [Nudge, Argument] {
  const [{ cell, value }] = step.place;
  const name = cellName(cell, puzzle.width);
  if (area.every((other) => other === cell || grid[other] !== null)) {
    const reason: Statement = area.length === 1 ? ['loneCell', name] : ['lastCell', name, value];
    return ['lookAtRegion', { evidence: area, reasons: [reason] }];
  }
  if (step.technique === 'naked-single')
    return ['lookForCell', argueOnlyDigit(puzzle, grid, { cell, value })];
  const { evidence, reasons } = arguePlaces(puzzle, grid, value, [cell]);
  return ['lookForPlace', { evidence, reasons: [...reasons, ['onlyPlace', name, value]] }];
}

function argueElimination(
  puzzle: Puzzle,
  grid: Grid,
  area: number[],
  step: Exclude<Step, SingleStep | WhatIfStep>,
): [Nudge, Argument] {
  const cells = nameCells(puzzle, step.cells);
  const struckCells = nameCells(puzzle, cellsOf(step.eliminate));
  if (step.technique === 'pointing') {
    const { evidence, reasons } = arguePlaces(puzzle, grid, step.digit, step.cells);
    return ['lookAtEdges', { evidence, reasons: [...reasons, ['pointing', step.digit, cells, struckCells]] }];
  }
  const lost = [...new Set(step.eliminate.map(({ value }) => value))].sort((a, b) => a - b);
  const because = (reason: Statement): Argument => ({
    evidence: step.cells,
    reasons: [reason, ['soNot', struckCells, lost]],
  });
  switch (step.technique) {
    case 'naked-pair':
    case 'naked-triple':
      return ['compareInside', because(['nakedSubset', cells, step.digits])];
    case 'hidden-pair':
    case 'hidden-triple':
      return ['compareInside', because(['hiddenSubset', nameSpan(puzzle, area), cells, step.digits])];
    default:
      return ['compareAround', because(['touchingSubset', cells, step.digits, struckCells])];
  }
}

/** The reasoning behind a Suguru step. */
export function stepClue(puzzle: Puzzle, position: Position, step: Step): Clue {
  if (step.technique === 'what-if') return whatIfClue(puzzle, position, step);
  const { technique, place, eliminate } = step;
  const area = regionAround(puzzle, 'cells' in step ? step.cells[0] : place[0].cell);
  const [nudge, { evidence, reasons }] =
    'cells' in step
      ? argueElimination(puzzle, position.grid, area, step)
      : argueSingle(puzzle, position.grid, area, step);
  return makeClue(
    { kind: 'step', technique, area, evidence, place, eliminate },
    [nudge, nameSpan(puzzle, area)],
    reasons,
  );
}
