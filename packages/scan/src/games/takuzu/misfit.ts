import type { Cell } from '../../marks/cell';
import { sum } from '../../statistics';
import { violationsIn, EMPTY, kindsIn, likeliest, squareOf } from './grouping';
import type { Pieces } from './pieces';

/** What each thing that a Takuzu seldom has adds to the misfit. */
const COST = {
  /** At most, for a mark that reads as a digit above 1. */
  digit: 10,
  /** For a character on its side, which may be any digit. The board is read better when turned. */
  sideways: 6,
  /** For a cell that looks like none of the groups. */
  odd: 2,
  /** For three in a row, or a piece too many in a line. */
  violation: 3,
  /** For each tile where all are of one colour, as a crossword's blocks are. */
  loneColour: 2,
  /** For tiles that alternate. */
  chessboard: 40,
  /** For each line without a clue beyond the allowed share, as where the only marks are those of a caption. */
  bareLine: 5,
  /** For having no clues at all. It falls to nothing at the fewest that a puzzle has. */
  noClues: 30,
};
/** The share of a board's cells that may be odd at no cost, as selected and smudged ones are. */
const ODD_SHARE = 0.06;
/** The share of the rows, or of the columns, that may have no clue at no cost. */
const BARE_SHARE = 0.4;
/** Givens and signs together are at least this share of the cells. */
const FEWEST_CLUES = 0.12;

function digitCostOf({ mark, emptyCost }: Cell): number {
  if (!mark) return 0;
  const { glyphCosts } = mark;
  return Math.min(COST.digit, emptyCost, glyphCosts['0'], glyphCosts['1'], glyphCosts.x, glyphCosts.other);
}

/** Whether nearly all of many pieces of one kind stand on the squares of one colour of a chessboard. */
function hasChequeredKind(groups: readonly number[], columns: number): boolean {
  /** Chance does this on fewer than one board in a thousand. */
  const CHEQUERED = { pieces: 20, share: 0.9 };
  return [1, 2].some((kind) => {
    const squares = groups.flatMap((group, cell) => (group === kind ? [squareOf(cell, columns)] : []));
    const most = Math.max(sum(squares), squares.length - sum(squares));
    return squares.length >= CHEQUERED.pieces && most >= CHEQUERED.share * squares.length;
  });
}

/** How many of these cells hold a character that lies on its side, if most do. Discs and other shapes are not so wide. */
function sidewaysAmong(cells: readonly Cell[]): number {
  /** A digit is at least this much taller than wide. */
  const TALLER = 1.12;
  /** More than this share of the marks must be wide, since one of the two kinds may be a wide shape. */
  const MOST = 0.7;
  const marks = cells.flatMap(({ mark }) => mark ?? []);
  const sideways = marks.filter(({ width, height }) => width > TALLER * height).length;
  return sideways > MOST * Math.max(marks.length, cells.length / 2) ? sideways : 0;
}

/** How many rows and columns have no clue, beyond the share that may. */
function bareLines(clued: readonly number[], columns: number, rows: number): number {
  const beyond = (count: number, lineOf: (cell: number) => number): number =>
    Math.max(0, count - new Set(clued.map(lineOf)).size - BARE_SHARE * count);
  return beyond(columns, (cell) => cell % columns) + beyond(rows, (cell) => Math.floor(cell / columns));
}

/**
 * How badly a board fits Takuzu at all, as a cost.
 * @param signs The two cells of each likely sign.
 */
export function misfitOf(
  pieces: Pieces,
  signs: readonly number[][],
  cells: readonly Cell[],
  columns: number,
): number {
  const groups = likeliest(pieces.costs);
  const placed = [...groups.keys()].filter((cell) => groups[cell] !== EMPTY);
  return (
    sum(cells.map(digitCostOf)) +
    COST.odd * Math.max(0, pieces.odd.length - ODD_SHARE * cells.length) +
    (pieces.tiled && hasChequeredKind(groups, columns) ? COST.chessboard : 0) +
    COST.bareLine * bareLines([...placed, ...signs.flat()], columns, cells.length / columns) +
    (pieces.tiled ? 0 : COST.sideways * sidewaysAmong(placed.map((cell) => cells[cell]))) +
    COST.violation * violationsIn(pieces, columns) +
    (pieces.tiled && kindsIn(pieces) === 1 && signs.length === 0 ? COST.loneColour * placed.length : 0) +
    COST.noClues * Math.max(0, 1 - (placed.length + signs.length) / (FEWEST_CLUES * cells.length))
  );
}
