// Puzzles as the command writes them: drawn as boards for a person, or in a form for a file.
import { format, type Form, type Grid, type Puzzle, type Sign } from '@puzzles/games';
import type { Symbols } from '@puzzles/hints';
import { moduleFor } from '../games';
import { badUsage } from '../status';

/** How a board is drawn. */
export interface DrawOptions {
  /** Whether to show the givens in bold and the other entries in cyan. */
  colour?: boolean;
  symbols?: Symbols;
  /** The signs to light up, in colour. */
  lit?: readonly Sign[];
}

/** How a puzzle is written. */
export interface WriteOptions {
  format: Form;
  /** Whether it goes to a terminal, where the form `text` is drawn as a board. */
  terminal: boolean;
}

const EMPTY = '·';
const ROW_NUMBER_WIDTH = 3;
const [BOLD, CYAN, INVERSE, RESET] = ['\x1b[1m', '\x1b[36m', '\x1b[7m', '\x1b[0m'];

/** A board with column letters and row numbers. */
export function drawBoard(
  puzzle: Puzzle,
  grid: Grid,
  { colour, symbols = 'shapes', lit = [] }: DrawOptions = {},
): string {
  const { width, height, givens } = puzzle;
  const { glyph, draw } = moduleFor(puzzle);
  const glyphs = grid.map((value, cell) => {
    if (value === null) return EMPTY;
    return colour
      ? (givens[cell] === null ? CYAN : BOLD) + glyph(value, symbols) + RESET
      : glyph(value, symbols);
  });
  const rows = Array.from({ length: height }, (_, row) => glyphs.slice(row * width, (row + 1) * width));
  const litPlaces = new Set(lit.map(({ cells }) => cells.join()));
  function signGlyph({ cells, same }: Sign): string {
    const sign = same ? '=' : '×';
    return colour && litPlaces.has(cells.join()) ? INVERSE + sign + RESET : sign;
  }
  return draw(puzzle, rows, signGlyph)
    .map(({ row, text }) => (row === undefined ? '' : `${row + 1} `).padStart(ROW_NUMBER_WIDTH) + text)
    .map((line) => line.trimEnd())
    .join('\n');
}

/** A puzzle in the form asked for. In JSON it stands under `puzzle`, with `facts` beside it. */
export function writePuzzle(
  puzzle: Puzzle,
  { format: form, terminal }: WriteOptions,
  facts: object = {},
): string {
  const { forms } = moduleFor(puzzle);
  if (!forms.includes(form)) {
    throw badUsage(`A ${puzzle.game} cannot be written as ${form}. Use one of ${forms.join(', ')}.`);
  }
  if (form === 'json') return JSON.stringify({ puzzle, ...facts });
  const text = format(puzzle, form);
  if (form !== 'text' || !terminal) return text;
  // Comments state the rules, which a drawing does not show.
  return [...(text.match(/^#.*/gm) ?? []), drawBoard(puzzle, puzzle.givens)].join('\n');
}
