// Regions as lists of borders, and givens as runs: the parts that drawings, Seismic IDs and puzz.link share.
import { badText, checkSides, connectRegions } from '@puzzles/grid/internal';
import type { Grid, Puzzle } from '../puzzle';
import { checkRegionSizes } from './rows';

/** For each inner side of a cell, in reading order, whether it is a border. */
export interface Borders {
  /** Between left and right neighbours. */
  across: boolean[];
  /** Between upper and lower neighbours. */
  down: boolean[];
}

/** A board's size, and how many inner sides it has of each kind. */
export interface Dimensions {
  width: number;
  height: number;
  across: number;
  down: number;
}

/** The dimensions of a board of this size. A size beyond the limits is refused. */
export function checkedDimensions(width: number, height: number): Dimensions {
  checkSides(width, height);
  return { width, height, across: (width - 1) * height, down: width * (height - 1) };
}

/** Where a puzzle's borders are. */
export function bordersOf({ width, regions }: Puzzle): Borders {
  return {
    across: regions.flatMap((region, cell) =>
      (cell + 1) % width === 0 ? [] : [region !== regions[cell + 1]],
    ),
    down: regions.slice(width).map((region, above) => region !== regions[above]),
  };
}

/** The regions that these borders enclose. */
export function regionsWithin({ width, height }: Dimensions, { across, down }: Borders): number[] {
  return connectRegions(width, height, (cell, other) =>
    other === cell + 1 ? !across[cell - Math.floor(cell / width)] : !down[cell],
  );
}

/** The puzzle that the borders and givens in an ID of this program make. */
export function puzzleWithin(dimensions: Dimensions, sides: Borders, givens: Grid, program: string): Puzzle {
  const { width, height } = dimensions;
  if (givens.length !== width * height) {
    const mismatch = givens.length < width * height ? 'short' : 'long';
    const detail = `The list of givens is too ${mismatch} for ${width}×${height} cells.`;
    throw badText(undefined, 'damagedId', program, detail);
  }
  if (givens.includes(0)) throw badText(undefined, 'notGiven', '0');
  const puzzle: Puzzle = { game: 'suguru', width, height, regions: regionsWithin(dimensions, sides), givens };
  checkRegionSizes(puzzle);
  return puzzle;
}

/** Givens as digits, with each run of empty cells as a letter: the first of `letters` is one cell. */
export function writeRuns(givens: Grid, letters: string): string {
  return givens
    .map((given) => given ?? '.')
    .join('')
    .replace(new RegExp(`\\.{1,${letters.length}}`, 'g'), (run) => letters[run.length - 1]);
}

/** The cells that one character stands for: a run of empty ones, or a given as a hexadecimal digit. */
export function readRun(character: string, letters: string): Grid {
  const length = letters.indexOf(character) + 1;
  return length > 0 ? new Array<null>(length).fill(null) : [parseInt(character, 16)];
}
