import { distance } from '../image/perspective';
import type { Pyramid } from '../image/pyramid';
import type { Point } from '../picture';
import { AXES, FEWEST_CELLS, hasBoardSize, type Block } from './block';
import { grown, hasAllItsLines, usualShare } from './extent';
import { cellSizeOf, cornersOf, type Lattice } from './lattice';
import { LineFinder } from './line-finder';
import { blockOf, findSeeds, type Seed } from './seeds';
import { Survey } from './survey';

/** Seeds are looked for at about this many pixels first, and then at a half and at twice the side. */
const SEARCH_PIXELS = 1_200_000;
/** The work for each of those sizes: sides looked along, and seeds followed. */
const MOST_SIDES = 4000;
const MOST_SEEDS = 60;

/** A block of cells that may be a board. */
export interface Found {
  survey: Survey;
  block: Block;
  lattice: Lattice;
}

/** The new boards that each size of the picture shows, the largest and most central first. */
export function* findBoards(pyramid: Pyramid): Generator<Found[], void> {
  const { width, height } = pyramid.at(0);
  const first = pyramid.levelKeeping(Math.sqrt(width * height), Math.sqrt(SEARCH_PIXELS) / 2);
  const boards: Found[] = [];
  for (const level of [first, first + 1, first - 1]) {
    if (level < 0 || Math.min(width, height) >> level < 8 * FEWEST_CELLS) continue;
    const finder = new LineFinder(pyramid);
    const known = boards.length;
    const tried = [...boards];
    let seeds = 0;
    for (const seed of findSeeds(pyramid, level)) {
      if (tried.some((found) => explains(found, seed))) continue;
      if (finder.work > MOST_SIDES || ++seeds > MOST_SEEDS) break;
      const found = follow(finder, seed);
      if (!found) continue;
      tried.push(found);
      if (
        hasAllItsLines(found.survey, found.block) &&
        !boards.some((board) => isSame(board.lattice, found.lattice))
      ) {
        boards.push(found);
      }
    }
    const ranked = boards
      .slice(known)
      .map((board) => ({ board, rank: prominence(board, { x: width / 2, y: height / 2 }) }));
    yield ranked.sort((a, b) => b.rank - a.rank).map(({ board }) => board);
  }
}

/** The board that a seed is part of, if any. */
function follow(finder: LineFinder, seed: Seed): Found | null {
  const survey = new Survey(finder, seed);
  const block = grown(survey, blockOf(seed));
  const lattice = hasBoardSize(block) && survey.latticeOf(block);
  return lattice ? { survey, block, lattice } : null;
}

/** Whether a seed would only lead to a board again: it lies on it, and its cells are no smaller. */
function explains({ survey, block, lattice }: Found, seed: Seed): boolean {
  const inside = AXES.every((axis) => {
    const line = survey.sheet.lineAt(axis, seed.centre);
    return line > block[axis][0] && line < block[axis][1];
  });
  if (!inside) return false;
  const ratio = seed.cellSize / cellSizeOf(lattice);
  return ratio > 0.65 && ratio < 1.4;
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
function prominence({ survey, block, lattice }: Found, centre: Point): number {
  const [a, , c] = cornersOf(lattice);
  const offCentre =
    distance({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 }, centre) / distance({ x: 0, y: 0 }, centre);
  return (lattice.columns * lattice.rows * cellSizeOf(lattice) * usualShare(survey, block)) / (1 + offCentre);
}
