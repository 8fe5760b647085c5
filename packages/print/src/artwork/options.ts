import { conflicts, type Grid, type Puzzle } from '@puzzles/games';
import { cellName, PuzzleError, type Locale, type Symbols } from '@puzzles/grid';
import { checkOptionNames, choiceOption, localeOption, quote, symbolsOption } from '@puzzles/grid/internal';
import type { Hint } from '@puzzles/hints';
import { HAIRLINE } from '../board/look';
import { puzzleIn, styleOf, type Printable } from '../games';
import { titleOption } from '../text/title';
import { hintOption } from './hint-option';

/** What `toSvg` and `toPdf` draw besides the puzzle, and how. */
export interface SvgOptions {
  /** Entries to draw, such as the solution. The givens are then told apart by weight and shading. */
  grid?: readonly (number | null)[];
  /**
   * The picture's accessible name, in any script. At most 300 characters. It is also a heading above the board,
   * unless the picture is `cropped` or has `outlines`.
   */
  title?: string;
  /** The language of the description, and of the name without a `title`, as a tag such as `'pt-BR'`. Default: `'en'`. */
  locale?: string;
  /** How Takuzu pieces are drawn. Default: `'shapes'`. */
  symbols?: Symbols;
  /** Whether characters are drawn as outlines, so that the file needs no font. Default: `false`. */
  outlines?: boolean;
  /** Whether the picture ends at the outer edge of the frame, or of the coordinates. Default: `false`. */
  cropped?: boolean;
  /** The width of the whole picture in millimetres, from 10 to 1,000. */
  widthMm?: number;
  /** Of the lines between cells, in points from 0.1 to 10. By default it suits the size of the cells. */
  lineWeight?: number;
  /** Of the frame and region borders, in points from 0.25 to 20. By default it suits the cells and their lines. */
  borderWeight?: number;
  /** Whether lines are black and givens unshaded, in place of grey, which newsprint breaks into dots. Default: `false`. */
  blackLines?: boolean;
  /** Whether column letters and row numbers stand outside the frame. Default: `false`. */
  coordinates?: boolean;
  /** A hint of `@puzzles/hints` to mark on the board. Give the position that it was found for as `grid`. */
  hint?: Hint;
}

type Measurement = 'widthMm' | 'lineWeight' | 'borderWeight';

/** A puzzle and the options of its picture, checked and with their defaults. */
export interface ArtworkSettings
  extends Required<Omit<SvgOptions, Measurement | 'hint' | 'grid'>>, Pick<SvgOptions, Measurement | 'hint'> {
  puzzle: Puzzle;
  grid: Grid;
  locale: Locale;
}

const NAMES: readonly (keyof SvgOptions)[] = [
  'grid',
  'title',
  'locale',
  'symbols',
  'outlines',
  'cropped',
  'widthMm',
  'lineWeight',
  'borderWeight',
  'blackLines',
  'coordinates',
  'hint',
];

const RANGES: Record<Measurement, { min: number; max: number; unit: string }> = {
  widthMm: { min: 10, max: 1000, unit: 'millimetres' },
  lineWeight: { min: 0.1, max: 10, unit: 'points' },
  borderWeight: { min: HAIRLINE, max: 20, unit: 'points' },
};

function measurementOption(name: Measurement, value: unknown): number | undefined {
  const { min, max, unit } = RANGES[name];
  if (value === undefined || (typeof value === 'number' && value >= min && value <= max)) return value;
  throw new PuzzleError(
    'BAD_OPTION',
    `${name} must be a number of ${unit} from ${min} to ${max}, not ${quote(value)}.`,
  );
}

function switchOption(name: keyof SvgOptions, value: unknown = false): boolean {
  return choiceOption(name, value, [true, false]);
}

/** The grid with any givens that it leaves out. One that contradicts a given is refused. */
function gridOverGivens(puzzle: Puzzle, grid: Grid): Grid {
  // This is called only to refuse a grid that does not fit the board. One that breaks a rule may be drawn.
  conflicts(puzzle, grid);
  return puzzle.givens.map((given, cell) => {
    if (given === null || grid[cell] === null || grid[cell] === given) return given ?? grid[cell];
    const name = cellName(cell, puzzle.width);
    throw new PuzzleError('BAD_PUZZLE', `${name} in grid is ${grid[cell]}, but its given is ${given}.`);
  });
}

/** Checks the arguments of `toSvg` or `toPdf`. */
export function readArtwork(item: Printable, options: SvgOptions): ArtworkSettings {
  checkOptionNames(options, NAMES);
  const title = titleOption(options.title);
  const symbols = symbolsOption(options.symbols);
  const lineWeight = measurementOption('lineWeight', options.lineWeight);
  const borderWeight = measurementOption('borderWeight', options.borderWeight);
  if (lineWeight && borderWeight && borderWeight < lineWeight) {
    throw new PuzzleError(
      'BAD_OPTION',
      `borderWeight must be at least lineWeight, which is ${lineWeight}, not ${borderWeight}.`,
    );
  }
  const puzzle = puzzleIn(item);
  return {
    puzzle,
    grid: options.grid === undefined ? puzzle.givens : gridOverGivens(puzzle, options.grid),
    title,
    locale: localeOption(options.locale),
    symbols,
    outlines: switchOption('outlines', options.outlines),
    cropped: switchOption('cropped', options.cropped),
    widthMm: measurementOption('widthMm', options.widthMm),
    lineWeight,
    borderWeight,
    blackLines: switchOption('blackLines', options.blackLines),
    coordinates: switchOption('coordinates', options.coordinates),
    hint: options.hint === undefined ? undefined : hintOption(options.hint, puzzle, styleOf(puzzle, symbols)),
  };
}
