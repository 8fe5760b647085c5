import { cellsOfLine } from '@puzzles/grid/internal';
import type { DeepStep, Grid, Position, Puzzle, Step, WhatIfStep } from '@puzzles/takuzu-core';
import { cellsOf, makeClue, type Clue } from '../clue';
import { nameCells } from '../names';
import { argueCompletion, argueTwinLines, type Argument } from './finish-line';
import { nameLine, shareOf } from './lines';
import { whatIfClue } from './what-if';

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
    case 'count':
      return {
        place,
        evidence: step.cells,
        reasons: [['fullShare', nameLine(line), step.kind, shareOf(puzzle, line), placed]],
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
  const { place, evidence, reasons, compares } = argue(puzzle, grid, step);
  const nudge = technique === 'pair' || technique === 'gap' ? 'lookAlong' : 'countAlong';
  return makeClue(
    { kind: 'step', technique, area: cellsOfLine(puzzle, line), evidence, place },
    [compares ? 'compareLine' : nudge, nameLine(line)],
    reasons,
  );
}
