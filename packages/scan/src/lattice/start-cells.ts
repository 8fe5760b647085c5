import { distance } from '../image/perspective';
import type { Pyramid } from '../image/pyramid';
import type { Point } from '../picture';
import type { Block } from './block';
import type { CellShape } from './cell-shape';
import { brightnessOf, transposed, uprightSegments, type Segment } from './segments';

/** A guess at one cell of a board, from which the rest may be found. Where lines are missing, it may span a few. */
export interface StartCell {
  /** Clockwise from the top left, in pixels of the whole picture. */
  corners: Point[];
  centre: Point;
  columns: number;
  rows: number;
  cellSize: number;
}

/** A start cell as a block. Its top left corner is where the lines numbered 0 cross. */
export function blockOf({ columns, rows }: StartCell): Block {
  return [
    [0, columns],
    [0, rows],
  ];
}

/** The distance between the places where a cell is looked for, and so about the smallest cell. */
const SPACING = 6;
/** The search is made again with long segments alone, since dashes and digits get in the way of a large cell's sides. */
const SEGMENT_LENGTHS = [0, 24];
/** A space with no lines inside may be this many cells long, as a Suguru's region is where only borders show. */
const LONGEST_SPACE = 4;
/** How far the slopes of a space's sides may be from parallel, and from a right angle. */
const MOST_SLOPE_GAP = { opposite: 0.15, crossing: 0.35 };
/** Each segment around a space is at least this share as long as the space's short side. */
const LEAST_ENCLOSED = 0.35;
/** The weight of the guess that a space is two cells across, against 1 for one cell. */
const TWO_CELLS_WEIGHT = 0.2;
/** Cells whose sizes are within this factor count as one size. */
const SAME_SIZE = 1.1;

/** The spaces with a straight edge on all four sides at one level of a pyramid, the likeliest cells first. */
export function findStartCells(pyramid: Pyramid, level: number, { bend }: CellShape): StartCell[] {
  const brightness = brightnessOf(pyramid.at(level));
  const { width, height } = brightness;
  const upright = uprightSegments(brightness, bend);
  const lying = uprightSegments(transposed(brightness), bend);
  const spaces = new Map<string, Space | null>();
  for (const least of SEGMENT_LENGTHS) {
    const aboveAndBelow = crossingsByRow(lying, least, width).map((crossings) =>
      neighboursAlong(crossings, height),
    );
    crossingsByRow(upright, least, height).forEach((crossings, row) => {
      let last: Pair | null = null;
      neighboursAlong(crossings, width).forEach((sides, column) => {
        const ends = aboveAndBelow[column][row];
        if (!sides || !ends) return;
        const isAsBefore =
          last === sides && aboveAndBelow[column - 1][row]?.every(({ id }, end) => id === ends[end].id);
        last = sides;
        if (isAsBefore) return;
        const key = `${sides[0].id} ${sides[1].id} ${ends[0].id} ${ends[1].id}`;
        if (!spaces.has(key)) spaces.set(key, spaceBetween(sides, ends, 1 << level));
      });
    });
  }
  return likeliestFirst([...spaces.values()].flatMap((space) => (space ? startCellsIn(space) : [])));
}

/** Where a segment crosses one of the rows that are searched. */
interface Crossing {
  id: number;
  x: number;
  segment: Segment;
}

type Pair = readonly [Crossing, Crossing];

function crossingsByRow(segments: readonly Segment[], leastLength: number, height: number): Crossing[][] {
  const rows = Array.from({ length: Math.ceil(height / SPACING) }, (): Crossing[] => []);
  segments.forEach((segment, id) => {
    if (segment.bottom - segment.top < leastLength) return;
    for (let row = Math.ceil(segment.top / SPACING); row * SPACING < segment.bottom; row++) {
      rows[row].push({ id, x: segment.offset + segment.slope * row * SPACING, segment });
    }
  });
  return rows.map((crossings) => crossings.sort((a, b) => a.x - b.x));
}

