import { distance } from '../image/perspective';
import type { Pyramid } from '../image/pyramid';
import type { Point } from '../picture';
import { AXES, FEWEST_CELLS, hasBoardSize, RIMS, sidesOnRim, type Block } from './block';
import { ROUND, SQUARE } from './cell-shape';
import { grown, looksLikeBoard, usualShare } from './extent';
import { cellSizeOf, cornersOf, type Lattice } from './lattice';
import { LineFinder } from './line-finder';
import { blockOf, findSeeds, type Seed } from './seeds';
import { Survey } from './survey';

/** Seeds are looked for at about this many pixels first, and then at a half and at twice the side. */
const SEARCH_PIXELS = 1_200_000;
/** The work for each of those sizes: sides looked along, and seeds followed. */
const MOST_SIDES = 4000;
const MOST_SEEDS = 60;
/** Once a clear board is found, each further seed counts for this many, since it is seldom a better one. */
const AFTER_A_BOARD = 4;

/** A board that is less clear than this may have taken in something else, so it is grown from a few seeds. */
const CLEAR = 0.88;
const MOST_TRIES = 3;
/** In pixels. No digit can be read in a smaller cell. */
const SMALLEST_CELL = 12;

/** A block of cells that may be a board. */
export interface Found {
  survey: Survey;
  block: Block;
  lattice: Lattice;
  /** How fully its lines and its outline show, from 0 to 1. */
  clearness: number;
}

/** Where a seed has led, which may be to no board. */
interface Trial {
  survey: Survey;
  block: Block;
  cellSize: number;
  board: Found | null;
}

/** The new boards that each search of the picture shows, the largest and most central first. */
export function* findBoards(pyramid: Pyramid): Generator<Found[], void> {
  const { width, height } = pyramid.at(0);
  const centre = { x: width / 2, y: height / 2 };
  const first = pyramid.levelKeeping(Math.sqrt(width * height), Math.sqrt(SEARCH_PIXELS) / 2);
  const searches = [
    [first, SQUARE],
    [first + 1, SQUARE],
    [first - 1, SQUARE],
    [first, ROUND],
  ] as const;
  const boards: Found[] = [];
  let trials: Trial[] = [];
  for (const [level, shape] of searches) {
    if (level < 0 || Math.min(width, height) >> level < 8 * FEWEST_CELLS) continue;
    // A seed that led nowhere as a square may do better as a round tile.
    const earlier = shape === ROUND ? trials.filter(({ board }) => board) : trials;
    trials = withTrialsOf(findSeeds(pyramid, level, shape), new LineFinder(pyramid, shape), earlier);
    const known = boards.length;
    for (const { board } of trials.slice(earlier.length)) {
      if (board && !boards.some(({ lattice }) => isSame(lattice, board.lattice))) boards.push(board);
    }
    const ranked = boards.slice(known).map((board) => ({ board, rank: prominence(board, centre) }));
    yield ranked.sort((a, b) => b.rank - a.rank).map(({ board }) => board);
  }
}

/** The earlier trials, and then those of the seeds that may lead somewhere new, as far as the work goes. */
function withTrialsOf(seeds: readonly Seed[], finder: LineFinder, earlier: readonly Trial[]): Trial[] {
  const trials = [...earlier];
  let followed = 0;
  let clear: Trial | undefined;
  for (const seed of seeds) {
    if (seed.cellSize < 0.8 * SMALLEST_CELL || (clear && isDwarfedBy(clear, seed))) continue;
    const covering = trials.filter((trial) => explains(trial, seed));
    if (covering.length >= MOST_TRIES || covering.some(isClear)) continue;
    followed += clear ? AFTER_A_BOARD : 1;
    if (finder.work > MOST_SIDES || followed > MOST_SEEDS) break;
    const added = trialsFrom(finder, seed);
    trials.push(...added);
    clear ??= added.find(isClear);
  }
  return trials;
}

/** Spaces far smaller than a clear board's cells are mostly in letters. The next search takes them up if need be. */
function isDwarfedBy({ cellSize }: Trial, seed: Seed): boolean {
  return seed.cellSize < 0.42 * cellSize;
}

function isClear({ board }: Trial): boolean {
  return board !== null && board.clearness > CLEAR;
}

/** Where only a Suguru's borders show, the commonest space is two cells by two, and it leads to an unclear board. */
function trialsFrom(finder: LineFinder, seed: Seed): Trial[] {
  const trial = follow(finder, seed);
  const halves = { ...seed, columns: 2, rows: 2, cellSize: seed.cellSize / 2 };
  const mayHalve = seed.columns === 1 && seed.rows === 1 && halves.cellSize >= SMALLEST_CELL;
  return mayHalve && !isClear(trial) ? [trial, follow(finder, halves)] : [trial];
}

function follow(finder: LineFinder, seed: Seed): Trial {
  const survey = new Survey(finder, seed);
  const block = grown(survey, blockOf(seed));
  const trial = { survey, block, cellSize: seed.cellSize, board: null };
  const lattice = hasBoardSize(block) && survey.latticeOf(block);
  if (!lattice || !looksLikeBoard(survey, block)) return trial;
  const outline = survey.shareMarked(RIMS.flatMap((rim) => sidesOnRim(block, rim)));
  const clearness = usualShare(survey, block) * (0.5 + outline / 2);
  return { ...trial, board: { survey, block, lattice, clearness } };
}

/** Whether a seed would only lead to the same again: it lies in the block, with cells of the same size or whole blocks of a board's. */
function explains({ survey, block, cellSize, board }: Trial, seed: Seed): boolean {
  if (seed.cellSize < 0.65 * cellSize || (!board && seed.cellSize > 1.4 * cellSize)) return false;
  return AXES.every((axis) => {
    const line = survey.sheet.lineAt(axis, seed.centre);
    return line > block[axis][0] && line < block[axis][1];
  });
}

function isSame(a: Lattice, b: Lattice): boolean {
  const corners = cornersOf(b);
  const near = cellSizeOf(a) / 8;
  return (
    a.columns === b.columns &&
    a.rows === b.rows &&
    cornersOf(a).every((corner, index) => distance(corner, corners[index]) < near)
  );
}

/** The length of a board's lines, less for one that is off centre: people aim at the puzzle that they mean. */
function prominence({ lattice, clearness }: Found, centre: Point): number {
  const [a, , c] = cornersOf(lattice);
  const offCentre =
    distance({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 }, centre) / distance({ x: 0, y: 0 }, centre);
  return (lattice.columns * lattice.rows * cellSizeOf(lattice) * clearness * clearness) / (1 + offCentre);
}
