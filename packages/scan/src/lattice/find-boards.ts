import { distance } from '../image/perspective';
import type { Pyramid } from '../image/pyramid';
import type { Point } from '../picture';
import { AXES, FEWEST_CELLS, hasBoardSize, BOUNDARIES, sidesOnBoundary, type Block } from './block';
import { ROUND, SQUARE } from './cell-shape';
import { grown } from './grow';
import { cellSizeOf, cornersOf, type Lattice } from './lattice';
import { LineFinder } from './line-finder';
import { blockOf, findStartCells, type StartCell } from './start-cells';
import { looksLikeBoard, usualShare } from './support';
import { Survey } from './survey';

/** Start cells are looked for at about this many pixels first, and then at a half and at twice the side. */
const SEARCH_PIXELS = 1_200_000;
/** The budget for each of those sizes: how many sides of cells are examined, and how many start cells are grown. */
const MOST_SIDES = 4000;
const MOST_START_CELLS = 60;
/** Once a clear board is found, each further start cell counts for this many, since it is seldom a better one. */
const AFTER_A_BOARD = 4;

/** A board whose clearness is below this may include something else, so it is grown again from a few more start cells. */
const ENOUGH_CLEARNESS = 0.88;
const MOST_TRIES = 3;
/** In pixels. No digit can be read in a smaller cell. */
const SMALLEST_CELL = 12;
/** A start cell is measured inside its lines, so it may be a little smaller than that. */
const SMALLEST_START_CELL = 0.8 * SMALLEST_CELL;
/** A copy of the picture with a shorter side than this, in pixels, is not searched. */
const SMALLEST_SEARCHED_SIDE = 8 * FEWEST_CELLS;
/** A start cell's size as a share of an earlier trial's. Between `smaller` and `larger` they count as the same. */
const CELL_RATIO = { farSmaller: 0.42, smaller: 0.65, larger: 1.4 };
/** Two lattices are the same if their corners are within this share of a cell. */
const SAME_PLACE = 1 / 8;

/** A block of cells that may be a board. */
export interface FoundBoard {
  survey: Survey;
  block: Block;
  lattice: Lattice;
  /** How fully its lines and its outline show, from 0 to 1. */
  clearness: number;
}

/** The result of growing one start cell. `board` is `null` if the block is no board. */
interface Trial {
  survey: Survey;
  block: Block;
  cellSize: number;
  board: FoundBoard | null;
}

/** The new boards that each search of the picture shows, the largest and most central first. */
export function* findBoards(pyramid: Pyramid): Generator<FoundBoard[], void> {
  const { width, height } = pyramid.at(0);
  const centre = { x: width / 2, y: height / 2 };
  const first = pyramid.levelKeeping(Math.sqrt(width * height), Math.sqrt(SEARCH_PIXELS) / 2);
  const searches = [
    [first, SQUARE],
    [first + 1, SQUARE],
    [first - 1, SQUARE],
    [first, ROUND],
  ] as const;
  const boards: FoundBoard[] = [];
  let trials: Trial[] = [];
  for (const [level, shape] of searches) {
    if (level < 0 || Math.min(width, height) >> level < SMALLEST_SEARCHED_SIDE) continue;
    // A start cell that led nowhere as a square may do better as a round tile.
    const earlier = shape === ROUND ? trials.filter(({ board }) => board) : trials;
    trials = withTrialsOf(findStartCells(pyramid, level, shape), new LineFinder(pyramid, shape), earlier);
    const known = boards.length;
    for (const { board } of trials.slice(earlier.length)) {
      if (board && !boards.some(({ lattice }) => isSame(lattice, board.lattice))) boards.push(board);
    }
    const ranked = boards.slice(known).map((board) => ({ board, rank: prominence(board, centre) }));
    yield ranked.sort((a, b) => b.rank - a.rank).map(({ board }) => board);
  }
}

