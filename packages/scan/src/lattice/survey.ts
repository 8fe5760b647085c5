import { distance } from '../image/perspective';
import type { Point } from '../picture';
import { ascending, median, quantile } from '../statistics';
import { innerSidesOf, sidesOf, type Axis, type Block, type Side } from './block';
import type { Lattice } from './lattice';
import { areAlike, type LineFinder, type SeenLine } from './line-finder';
import type { StartCell } from './start-cells';
import { Sheet, type LinePoint } from './sheet';

interface Surveyed extends Side {
  /** Where it was looked for, or `null` if that is outside the picture. */
  expected: Point | null;
  seen: SeenLine | null;
  /** How far what was seen is from its line on the sheet, as a share of a cell. */
  deviation: number;
}

type Seen = Surveyed & { seen: SeenLine };

/**
 * How far a line may deviate from the sheet, as a share of a cell: `least`, plus so many `times` this quantile of
 * the board's own deviations, up to `most`.
 */
const TOLERANCE = { least: 0.035, most: 0.13, times: 2, quantile: 0.75 };
/** Half of a real board's lines deviate by less than this. */
const REGULAR = 0.025;
/** A side is looked at again when the sheet has moved it by this share of a cell. */
const MOVED = 0.06;
/** A line needs this share of the strength at the first quartile of the board's lines. */
const FAINTEST_SHARE = 0.3;
/** The evenness of a line in a screenshot. */
const DRAWN = 0.85;
/** The share of a cell that a tight crop may cut off. */
const MOST_CROPPED = 0.3;
/** With fewer lines than this, too little is known of a board to judge a new line by it. */
const ENOUGH_LINES = 20;
/** A line's score is multiplied by this if it looks like none of the board's, and again if it has more clutter. */
const UNLIKE = 0.4;
/** While too few lines are known, the faintest allowed is this share of the usual limit. */
const EARLY_FAINTEST_SHARE = 0.25;
/** A line may have `plus` more clutter than so many `times` this quantile of the board's lines. */
const CLUTTER = { plus: 0.1, times: 2, quantile: 0.6 };
/** In the fit, the weights of an outline that is unlike the inner lines, and of a line that shows only one flank. */
const WEIGHT = { unlikeOutline: 0.05, oneFlank: 0.1 };
/** A crossing is placed by this many sides of each line, in each direction. */
const NEARBY_SIDES = 3;

const keyOf = ({ axis, line, cell }: Side): number => (line * 256 + cell) * 2 + axis;

