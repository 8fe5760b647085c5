import { distance } from '../image/perspective';
import type { Point } from '../picture';
import type { Lattice } from './lattice';
import type { LineFinder, SeenLine } from './line-finder';
import type { Seed } from './seeds';
import { Sheet, type Axis, type Sighting } from './sheet';

/** The most cells along a side of a board that can be read. */
export const MOST_CELLS = 30;

/** A block of cells, from its first line to its last along each axis. */
export type Block = readonly [readonly [number, number], readonly [number, number]];

/** One side of a cell: the part of a line that lies between the crossing lines `cell` and `cell + 1`. */
interface Side {
  axis: Axis;
  line: number;
  cell: number;
}

/** What a side shows. At the picture's rim a line may have been cropped away, and beyond it no cell can be. */
export type Look = 'line' | 'blank' | 'rim' | 'beyond';

interface Surveyed extends Side {
  look: Look;
  seen: SeenLine | null;
}

/** How far from its place on the sheet a line may be, as a share of a cell. */
const MOST_ASTRAY = 0.13;
/** How faint a line may be beside the board's fainter ones, at the first quartile. */
const FAINTEST_SHARE = 0.3;
/** The share of a cell that a tight crop may cut off. */
const MOST_CROPPED = 0.2;

const keyOf = ({ axis, line, cell }: Side): number => (line * 256 + cell) * 2 + axis;

/** What is known of the lines around one seed. */
export class Survey {
  readonly sheet: Sheet;
  /** A line fainter than this is text or show-through beside the board's own. */
  private faintest = 0;
  private readonly sides = new Map<number, Surveyed>();

  constructor(
    private readonly finder: LineFinder,
    readonly seed: Seed,
  ) {
    this.sheet = new Sheet(seed);
  }

  /** The seed's own cells. */
  get start(): Block {
    return [
      [0, this.seed.columns],
      [0, this.seed.rows],
    ];
  }

  /** Follows lines outwards from the seed, and bends the sheet to them after each step. */
  spread(): void {
    let next = sidesOf(this.start);
    while (next.length > 0) {
      const found = next.filter((side) => !this.sides.has(keyOf(side)) && this.examine(side) === 'line');
      this.fit([...this.sides.values()]);
      next = found
        .flatMap(sidesMeeting)
        .filter(({ line, cell }) => Math.max(Math.abs(line), Math.abs(cell)) <= MOST_CELLS + 1);
    }
  }

  /** Fits the sheet to a block alone, so that nothing around the board bends it, and looks again where it was wrong. */
  review(block: Block): void {
    this.fitTo(block);
    const [[left, right], [top, bottom]] = block;
    const around: Block = [
      [left - 1, right + 1],
      [top - 1, bottom + 1],
    ];
    for (const side of sidesOf(around)) {
      const known = this.sides.get(keyOf(side));
      if (!known?.seen || Math.abs(this.astray(known)) > MOST_ASTRAY / 3) this.examine(side);
    }
    this.fitTo(block);
  }

  /** The least block that holds every line found. */
  reach(): Block {
    const block = this.start.map(([first, last]) => [first, last]) as [[number, number], [number, number]];
    for (const { axis, line, cell, seen } of this.sides.values()) {
      if (!seen) continue;
      block[axis] = [Math.min(block[axis][0], line), Math.max(block[axis][1], line)];
      block[1 - axis] = [Math.min(block[1 - axis][0], cell), Math.max(block[1 - axis][1], cell + 1)];
    }
    return block;
  }

  lookOf(axis: Axis, line: number, cell: number): Look {
    const side = this.sides.get(keyOf({ axis, line, cell }));
    if (!side?.seen) return side?.look ?? 'blank';
    return side.seen.strength < this.faintest || Math.abs(this.astray(side)) > MOST_ASTRAY ? 'blank' : 'line';
  }

