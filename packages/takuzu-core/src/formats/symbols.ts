// Which symbol is a disc, a ring or an empty cell. It goes by how often each occurs, so that a typing error
// is blamed on the rare symbol and never changes the meaning of a common one.
import { badText, byFrequency, checkSides, isEmptyMark, quote, type Row } from '@puzzles/grid/internal';
import type { Piece, Puzzle } from '../puzzle';
import { conflicts } from '../rules';

/** The options of `parse` that decide how a plain grid is read. */
export interface GridOptions {
  empty: string | undefined;
  distinctLines: boolean | undefined;
}

const DISCS = ['1', 'x', 'b', '●', '⚫', '■', '⬛', '◼', '☀', '🌞', '☼'];
const RINGS = [
  '0',
  '2',
  '-1',
  'o',
  'w',
  '○',
  '◯',
  '⚪',
  '□',
  '⬜',
  '◻',
  '⭕',
  '🌙',
  '☾',
  '☽',
  '🌛',
  '🌜',
  '🌑',
  '🌚',
];
/** Letters that are pieces only as a pair, disc first: alone, each is likelier a typing error. */
const LETTER_PAIRS = [
  ['i', 'o'],
  ['s', 'm'],
];
/** The rings that other people use for an empty cell, with 0 as their ring. */
const RINGS_OR_EMPTY = ['2', '-1'];
/** A full grid is about half rings, so a symbol in more than this share of the cells cannot be a piece. */
export const MOST_OF_ONE_KIND = 0.6;

const symbolOf = (cell: string): string => (/^[×✕✖✗❌]$/.test(cell) ? 'x' : cell.toLowerCase());

/** How often each symbol occurs in a grid. */
class Tally {
  /** Each cell's symbol. */
  readonly cells: string[];
  /** The number of cells with a mark that can only mean empty. */
  readonly marks: number;
  /** The symbols that occur and may be a disc or a ring, the commonest first. */
  readonly discs: string[];
  readonly rings: string[];
  private readonly counts: Map<string, number>;

  constructor(rows: readonly Row[]) {
    this.cells = rows.flatMap(({ cells }) => cells.map(symbolOf));
    const filled = this.cells.filter((cell) => !isEmptyMark(cell));
    this.marks = this.cells.length - filled.length;
    this.counts = byFrequency(filled);
    const symbols = [...this.counts.keys()];
    const [first, second] = symbols;
    const [disc, ring] = LETTER_PAIRS.find((pair) => pair.includes(first) && pair.includes(second)) ?? [];
    this.discs = symbols.filter((symbol) => DISCS.includes(symbol) || symbol === disc);
    this.rings = symbols.filter((symbol) => RINGS.includes(symbol) || symbol === ring);
  }

  count(symbol: string): number {
    return this.counts.get(symbol) ?? 0;
  }

  isPiece(symbol: string): boolean {
    return this.discs.includes(symbol) || this.rings.includes(symbol);
  }

  /** Whether a symbol is commoner than the marks. If not, the marks are the empty cells. */
  outnumbersMarks(symbol: string): boolean {
    return this.count(symbol) > this.marks;
  }

  fillsMostCells(symbol: string): boolean {
    return this.count(symbol) > this.cells.length * MOST_OF_ONE_KIND;
  }
}

/** Whether X is an empty cell, and not a disc: the pieces are written with other symbols. */
function isCrossEmpty(tally: Tally): boolean {
  if (!tally.outnumbersMarks('x')) return false;
  if (tally.marks === 0 && tally.fillsMostCells('x')) return true;
  const hasOtherDisc = tally.discs.length > 1;
  const [ring = ''] = tally.rings;
  // X is never the disc when the ring is a digit or W. It usually is when the ring is O, unless it fills most cells.
  if (/\d/.test(ring)) return hasOtherDisc ? tally.marks === 0 || tally.count('1') > 1 : tally.marks === 0;
  return hasOtherDisc && (ring === 'w' || ring === '○' || tally.fillsMostCells('x'));
}

/** Each set of piece symbols that may stand for empty cells here. With more than one, the text is ambiguous. */
function possibleEmpties(tally: Tally, option: string | undefined): string[][] {
  const cross = option === 'x' || isCrossEmpty(tally) ? ['x'] : [];
  const other = RINGS_OR_EMPTY.find((symbol) => tally.count(symbol) > 0);
  if (option !== undefined && option !== 'x' && tally.count(option) > 0) return [[option, ...cross]];
  if (other && tally.outnumbersMarks(other) && tally.outnumbersMarks('0')) {
    return [other, '0'].map((empty) => [empty, ...cross]);
  }
  if (cross.length > 0) return [cross];
  // X and 0 may be the two pieces, with a zero typed for the letter O.
  if (tally.discs.join() === 'x' && /\d/.test(tally.rings[0] ?? '')) return option ? [[]] : [['x'], []];
  const canBeEmpty = other !== undefined && (option === undefined || other === '-1') && tally.marks === 0;
  return [canBeEmpty && tally.fillsMostCells(other) ? [other] : []];
}

