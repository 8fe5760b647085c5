import { distance } from '../image/perspective';
import type { Point } from '../picture';
import { quantile } from '../statistics';
import { innerSidesOf, sidesOf, type Axis, type Block, type Side } from './block';
import type { Lattice } from './lattice';
import { areAlike, type LineFinder, type SeenLine } from './line-finder';
import type { Seed } from './seeds';
import { Sheet, type Sighting } from './sheet';

interface Surveyed extends Side {
  /** Where it was looked for, or `null` if that is outside the picture. */
  expected: Point | null;
  seen: SeenLine | null;
  /** How far what was seen is from its line on the sheet, as a share of a cell. */
  astray: number;
}

type Seen = Surveyed & { seen: SeenLine };

/** How far a line may be astray, as a share of a cell: on the truest boards, and on the least true. */
const TOLERANCE = { least: 0.035, most: 0.13 };
/** Half of a board's lines are astray by less than this. */
const REGULAR = 0.025;
/** A side is looked at again when the sheet has moved it by this share of a cell. */
const MOVED = 0.06;
/** How faint a line may be beside the board's fainter ones, at the first quartile. */
const FAINTEST_SHARE = 0.3;
/** The evenness of a line in a screenshot. */
const DRAWN = 0.85;
/** The share of a cell that a tight crop may cut off. */
const MOST_CROPPED = 0.3;
/** With fewer lines than this, too little is known of a board to judge a new line by it. */
const ENOUGH_LINES = 20;
/** What a line counts for if it looks like none of the board's, and again if it stands in more clutter. */
const UNLIKE = 0.4;

const keyOf = ({ axis, line, cell }: Side): number => (line * 256 + cell) * 2 + axis;

/** What is known of the lines around one seed. A side is looked at when it is first asked about. */
export class Survey {
  readonly sheet: Sheet;
  private readonly sides = new Map<number, Surveyed>();
  /** The lines of the block that the sheet was last fitted to, by which all others are judged. */
  private known: Seen[] = [];
  private faintest = 0;
  private mostClutter = Infinity;
  private tolerance = TOLERANCE.most;

  constructor(
    private readonly finder: LineFinder,
    seed: Seed,
  ) {
    this.sheet = new Sheet(seed, finder.longSide);
  }

  /** Takes a block for the board: bends the sheet to its lines, and learns how they look. */
  adopt(block: Block): void {
    this.fit(this.seenAmong(sidesOf(block)), () => 1);
  }

  /** Whether the lines lie truer to the sheet than those that chance makes in a rough surface. */
  get isRegular(): boolean {
    return (
      quantile(
        trustedAmong(this.known).map(({ astray }) => Math.abs(astray)),
        0.5,
      ) < REGULAR
    );
  }

  /** How well these sides show the board's lines, from 0 to 1. */
  shareShown(sides: readonly Side[]): number {
    return (
      sides.reduce((sum, side) => sum + this.worthOf(this.surveyed(side)), 0) / Math.max(1, sides.length)
    );
  }

  /** The share of these sides that show any line at all, however little it is like the board's. */
  shareMarked(sides: readonly Side[]): number {
    return this.seenAmong(sides).filter(({ seen }) => this.isPlain(seen)).length / sides.length;
  }

  /** Whether all these sides are in the picture, or no further outside than a tight crop would put them. */
  areInPicture(sides: readonly Side[]): boolean {
    return sides.every((side) => this.surveyed(side).expected !== null);
  }

  /** Looks again at those sides whose place on the sheet has moved since they were looked at. */
  refresh(sides: readonly Side[]): void {
    for (const side of sides) {
      const { expected, seen, astray } = this.surveyed(side);
      if (seen && Math.abs(astray) < MOVED / 2) continue;
      if (!expected || Math.abs(this.sheet.lineAt(side.axis, expected) - side.line) > MOVED)
        this.examine(side);
    }
  }