  /** The crossings of a block, each moved to where its two lines were seen nearby. */
  latticeOf(block: Block): Lattice | null {
    const [[left, right], [top, bottom]] = block;
    const trusted = this.trustedAmong(this.surveyedIn(block));
    const shift = (axis: Axis, line: number, crossing: number): number => {
      const [first, last] = block[1 - axis];
      const offsets = [0];
      for (let cell = Math.max(first, crossing - 3); cell < Math.min(last, crossing + 3); cell++) {
        const side = this.sides.get(keyOf({ axis, line, cell }));
        if (side && trusted(side) && this.lookOf(axis, line, cell) === 'line')
          offsets.push(this.astray(side));
      }
      offsets.sort((a, b) => a - b);
      return (offsets[offsets.length >> 1] + offsets[(offsets.length - 1) >> 1]) / 2;
    };
    const crossings: Point[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const point = this.sheet.pointAt(column + shift(0, column, row), row + shift(1, row, column));
        if (!point) return null;
        crossings.push(point);
      }
    }
    return { columns: right - left, rows: bottom - top, crossings };
  }

  private examine(side: Side): Look {
    const { axis, line, cell } = side;
    const at = (across: number, along: number): Point | null =>
      axis === 0 ? this.sheet.pointAt(across, along) : this.sheet.pointAt(along, across);
    const [from, to, beside] = [at(line, cell), at(line, cell + 1), at(line + 0.1, cell + 0.5)];
    const middle = at(line - 0.1, cell + 0.5);
    let look: Look = 'beyond';
    let seen: SeenLine | null = null;
    if (from && to && beside && middle) {
      const across = { x: 5 * (beside.x - middle.x), y: 5 * (beside.y - middle.y) };
      const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const slack = MOST_CROPPED * distance(from, to);
      if (this.finder.covers(halfway, slack)) {
        seen = this.finder.find(from, to, across);
        look = seen ? 'line' : this.finder.covers(halfway, -slack / 2) ? 'blank' : 'rim';
      }
    }
    this.sides.set(keyOf(side), { axis, line, cell, look, seen });
    return look;
  }

  private astray({ axis, line, seen }: Surveyed): number {
    return seen ? this.sheet.lineAt(axis, seen.middle) - line : 0;
  }

  private surveyedIn(block: Block): Surveyed[] {
    return sidesOf(block).flatMap((side) => this.sides.get(keyOf(side)) ?? []);
  }

  private fitTo(block: Block): void {
    const sides = this.surveyedIn(block);
    this.fit(sides);
    this.fit(sides);
  }

  /** Where lines have two flanks, one alone marks a tile's edge and not the middle of its gap. */
  private trustedAmong(sides: readonly Surveyed[]): (side: Surveyed) => boolean {
    const balance = sides.reduce((sum, { seen }) => sum + (!seen ? 0 : seen.twoFlanks ? 1 : -1), 0);
    return ({ seen }) => balance <= 0 || seen?.twoFlanks === true;
  }

  /** A line counts for less the further it is from the sheet so far, so that a stray one does little harm. */
  private fit(sides: readonly Surveyed[]): void {
    const trusted = this.trustedAmong(sides);
    const strengths = Float32Array.from(sides.flatMap(({ seen }) => seen?.strength ?? [])).sort();
    this.faintest = FAINTEST_SHARE * (strengths[strengths.length >> 2] ?? 0);
    this.sheet.fit(
      sides.flatMap((side): Sighting | [] => {
        if (!side.seen || side.seen.strength < this.faintest) return [];
        const astray = this.astray(side) / (MOST_ASTRAY / 2);
        const weight = (trusted(side) ? 1 : 0.15) / (1 + astray * astray);
        return { axis: side.axis, line: side.line, point: side.seen.middle, weight };
      }),
    );
  }
}

function sidesOf(block: Block): Side[] {
  const sides: Side[] = [];
  for (const axis of [0, 1] as const) {
    for (let line = block[axis][0]; line <= block[axis][1]; line++) {
      for (let cell = block[1 - axis][0]; cell < block[1 - axis][1]; cell++) sides.push({ axis, line, cell });
    }
  }
  return sides;
}

/** The six sides that share an end with one. */
function sidesMeeting({ axis, line, cell }: Side): Side[] {
  const other = axis === 0 ? 1 : 0;
  return [
    { axis, line, cell: cell - 1 },
    { axis, line, cell: cell + 1 },
    { axis: other, line: cell, cell: line - 1 },
    { axis: other, line: cell, cell: line },
    { axis: other, line: cell + 1, cell: line - 1 },
    { axis: other, line: cell + 1, cell: line },
  ];
}
