import { cellName, GENERATED_SIDES, PuzzleError, type CommonGenerateOptions } from '@puzzles/grid';
import { quote, regionsOfLabels } from '@puzzles/grid/internal';
import { checkPuzzle } from '../../puzzle';
import type { Layout } from './filler';

const { min, max } = GENERATED_SIDES;

function isSide(side: number): boolean {
  return Number.isInteger(side) && side >= min && side <= max;
}

function checkLabels(labels: unknown): asserts labels is readonly (number | string)[] {
  if (!Array.isArray(labels)) {
    throw new PuzzleError(
      'BAD_OPTION',
      `regions must be an array with a label for each cell, not ${quote(labels)}.`,
    );
  }
  if (labels.length > max * max) {
    throw new PuzzleError('TOO_LARGE', `regions has ${labels.length} cells, and the limit is ${max}×${max}.`);
  }
  const bad = labels.findIndex((label) => typeof label !== 'string' && !Number.isFinite(label));
  if (bad < 0) return;
  throw new PuzzleError(
    'BAD_OPTION',
    `regions[${bad}] must be a number or a string, not ${quote(labels[bad])}.`,
  );
}

/** The first cell that is cut off from an earlier one with its label, or -1. */
function firstCutOff(labels: readonly unknown[], width: number): number {
  const regions = regionsOfLabels(width, labels);
  return labels.findIndex((label, cell) => regions[labels.indexOf(label)] !== regions[cell]);
}

/** The side of a square, if no other shape of as many cells keeps the regions whole. */
function squareSide(labels: readonly unknown[]): number {
  const widths = [...Array(max + 1).keys()].filter((width) => isSide(width) && isSide(labels.length / width));
  const whole = widths.filter((width) => firstCutOff(labels, width) < 0);
  const side = Math.sqrt(labels.length);
  if (isSide(side) && whole.every((width) => width === side)) return side;
  throw new PuzzleError(
    'BAD_OPTION',
    `Give the width and height of regions, each from ${min} to ${max}. Its ${labels.length} cells do not tell them.`,
  );
}

/** The layout that the option `regions` draws. The other options must have been checked. */
export function readLayout(labels: unknown, options: CommonGenerateOptions): Layout {
  checkLabels(labels);
  const { size, width: columns = size, height: rows = size } = options;
  const width = columns ?? (rows ? labels.length / rows : squareSide(labels));
  const height = rows ?? labels.length / width;
  if (!isSide(width) || !isSide(height) || width * height !== labels.length) {
    const board =
      columns && rows
        ? `of ${columns}×${rows}`
        : `with a side of ${columns ?? rows} and another from ${min} to ${max}`;
    throw new PuzzleError(
      'BAD_OPTION',
      `regions has ${labels.length} cells, which do not make a board ${board}.`,
    );
  }
  const cutOff = firstCutOff(labels, width);
  if (cutOff >= 0) {
    const [cell, first] = [cutOff, labels.indexOf(labels[cutOff])].map((each) => cellName(each, width));
    throw new PuzzleError(
      'BAD_PUZZLE',
      `Region ${quote(labels[cutOff])} is in pieces: ${cell} is cut off from ${first}.`,
    );
  }
  const regions = regionsOfLabels(width, labels);
  checkPuzzle({ game: 'suguru', width, height, regions, givens: regions.map(() => null) });
  return { width, height, regions };
}