  /** The crossings of a block, each moved to where its two lines were seen nearby. */
  latticeOf(block: Block): Lattice | null {
    const [[left, right], [top, bottom]] = block;
    const inner = new Set(innerSidesOf(block).map(keyOf));
    const innerLines = this.seenAmong(innerSidesOf(block));
    // An outline that is unlike the inner lines may be heavier on its outside, or have run into a frame.
    const weightOf = (side: Seen): number =>
      inner.has(keyOf(side)) || innerLines.some(({ seen }) => areAlike(seen, side.seen)) ? 1 : 0.05;
    const fit = (): void => this.fit(this.seenAmong(sidesOf(block)), weightOf);
    fit();
    fit();
    this.refresh(sidesOf(block));
    fit();
    const trusted = new Set(trustedAmong(this.known).map(keyOf));
    const shift = (axis: Axis, line: number, crossing: number): number => {
      const offsets = [0];
      for (let cell = crossing - 3; cell < crossing + 3; cell++) {
        const key = keyOf({ axis, line, cell });
        const astray = this.sides.get(key)?.astray ?? 0;
        if (trusted.has(key) && Math.abs(astray) < (inner.has(key) ? TOLERANCE.most : MOVED))
          offsets.push(astray);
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

  /** A faint line is mostly noise or show-through, unless it is as even as only a drawn one is. */
  private isPlain({ strength, evenness }: SeenLine): boolean {
    return strength >= this.faintest || evenness > DRAWN;
  }

  private worthOf({ axis, line, cell, seen, astray }: Surveyed): number {
    if (!seen || !this.isPlain(seen)) return 0;
    // Cells of a screenshot differ by a pixel, so a line may be astray as a whole.
    const goesOn = (other?: Surveyed): boolean =>
      !!other?.seen &&
      Math.abs(other.astray - astray) < this.tolerance / 2 &&
      Math.abs(astray) < TOLERANCE.most &&
      areAlike(other.seen, seen);
    const isInPlace =
      Math.abs(astray) < this.tolerance ||
      [cell - 1, cell + 1].some((next) => goesOn(this.sides.get(keyOf({ axis, line, cell: next }))));
    if (!isInPlace) return 0;
    if (this.known.length < ENOUGH_LINES) return 1;
    // The sides of one row must not vouch for each other, since the whole row may be something else.
    const vouches = (other: Seen): boolean =>
      (other.axis !== axis || other.cell !== cell) && areAlike(other.seen, seen);
    return (this.known.some(vouches) ? 1 : UNLIKE) * (seen.clutter > this.mostClutter ? UNLIKE : 1);
  }

  private surveyed(side: Side): Surveyed {
    return this.sides.get(keyOf(side)) ?? this.examine(side);
  }

  private seenAmong(sides: readonly Side[]): Seen[] {
    return sides.map((side) => this.surveyed(side)).filter((side): side is Seen => side.seen !== null);
  }

  private examine({ axis, line, cell }: Side): Surveyed {
    const at = (across: number, along: number): Point | null =>
      axis === 0 ? this.sheet.pointAt(across, along) : this.sheet.pointAt(along, across);
    const [from, to, beside] = [at(line, cell), at(line, cell + 1), at(line + 0.1, cell)];
    const side: Surveyed = { axis, line, cell, expected: null, seen: null, astray: 0 };
    this.sides.set(keyOf(side), side);
    if (!from || !to || !beside) return side;
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (!this.finder.covers(halfway, MOST_CROPPED * distance(from, to))) return side;
    side.expected = halfway;
    side.seen = this.finder.find(from, to, { x: 10 * (beside.x - from.x), y: 10 * (beside.y - from.y) });
    if (side.seen) side.astray = this.sheet.lineAt(axis, side.seen.middle) - line;
    return side;
  }

  /** A line counts for less the further it is from the sheet so far, so that a stray one does little harm. */
  private fit(lines: Seen[], weightOf: (side: Seen) => number): void {
    const isKnown = lines.length >= ENOUGH_LINES;
    this.faintest =
      (isKnown ? 1 : 0.25) *
      FAINTEST_SHARE *
      quantile(
        lines.map(({ seen }) => seen.strength),
        0.25,
      );
    this.known = lines.filter(({ seen }) => this.isPlain(seen));
    this.mostClutter =
      0.1 +
      2 *
        quantile(
          this.known.map(({ seen }) => seen.clutter),
          0.6,
        );
    const trusted = new Set(trustedAmong(this.known));
    this.sheet.fit(
      this.known.map((side): Sighting => {
        const astray = (2 * side.astray) / this.tolerance;
        const weight = (weightOf(side) * (trusted.has(side) ? 1 : 0.1)) / (1 + astray * astray);
        return { axis: side.axis, line: side.line, point: side.seen.middle, weight };
      }),
    );
    for (const side of this.sides.values()) {
      if (side.seen) side.astray = this.sheet.lineAt(side.axis, side.seen.middle) - side.line;
    }
    const usual = quantile(
      this.known.map(({ astray }) => Math.abs(astray)),
      0.75,
    );
    this.tolerance =
      this.known.length < ENOUGH_LINES
        ? TOLERANCE.most
        : Math.min(TOLERANCE.least + 2 * usual, TOLERANCE.most);
  }
}

/** Where many lines have two flanks, one alone marks a tile's edge and not the middle of its gap. */
function trustedAmong(lines: readonly Seen[]): readonly Seen[] {
  const whole = lines.filter(({ seen }) => seen.width > 0);
  return whole.length > lines.length / 3 ? whole : lines;
}
