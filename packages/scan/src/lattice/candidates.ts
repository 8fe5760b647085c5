import { distance, perspectiveOf } from '../image/perspective';
import { Pyramid } from '../image/pyramid';
import { warped } from '../image/warp';
import type { Point } from '../picture';
import { FEWEST_CELLS, hasBoardSize, type Axis, type Block } from './block';
import { SQUARE } from './cell-shape';
import { findBoards, type FoundBoard } from './find-boards';
import { nearbyBlocks } from './grow';
import { cornersOf, type Lattice } from './lattice';
import { LineFinder } from './line-finder';
import { blockOf } from './start-cells';
import { looksLikeBoard, mayGoOn, usualShare } from './support';
import { Survey } from './survey';

/** A lattice to read, and those to read next if it holds no proper puzzle. */
export interface Candidate {
  lattice: Lattice;
  /** Whether its lines seem to go on beyond it. */
  isOpen: boolean;
  /** The same with a row or a column more or less. */
  nearby: () => Lattice[];
}

/** The places where a picture may hold a board, the likeliest first. The search goes only as far as it is asked. */
export function* candidatesIn(pyramid: Pyramid): Generator<Candidate, void> {
  for (const boards of findBoards(pyramid)) {
    for (const { survey, block, lattice } of boards) {
      yield {
        lattice,
        isOpen: mayGoOn(survey, block),
        nearby: () => latticesOf(survey, nearbyBlocks(survey, block)),
      };
    }
  }
}

/** The part between the corners is drawn upright with a long side of this many pixels, and this margin. */
const UPRIGHT_SIDE = 900;
const UPRIGHT_MARGIN = 60;
/** A board whose corners are within this many of those pixels from the marked ones is the board that was meant. */
const MOST_CORNER_ERROR = 1.5 * UPRIGHT_MARGIN;

/** The lattices that lie between four corners, which a finger may have put a little off. */
export function* candidatesBetween(pyramid: Pyramid, corners: readonly Point[]): Generator<Candidate, void> {
  const [a, b, c, d] = corners;
  const shape = (distance(a, b) + distance(d, c)) / (distance(a, d) + distance(b, c));
  const width = Math.ceil(UPRIGHT_SIDE * Math.min(1, shape));
  const height = Math.ceil(UPRIGHT_SIDE * Math.min(1, 1 / shape));
  const seen = perspectiveOf(corners);
  const inPicture = ({ x, y }: Point): Point =>
    seen((x - UPRIGHT_MARGIN) / width, (y - UPRIGHT_MARGIN) / height);
  const size = { width: width + 2 * UPRIGHT_MARGIN, height: height + 2 * UPRIGHT_MARGIN };
  const upright = new Pyramid(warped(pyramid, size, inPicture));
  const marked = [
    { x: UPRIGHT_MARGIN, y: UPRIGHT_MARGIN },
    { x: UPRIGHT_MARGIN + width, y: UPRIGHT_MARGIN },
    { x: UPRIGHT_MARGIN + width, y: UPRIGHT_MARGIN + height },
    { x: UPRIGHT_MARGIN, y: UPRIGHT_MARGIN + height },
  ];
  const moved = (lattice: Lattice): Lattice => ({ ...lattice, crossings: lattice.crossings.map(inPicture) });
  for (const boards of findBoards(upright)) {
    for (const board of boards) {
      const [lattice, ...others] = latticesNear(board, marked).map(moved);
      if (lattice) yield { lattice, isOpen: false, nearby: () => others };
    }
  }
  const divided = likeliestDivision(upright, marked);
  if (divided) yield { lattice: moved(divided), isOpen: false, nearby: () => [] };
}

/**
 * The lattices to try for a board near the marked corners: the block of its cells that is nearest to them, and the
 * board as it was found if its own corners are close.
 */
function latticesNear({ survey, block, lattice }: FoundBoard, marked: readonly Point[]): Lattice[] {
  const [a, b, c, d] = marked;
  const lineThrough = (axis: Axis, one: Point, other: Point): number =>
    Math.round((survey.sheet.lineAt(axis, one) + survey.sheet.lineAt(axis, other)) / 2);
  const nearest: Block = [
    [lineThrough(0, a, d), lineThrough(0, b, c)],
    [lineThrough(1, a, b), lineThrough(1, d, c)],
  ];
  const isAboutTheSame = cornersOf(lattice).every(
    (corner, index) => distance(corner, marked[index]) < MOST_CORNER_ERROR,
  );
  if (String(nearest) === String(block)) return [lattice];
  if (!hasBoardSize(nearest)) return [];
  survey.fitTo(nearest);
  const showsLines = looksLikeBoard(survey, nearest);
  const between = showsLines ? latticesOf(survey, [nearest]) : [];
  return isAboutTheSame ? [...between, lattice] : between;
}

/** The work grows with the square of the number of cells, so `likeliestDivision` stops at the largest usual board. */
const MOST_DIVISIONS = 20;

/** The last resort where no board is found: it tries every way to cut the marked part into square cells. */
function likeliestDivision(pyramid: Pyramid, corners: Point[]): Lattice | null {
  const [a, , c] = corners;
  const finder = new LineFinder(pyramid, SQUARE);
  let best: { lines: number; lattice: Lattice | null } = { lines: 0, lattice: null };
  for (let cells = FEWEST_CELLS; cells <= MOST_DIVISIONS; cells++) {
    const cellSize = UPRIGHT_SIDE / cells;
    const [columns, rows] = [c.x - a.x, c.y - a.y].map((side) => Math.round(side / cellSize));
    if (Math.min(columns, rows) < FEWEST_CELLS) continue;
    const startCell = { corners, centre: a, columns, rows, cellSize };
    const survey = new Survey(finder, startCell);
    const block = blockOf(startCell);
    survey.fitTo(block);
    const share = usualShare(survey, block);
    const lines = share * share * cells;
    if (lines <= best.lines || !looksLikeBoard(survey, block)) continue;
    best = { lines, lattice: survey.latticeOf(block) };
  }
  return best.lattice;
}

function latticesOf(survey: Survey, blocks: readonly Block[]): Lattice[] {
  return blocks.flatMap((block) => survey.latticeOf(block) ?? []);
}
