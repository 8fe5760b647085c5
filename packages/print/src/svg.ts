import { conflicts, type Grid, type Puzzle } from '@puzzles/games';
import { cellName, PuzzleError, type Symbols } from '@puzzles/grid';
import { checkOptionNames, symbolsOption } from '@puzzles/grid/internal';
import { boardWeights } from './board-look';
import { drawBoard } from './draw-board';
import { fitHeading, HEADING_LEADING } from './fit-text';
import { puzzleIn, styleOf, type Printable } from './games';
import { messages as english } from './locales/en';
import { text } from './shape';
import { svgDocument } from './svg-markup';
import { titleOption } from './title';

/** What `toSvg` draws besides the puzzle, and how. */
export interface SvgOptions {
  /** Entries to draw, such as the solution. The givens are then told apart by weight and shading. */
  grid?: readonly (number | null)[];
  /** A heading above the board and the picture's accessible name, in any script. At most 300 characters. */
  title?: string;
  /** How Takuzu pieces are drawn. Default: `'shapes'`. */
  symbols?: Symbols;
}

const SIDE = 40;
const PADDING = 4;

/** The viewer chooses the font, so widths can only be estimated; these err on the wide side. */
function estimateWidth(line: string): number {
  let width = 0;
  for (const character of line) {
    if (/[ .,:;!'il]/.test(character)) width += 0.36;
    else if (/[a-ln-vx-z\d]/.test(character)) width += 0.68;
    else if (/[A-LN-VX-Z]|[^\P{Ll}mw]/u.test(character)) width += 0.85;
    else width += 1.15;
  }
  return width;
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

/**
 * Draws one puzzle as a standalone SVG document, black on white, 40 pixels to a cell.
 * The puzzle need not have a solution.
 *
 * @throws PuzzleError `BAD_PUZZLE` or `TOO_LARGE` for the puzzle or grid, `BAD_OPTION` for the rest.
 */
export function toSvg(puzzle: Printable, options: SvgOptions = {}): string {
  checkOptionNames(options, ['grid', 'title', 'symbols']);
  const title = titleOption(options.title);
  const symbols = symbolsOption(options.symbols);
  const checked = puzzleIn(puzzle);
  const grid = options.grid === undefined ? checked.givens : gridOverGivens(checked, options.grid);

  const margin = PADDING + Math.ceil(boardWeights(SIDE).border / 2);
  const width = checked.width * SIDE;
  const { size, lines } = title
    ? fitHeading(title, { width, height: 2 * SIDE, largest: SIDE / 2 }, estimateWidth)
    : { size: 0, lines: [] };
  const baseline = (line: number): number => margin + size + line * size * HEADING_LEADING;
  const heading = lines.map((line, index) =>
    text(line, { x: margin + width / 2, y: baseline(index), size, face: 'semibold', anchor: 'middle' }),
  );
  const top = title ? Math.ceil(baseline(lines.length - 1) + SIDE / 3) : margin;
  const style = styleOf(checked, symbols);
  return svgDocument([...heading, ...drawBoard(checked, grid, { x: margin, y: top, side: SIDE }, { symbols })], {
    width: width + 2 * margin,
    height: top + checked.height * SIDE + margin,
    name: title || `${style.name(english)} ${checked.width}×${checked.height}`,
    description: style.description(english),
  });
}
