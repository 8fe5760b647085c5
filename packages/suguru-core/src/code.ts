import { PuzzleError } from '@puzzles/grid';
import {
  cellsByRegion,
  connectRegions,
  MAX_REGION_SIZE,
  numberOfCode,
  readCode,
  sideFields,
  signPlaces,
  takeSides,
  writeCode,
} from '@puzzles/grid/internal';
import { checkPuzzle, type Puzzle } from './puzzle';

// Version 1 holds: width, height; for each cell, whether it shares its region with the cell to its right
// and with the cell below; for each cell, whether it is given, and if so its digit.

/** A short code of the whole puzzle, made of letters and digits. Every later release will read it. */
export function encode(puzzle: Puzzle): string {
  checkPuzzle(puzzle);
  const { regions, givens } = puzzle;
  const regionCells = cellsByRegion(regions);
  const fields = sideFields(puzzle);
  for (const [a, b] of signPlaces(puzzle)) fields.push([Number(regions[a] === regions[b]), 2]);
  givens.forEach((given, cell) => {
    fields.push([Number(given !== null), 2]);
    if (given !== null) fields.push([given - 1, regionCells[regions[cell]].length]);
  });
  return writeCode('suguru', fields);
}

/** The puzzle in a code. A cut or mistyped code is `BAD_CODE`; one from a later release is `NEWER_VERSION`. */
export function decode(code: string): Puzzle {
  const reader = readCode('suguru', code);
  const { width, height } = takeSides(reader);
  const pairs = signPlaces({ width, height });
  const joined = new Set(pairs.filter(() => reader.take(2) === 1).map(String));
  const isJoined = (a: number, b: number): boolean => joined.has(`${a},${b}`);
  const regions = connectRegions(width, height, isJoined);
  const regionCells = cellsByRegion(regions);
  if (
    regionCells.some((cells) => cells.length > MAX_REGION_SIZE) ||
    pairs.some(([a, b]) => regions[a] === regions[b] && !isJoined(a, b))
  ) {
    throw new PuzzleError('BAD_CODE', 'This puzzle code is damaged: its borders do not make regions.');
  }
  const givens = regions.map((region) =>
    reader.take(2) ? 1 + reader.take(regionCells[region].length) : null,
  );
  reader.finish();
  return { game: 'suguru', width, height, regions, givens };
}

/** A six-digit number to show, which depends on the puzzle alone. Different puzzles may share one. */
export function puzzleNumber(puzzle: Puzzle): number {
  return numberOfCode(encode(puzzle));
}
