import { cellsOfLine } from '@puzzles/grid/internal';
import type { DeepStep, Grid, Position, Puzzle, Step, WhatIfStep } from '@puzzles/takuzu-core';
import { cellsOf, makeClue, type Clue } from '../clue';
import { nameCells } from '../names';
import type { Argument } from './argument';
import { argueCompletion, argueTwinLines } from './finish-line';
import { nameLine, shareOf } from './lines';
import { argueSignStep } from './signs';
import { supposeInLine, whatIfClue } from './what-if';

function argue(puzzle: Puzzle, grid: Grid, step: Exclude<Step, WhatIfStep>): Argument {
  const { place, line } = step;
  const placed = nameCells(puzzle, cellsOf(place));
  switch (step.technique) {
    case 'pair':
      return {
        place,
        evidence: step.cells,
        reasons: [['pair', nameCells(puzzle, step.cells), step.kind, placed]],
      };
    case 'gap':
      return {
        place,
        evidence: step.cells,
        reasons: [['gap', nameCells(puzzle, step.cells), step.kind, placed[0]]],
      };
    case 'sign': {
      const argument = argueSignStep(puzzle, step, place);
      return { ...argument, reasons: [['signMeans', step.signs[0].same], ...argument.reasons] };
    }
    case 'equal-pair':
      return argueSignStep(puzzle, step, place);
    case 'count':
      return {
        place,
        evidence: step.cells,
        reasons: [['fullShare', nameLine(line), step.kind, shareOf(puzzle, line, step.kind), placed]],
      };
    case 'twin-lines':
      return argueTwinLines(puzzle, grid, step);
    default:
      return argueCompletion(puzzle, grid, step);
  }
}

/** The reasoning behind a Takuzu step. */
export function stepClue(puzzle: Puzzle, { grid }: Position, step: DeepStep): Clue {
  if ('suppose' in step) return whatIfClue(puzzle, grid, step);
  const { technique, line } = step;
  const { reasons, compares, triesEveryWay, ...shown } = argue(puzzle, grid, step);
  const supposed = triesEveryWay && shown.signs && supposeInLine(puzzle, grid, step);
  if (supposed) return supposed;
  const [look, count] = shown.signs
    ? (['lookAtSigns', 'countWithSigns'] as const)
    : (['lookAlong', 'countAlong'] as const);
  const nudge = 'twins' in step || technique === 'count' ? count : look;
  return makeClue(
    { kind: 'step', technique, area: cellsOfLine(puzzle, line), ...shown },
    [compares ? 'compareLine' : nudge, nameLine(line)],
    reasons,
  );
}
