import { cellName } from '@puzzles/grid';
import { atLine, badText, quote, type Row, type TextLine } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { puzzleOfRows } from './rows';
import { checkedDimensions, regionsWithin, bordersOf, type Borders } from './borders';

const WIDEST_LINE = 1000;

const isEdge = ({ text }: TextLine): boolean => /^\+-[-+]*\+$/.test(text.trim());

/** Whether the text has the top edge of a drawn board. */
export function isDrawing(lines: readonly TextLine[]): boolean {
  return lines.some(isEdge);
}

/** The lines from the top edge to the bottom one, each without what stands left of the board. */
function boardLines(lines: readonly TextLine[]): TextLine[] {
  const top = lines.findIndex(isEdge);
  const framed = ({ text }: TextLine): boolean => /^\s*(\d+\s*)?[+|]/.test(text);
  const stray = lines.slice(0, top).find(framed);
  if (stray)
    throw badText(stray.line, 'drawing', 'The drawing must start with its top edge, such as "+---+---+".');
  return lines.slice(top, lines.findLastIndex(framed) + 1).map((line) => {
    if (!framed(line))
      throw badText(line.line, 'drawing', 'Every line of the drawing starts with "+" or "|".');
    return { ...line, text: line.text.slice(line.text.search(/[+|]/)).trimEnd() };
  });
}

/** The positions in a line at which cells meet. */
function cornersOf(board: readonly TextLine[]): number[] {
  const [{ text: top, line: topLine }] = board;
  if (top.length > WIDEST_LINE) throw badText(topLine, 'tooManyRows');
  const uneven = board.find(({ text }) => text.length !== top.length || !/[+|]$/.test(text));
  if (uneven)
    throw badText(uneven.line, 'drawing', 'This line does not end on the right edge of the drawing.');
  const cornersIn = (lines: readonly TextLine[]): number[] =>
    [...top].flatMap((_, at) => (lines.some(({ text }) => text[at] === '+') ? [at] : []));
  // Box-drawing characters leave out the corners along a straight border, so the top edge may lack some.
  const all = cornersIn(board);
  const corners = all.every((at, column) => at === column * all[1]) ? all : cornersIn([board[0]]);
  atLine(topLine, () => checkedDimensions(corners.length - 1, Math.floor(board.length / 2)));
  return corners;
}

function readCells({ line, text }: TextLine, corners: readonly number[], sides: Borders): Row {
  if (!text.startsWith('|'))
    throw badText(line, 'drawing', 'A row of cells, starting with "|", belongs here.');
  for (const at of corners.slice(1, -1)) {
    if (text[at] !== '|' && text[at] !== ' ') {
      throw badText(
        line,
        'drawing',
        `${quote(text[at])} stands under a corner, where only "|" or a space can.`,
      );
    }
    sides.across.push(text[at] === '|');
  }
  return { line, cells: corners.slice(1).map((at, column) => text.slice(corners[column] + 1, at).trim()) };
}

function readBorders({ line, text }: TextLine, corners: readonly number[]): boolean[] {
  return corners.slice(1).map((at, column) => {
    const side = text.slice(corners[column] + 1, at);
    if (/^(-+| +)$/.test(side) && /[-+| ]/.test(text[at])) return side.startsWith('-');
    throw badText(
      line,
      'drawing',
      `Between two corners goes a border of dashes or only spaces, not ${quote(side)}.`,
    );
  });
}

/** A border with one region on both sides means that another is missing, so the regions cannot be trusted. */
function checkBorders(puzzle: Puzzle, drawn: Borders, rows: readonly Row[]): void {
  const { width } = puzzle;
  const real = bordersOf(puzzle);
  const across = drawn.across.findIndex((border, side) => border !== real.across[side]);
  const down = drawn.down.findIndex((border, side) => border !== real.down[side]);
  if (across < 0 && down < 0) return;
  const cell = across < 0 ? down : across + Math.floor(across / (width - 1));
  const other = cell + (across < 0 ? width : 1);
  throw badText(
    rows[Math.floor(cell / width)].line,
    'looseBorder',
    cellName(cell, width),
    cellName(other, width),
  );
}

/** Reads a board drawn with `+`, `-` and `|`. */
export function readDrawing(lines: readonly TextLine[]): Puzzle {
  const board = boardLines(lines);
  const corners = cornersOf(board);
  const bottom = board[board.length - 1];
  const sides: Borders = { across: [], down: [] };
  const rows: Row[] = [];
  for (let index = 1; index < board.length; index += 2) {
    rows.push(readCells(board[index], corners, sides));
    if (index + 2 < board.length) sides.down.push(...readBorders(board[index + 1], corners));
  }
  if (!isEdge(bottom))
    throw badText(bottom.line, 'drawing', 'The drawing ends here without its bottom edge.');
  const regions = regionsWithin(checkedDimensions(corners.length - 1, rows.length), sides);
  // A 0 in a table with every border drawn suggests a Takuzu.
  const zeroRow = rows.find(({ cells }) => cells.includes('0'));
  if (zeroRow && new Set(regions).size === regions.length) {
    throw badText(zeroRow.line, 'drawing', 'This table has a border on every side, so it shows no regions.');
  }
  const puzzle = puzzleOfRows(rows, regions);
  checkBorders(puzzle, sides, rows);
  return puzzle;
}

/** The puzzle drawn with `+`, `-` and `|`. */
export function writeDrawing({ width, height, regions, givens }: Puzzle): string {
  const lines: string[] = [];
  for (let row = 0; row <= height; row++) {
    const cells = Array.from({ length: width }, (_, column) => row * width + column);
    lines.push(
      `+${cells.map((cell) => (regions[cell] === regions[cell - width] ? '   +' : '---+')).join('')}`,
    );
    if (row === height) break;
    const left = (cell: number): string =>
      cell % width > 0 && regions[cell] === regions[cell - 1] ? ' ' : '|';
    lines.push(`${cells.map((cell) => `${left(cell)} ${givens[cell] ?? '.'} `).join('')}|`);
  }
  return lines.join('\n');
}