/** For each place that is searched along a row, the nearest crossing on either side. */
function neighboursAlong(crossings: readonly Crossing[], width: number): (Pair | null)[] {
  const pairs: (Pair | null)[] = new Array(Math.ceil(width / SPACING)).fill(null);
  for (let index = 1; index < crossings.length; index++) {
    const pair = [crossings[index - 1], crossings[index]] as const;
    if (
      pair[1].x - pair[0].x < SPACING ||
      Math.abs(pair[0].segment.slope - pair[1].segment.slope) > MOST_SLOPE_GAP.opposite
    )
      continue;
    pairs.fill(pair, Math.max(0, Math.ceil(pair[0].x / SPACING)), Math.ceil(pair[1].x / SPACING));
  }
  return pairs;
}

interface Space {
  corners: Point[];
  /** The length of its shortest segment as a share of its short side, up to 1. */
  enclosed: number;
}

/** The space between four segments, or `null` if they are too short to be its sides. */
function spaceBetween([left, right]: Pair, [top, bottom]: Pair, scale: number): Space | null {
  const shortSide = Math.min(right.x - left.x, bottom.x - top.x);
  const lengths = [left, right, top, bottom].map(({ segment }) => segment.bottom - segment.top);
  const enclosed = Math.min(...lengths, shortSide) / shortSide;
  if (enclosed < LEAST_ENCLOSED) return null;
  // An upright and a level line of one board are turned the same way, which gives their slopes opposite signs.
  if (Math.abs(left.segment.slope + top.segment.slope) > MOST_SLOPE_GAP.crossing) return null;
  const meeting = ({ segment: upright }: Crossing, { segment: lying }: Crossing): Point => {
    const x = (upright.offset + upright.slope * lying.offset) / (1 - upright.slope * lying.slope);
    return { x: x * scale, y: (lying.offset + lying.slope * x) * scale };
  };
  return {
    corners: [meeting(left, top), meeting(right, top), meeting(right, bottom), meeting(left, bottom)],
    enclosed,
  };
}

interface RankedStartCell extends StartCell {
  /** How much it supports its size of cell. A space that is a single cell supports it most. */
  weight: number;
  /** How good a start it is among the start cells of its size. */
  quality: number;
}

/** The ways in which a space may be a block of nearly square cells. */
function startCellsIn({ corners, enclosed }: Space): RankedStartCell[] {
  const [a, b, c, d] = corners;
  const width = (distance(a, b) + distance(d, c)) / 2;
  const height = (distance(a, d) + distance(b, c)) / 2;
  const centre = { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 };
  return [1, 2].flatMap((cellsAcross) => {
    const side = Math.min(width, height) / cellsAcross;
    const columns = Math.round(width / side);
    const rows = Math.round(height / side);
    if (!(Math.max(columns, rows) <= LONGEST_SPACE) || side < SPACING) return [];
    const sides = [width / columns, height / rows];
    const weight = (cellsAcross === 1 ? 1 : TWO_CELLS_WEIGHT) / Math.max(columns, rows);
    const squareness = Math.min(...sides) / Math.max(...sides);
    const quality = Math.sqrt(weight * enclosed) * squareness;
    return { corners, centre, columns, rows, cellSize: (sides[0] + sides[1]) / 2, weight, quality };
  });
}

/** Orders start cells by how common their size is, since a board has many of one size. Larger ones count for more. */
function likeliestFirst(startCells: RankedStartCell[]): StartCell[] {
  const bySize = startCells.sort((a, b) => a.cellSize - b.cellSize);
  const sums = [0];
  for (const startCell of bySize) sums.push(sums[sums.length - 1] + startCell.weight);
  let from = 0;
  let to = 0;
  return bySize
    .map((startCell) => {
      while (bySize[from].cellSize < startCell.cellSize / SAME_SIZE) from++;
      while (to < bySize.length && bySize[to].cellSize <= startCell.cellSize * SAME_SIZE) to++;
      return { startCell, score: (sums[to] - sums[from]) * startCell.cellSize * startCell.quality };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ startCell }) => startCell);
}