/** Each cell's piece, where the commonest symbol of each kind is that kind's. Any other symbol is refused. */
function readPieces(rows: readonly Row[], tally: Tally, empties: readonly string[]): (Piece | null)[] {
  const [disc, ring] = [tally.discs, tally.rings].map((kind) => kind.find((each) => !empties.includes(each)));
  const width = rows[0].cells.length;
  return tally.cells.map((symbol, cell) => {
    if (symbol === disc || symbol === ring) return symbol === disc ? 1 : 0;
    if (isEmptyMark(symbol) || empties.includes(symbol)) return null;
    const { line, cells } = rows[Math.floor(cell / width)];
    const written = quote(cells[cell % width]);
    if (!tally.isPiece(symbol)) throw badText(line, 'notTakuzuCell', written);
    const usual = tally.discs.includes(symbol) ? disc : ring;
    throw badText(line, 'rareSymbol', written, quote(usual?.toUpperCase()));
  });
}

/** Refuses a second mark for empty cells in a grid that lacks a kind of piece: `*` beside `o` is that piece. */
function refuseMarkAsPiece(rows: readonly Row[], { cells, discs, rings }: Tally): void {
  if (discs.length + rings.length !== 1) return;
  const [, mark] = byFrequency(cells.filter(isEmptyMark)).keys();
  if (!mark) return;
  throw badText(rows.find((row) => row.cells.includes(mark))?.line, 'notTakuzuCell', quote(mark));
}

/** Refuses a piece that fills most of a grid with no empty cell. Grids of 1 and 0 are read as they stand. */
function refuseEmptyAsPiece(line: number, tally: Tally, empties: readonly string[]): void {
  const pieces = [...tally.discs, ...tally.rings];
  if (tally.marks > 0 || empties.length > 0 || tally.cells.length <= 9) return;
  const tooCommon = pieces.find((symbol) => tally.fillsMostCells(symbol));
  if (tooCommon && pieces.some((symbol) => !/^[01]$/.test(symbol)))
    throw badText(line, 'tooCommon', quote(tooCommon));
}

/** Whether these are a Takuzu's cells: any other symbols are few, or all on one mistyped line. */
export function hasTakuzuSymbols(rows: readonly Row[]): boolean {
  const tally = new Tally(rows);
  const isForeign = (symbol: string): boolean => !isEmptyMark(symbol) && !tally.isPiece(symbol);
  const foreign = tally.cells.filter(isForeign);
  const pieces = tally.cells.length - tally.marks - foreign.length;
  if (foreign.length * 6 <= pieces) return true;
  // A 2 with higher digits is a Suguru's.
  if (tally.rings[0] === '2' && foreign.every((symbol) => /^\d$/.test(symbol))) return false;
  const faultyRows = rows.filter(({ cells }) => cells.some((cell) => isForeign(symbolOf(cell))));
  return faultyRows.length === 1 && rows.length > 1 && tally.discs.length > 0 && tally.rings.length > 0;
}

/** The puzzle in a rectangle of symbols. */
export function puzzleOfRows(rows: readonly Row[], { empty, distinctLines }: GridOptions): Puzzle {
  const [line, width, height] = [rows[0]?.line, rows[0]?.cells.length ?? 0, rows.length];
  checkSides(width, height, line);
  const tally = new Tally(rows);
  refuseMarkAsPiece(rows, tally);
  const ways = possibleEmpties(tally, empty);
  const readings = ways.map((empties): Puzzle => ({
    game: 'takuzu',
    width,
    height,
    givens: readPieces(rows, tally, empties),
    distinctLines: distinctLines ?? true,
  }));
  if (readings.length === 1) {
    refuseEmptyAsPiece(line, tally, ways[0]);
    return readings[0];
  }
  const [[other]] = ways;
  // Taking every X away breaks no rule, so the rules cannot tell that X is empty.
  if (other === 'x') throw badText(line, 'crossOrEmpty');
  // Keep the readings that break no rule. Equal lines do not count, since the publisher may allow them.
  const legal = readings.filter(
    (puzzle) => conflicts({ ...puzzle, distinctLines: false }, puzzle.givens).length === 0,
  );
  if (legal.length === 1) return legal[0];
  throw badText(line, 'zeroOrOther', other);
}