/** The earlier trials, followed by one for each start cell that may give a new board, until the budget is spent. */
function withTrialsOf(
  startCells: readonly StartCell[],
  finder: LineFinder,
  earlier: readonly Trial[],
): Trial[] {
  const trials = [...earlier];
  let followed = 0;
  let clear: Trial | undefined;
  for (const startCell of startCells) {
    if (startCell.cellSize < SMALLEST_START_CELL || (clear && isFarSmaller(clear, startCell))) continue;
    const covering = trials.filter((trial) => alreadyCovers(trial, startCell));
    if (covering.length >= MOST_TRIES || covering.some(isClear)) continue;
    followed += clear ? AFTER_A_BOARD : 1;
    if (finder.work > MOST_SIDES || followed > MOST_START_CELLS) break;
    const added = trialsFrom(finder, startCell);
    trials.push(...added);
    clear ??= added.find(isClear);
  }
  return trials;
}

/** Spaces that are far smaller than a clear board's cells are mostly inside letters, so this search skips them. */
function isFarSmaller({ cellSize }: Trial, startCell: StartCell): boolean {
  return startCell.cellSize < CELL_RATIO.farSmaller * cellSize;
}

function isClear({ board }: Trial): boolean {
  return board !== null && board.clearness > ENOUGH_CLEARNESS;
}

/**
 * Grows a start cell. If that gives no clear board, it tries again with cells of half the size, since in a Suguru that
 * shows only its borders the commonest space is two cells by two.
 */
function trialsFrom(finder: LineFinder, startCell: StartCell): Trial[] {
  const trial = growFrom(finder, startCell);
  const halves = { ...startCell, columns: 2, rows: 2, cellSize: startCell.cellSize / 2 };
  const mayHalve = startCell.columns === 1 && startCell.rows === 1 && halves.cellSize >= SMALLEST_CELL;
  return mayHalve && !isClear(trial) ? [trial, growFrom(finder, halves)] : [trial];
}

function growFrom(finder: LineFinder, startCell: StartCell): Trial {
  const survey = new Survey(finder, startCell);
  const block = grown(survey, blockOf(startCell));
  const trial = { survey, block, cellSize: startCell.cellSize, board: null };
  const lattice = hasBoardSize(block) && survey.latticeOf(block);
  if (!lattice || !looksLikeBoard(survey, block)) return trial;
  const outline = survey.shareMarked(BOUNDARIES.flatMap((boundary) => sidesOnBoundary(block, boundary)));
  const clearness = usualShare(survey, block) * (0.5 + outline / 2);
  return { ...trial, board: { survey, block, lattice, clearness } };
}

/**
 * Whether a start cell would only give this trial's block again, since it lies inside it and is of the same size.
 * Inside a board, a larger one would too, since it is just several cells.
 */
function alreadyCovers({ survey, block, cellSize, board }: Trial, startCell: StartCell): boolean {
  if (
    startCell.cellSize < CELL_RATIO.smaller * cellSize ||
    (!board && startCell.cellSize > CELL_RATIO.larger * cellSize)
  )
    return false;
  return AXES.every((axis) => {
    const line = survey.sheet.lineAt(axis, startCell.centre);
    return line > block[axis][0] && line < block[axis][1];
  });
}

function isSame(a: Lattice, b: Lattice): boolean {
  const corners = cornersOf(b);
  const near = SAME_PLACE * cellSizeOf(a);
  return (
    a.columns === b.columns &&
    a.rows === b.rows &&
    cornersOf(a).every((corner, index) => distance(corner, corners[index]) < near)
  );
}

/** How likely a board is the one that was meant: larger, clearer and more central is likelier. */
function prominence({ lattice, clearness }: FoundBoard, centre: Point): number {
  const [a, , c] = cornersOf(lattice);
  const offCentre =
    distance({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 }, centre) / distance({ x: 0, y: 0 }, centre);
  return (lattice.columns * lattice.rows * cellSizeOf(lattice) * clearness * clearness) / (1 + offCentre);
}