/** What is known of the lines around one start cell. A side is looked at when it is first asked about. */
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
    startCell: StartCell,
  ) {
    this.sheet = new Sheet(startCell, finder.longSide);
  }

  /** Takes a block for the board: bends the sheet to its lines, and learns how they look. */
  fitTo(block: Block): void {
    this.fit(this.seenAmong(sidesOf(block)), () => 1);
  }

  /** Whether the lines are straighter and more evenly spaced than those that appear by chance in a rough surface. */
  get isRegular(): boolean {
    return median(trustedAmong(this.known).map(({ deviation }) => Math.abs(deviation))) < REGULAR;
  }

  /** How well these sides show the board's lines, from 0 to 1. */
  shareShown(sides: readonly Side[]): number {
    return (
      sides.reduce((sum, side) => sum + this.scoreOf(this.surveyed(side)), 0) / Math.max(1, sides.length)
    );
  }

  /** The share of these sides that show any line at all, however little it is like the board's. */
  shareMarked(sides: readonly Side[]): number {
    return this.seenAmong(sides).filter(({ seen }) => this.isReal(seen)).length / sides.length;
  }

  /** Whether all these sides are in the picture, or no further outside than a tight crop would put them. */
  areInPicture(sides: readonly Side[]): boolean {
    return sides.every((side) => this.surveyed(side).expected !== null);
  }

  /** Looks again at those sides whose place on the sheet has moved since they were looked at. */
  refresh(sides: readonly Side[]): void {
    for (const side of sides) {
      const { expected, seen, deviation } = this.surveyed(side);
      if (seen && Math.abs(deviation) < MOVED / 2) continue;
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
      inner.has(keyOf(side)) || innerLines.some(({ seen }) => areAlike(seen, side.seen))
        ? 1
        : WEIGHT.unlikeOutline;
    const fit = (): void => this.fit(this.seenAmong(sidesOf(block)), weightOf);
    fit();
    fit();
    this.refresh(sidesOf(block));
    fit();
    const trusted = new Set(trustedAmong(this.known).map(keyOf));
    const shift = (axis: Axis, line: number, crossing: number): number => {
      const offsets = [0];
      for (let cell = crossing - NEARBY_SIDES; cell < crossing + NEARBY_SIDES; cell++) {
        const key = keyOf({ axis, line, cell });
        const deviation = this.sides.get(key)?.deviation ?? 0;
        if (trusted.has(key) && Math.abs(deviation) < (inner.has(key) ? TOLERANCE.most : MOVED))
          offsets.push(deviation);
      }
      offsets.sort(ascending);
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

  /** Whether a line is real. A faint one is mostly noise or show-through, unless it is very even. */
  private isReal({ strength, evenness }: SeenLine): boolean {
    return strength >= this.faintest || evenness > DRAWN;
  }

  private scoreOf({ axis, line, cell, seen, deviation }: Surveyed): number {
    if (!seen || !this.isReal(seen)) return 0;
    // In a screenshot, cells differ by a pixel. So a side that deviates still counts if the next one on its line does
    // too.
    const goesOn = (other?: Surveyed): boolean =>
      !!other?.seen &&
      Math.abs(other.deviation - deviation) < this.tolerance / 2 &&
      Math.abs(deviation) < TOLERANCE.most &&
      areAlike(other.seen, seen);
    const isInPlace =
      Math.abs(deviation) < this.tolerance ||
      [cell - 1, cell + 1].some((next) => goesOn(this.sides.get(keyOf({ axis, line, cell: next }))));
    if (!isInPlace) return 0;
    if (this.known.length < ENOUGH_LINES) return 1;
    // A side is not compared with others of its own row, since that whole row may be something else, such as a
    // keypad.
    const confirms = (other: Seen): boolean =>
      (other.axis !== axis || other.cell !== cell) && areAlike(other.seen, seen);
    return (this.known.some(confirms) ? 1 : UNLIKE) * (seen.clutter > this.mostClutter ? UNLIKE : 1);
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
    const side: Surveyed = { axis, line, cell, expected: null, seen: null, deviation: 0 };
    this.sides.set(keyOf(side), side);
    if (!from || !to || !beside) return side;
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (!this.finder.covers(halfway, MOST_CROPPED * distance(from, to))) return side;
    side.expected = halfway;
    side.seen = this.finder.find(from, to, { x: 10 * (beside.x - from.x), y: 10 * (beside.y - from.y) });
    if (side.seen) side.deviation = this.sheet.lineAt(axis, side.seen.middle) - line;
    return side;
  }

  /** A line counts for less the further it is from the sheet so far, so that a stray one does little harm. */
  private fit(lines: Seen[], weightOf: (side: Seen) => number): void {
    const isKnown = lines.length >= ENOUGH_LINES;
    this.faintest =
      (isKnown ? 1 : EARLY_FAINTEST_SHARE) *
      FAINTEST_SHARE *
      quantile(
        lines.map(({ seen }) => seen.strength),
        0.25,
      );
    this.known = lines.filter(({ seen }) => this.isReal(seen));
    this.mostClutter =
      CLUTTER.plus +
      CLUTTER.times *
        quantile(
          this.known.map(({ seen }) => seen.clutter),
          CLUTTER.quantile,
        );
    const trusted = new Set(trustedAmong(this.known));
    this.sheet.fit(
      this.known.map((side): LinePoint => {
        const deviation = (2 * side.deviation) / this.tolerance;
        const weight =
          (weightOf(side) * (trusted.has(side) ? 1 : WEIGHT.oneFlank)) / (1 + deviation * deviation);
        return { axis: side.axis, line: side.line, point: side.seen.middle, weight };
      }),
    );
    for (const side of this.sides.values()) {
      if (side.seen) side.deviation = this.sheet.lineAt(side.axis, side.seen.middle) - side.line;
    }
    const usual = quantile(
      this.known.map(({ deviation }) => Math.abs(deviation)),
      TOLERANCE.quantile,
    );
    this.tolerance =
      this.known.length < ENOUGH_LINES
        ? TOLERANCE.most
        : Math.min(TOLERANCE.least + TOLERANCE.times * usual, TOLERANCE.most);
  }
}

/**
 * The lines whose middles are reliable. If many have two flanks, one with a single flank is the edge of a tile, and
 * is off the middle of the gap.
 */
function trustedAmong(lines: readonly Seen[]): readonly Seen[] {
  const whole = lines.filter(({ seen }) => seen.width > 0);
  return whole.length > lines.length / 3 ? whole : lines;
}
