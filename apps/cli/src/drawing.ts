// Puzzles as the command writes them: drawn as boards for a person, or in a form for a file.
import { format, type Form, type Grid, type Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/hints';
import { moduleFor } from './games';
import { badUsage } from './status';

/** How a board is drawn. */
export interface DrawOptions {
  /** Whether to show the givens in bold and the other entries in cyan. */
  colour?: boolean;
  symbols?: Symbols;
}

/** How a puzzle is written. */
export interface WriteOptions {
  format: Form;
  /** Whether it goes to a terminal, where the form `text` is drawn as a board. */
  terminal: boolean;
}

const EMPTY = '·';
const ROW_NUMBER_WIDTH = 3;
const [BOLD, CYAN, RESET] = ['\x1b[1m', '\x1b[36m', '\x1b[0m'];

/** A board with column letters and row numbers. */
export function drawBoard(
  puzzle: Puzzle,
  grid: Grid,
  { colour, symbols = 'shapes' }: DrawOptions = {},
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
  return draw(puzzle, rows)
    .map(({ row, text }) => (row === undefined ? '' : `${row + 1} `).padStart(ROW_NUMBER_WIDTH) + text)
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
  // A leading comment states the rule, which a drawing does not show.
  return [...(text.match(/^#.*/) ?? []), drawBoard(puzzle, puzzle.givens)].join('\n');
}
