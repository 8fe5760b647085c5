import type { Picture } from '../picture';

/** A picture's brightness, one value for each pixel in reading order. */
export interface Brightness {
  width: number;
  height: number;
  values: Uint8Array;
}

/** A straight, nearly upright stretch where brightness changes: `x = offset + slope * y`. */
export interface Segment {
  offset: number;
  slope: number;
  top: number;
  bottom: number;
}

/** Shorter stretches are mostly parts of letters. */
const LEAST_LENGTH = 7;
/** Rows that a stretch may skip, so that noise and fine dots do not end it. */
const LONGEST_GAP = 2;
/** The faintest change that counts, summed over three rows. It is that of a line 4 levels darker than its paper. */
const FAINTEST = 10;
/** A change must also be this many times the picture's noise. */
const ABOVE_NOISE = 4;
/** At an upright edge, the sideways change is at least this many times the downward one. */
const UPRIGHT_RATIO = 1.4;
/** Noise is measured at one pixel in this many. */
const NOISE_STRIDE = 13;
/** The points of a straight edge scatter by this many pixels. */
const STRAIGHT_SCATTER = 0.3;

export function brightnessOf({ width, height, data }: Picture): Brightness {
  const values = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += 4) {
    values[pixel] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  }
  return { width, height, values };
}

/** Swaps rows and columns, so that the code for upright lines serves for level ones. */
export function transposed({ width, height, values }: Brightness): Brightness {
  const swapped = new Uint8Array(values.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) swapped[x * height + y] = values[y * width + x];
  }
  return { width: height, height: width, values: swapped };
}

/** Follows each sideways change of brightness down the picture, and keeps those that bend no more than `bend`. */
export function uprightSegments(brightness: Brightness, bend: number): Segment[] {
  const { width, height, values } = brightness;
  const least = Math.max(FAINTEST, ABOVE_NOISE * usualChange(brightness));
  const segments: Segment[] = [];
  const change = new Int16Array(width);
  // The stretch last seen in each column: first those that get darker to the right, then those that get lighter.
  const open: (Stretch | undefined)[] = new Array(2 * width).fill(undefined);
  const close = (stretch: Stretch | undefined): void => {
    const segment = stretch?.toSegment(bend);
    if (segment) segments.push(segment);
  };
  for (let y = 1; y < height - 1; y++) {
    const row = y * width;
    for (let x = 1; x < width - 1; x++) change[x] = changeAt(values, row + x, 1, width);
    for (let x = 1; x < width - 1; x++) {
      const sign = change[x] < 0 ? -1 : 1;
      const here = sign * change[x];
      if (here < least) continue;
      const before = sign * change[x - 1];
      const after = sign * change[x + 1];
      if (
        here < before ||
        here <= after ||
        here < UPRIGHT_RATIO * Math.abs(changeAt(values, row + x, width, 1))
      )
        continue;
      const slot = sign < 0 ? x : width + x;
      const from = goesOn(open[slot], y) ? slot : goesOn(open[slot - 1], y) ? slot - 1 : slot + 1;
      let stretch = open[from];
      if (stretch && goesOn(stretch, y)) open[from] = undefined;
      else stretch = new Stretch(y);
      close(open[slot]);
      open[slot] = stretch;
      stretch.add(x + 0.5 + (after - before) / (2 * (2 * here - before - after)), y);
    }
  }
  open.forEach(close);
  return segments;
}

function goesOn(stretch: Stretch | undefined, y: number): boolean {
  return stretch !== undefined && stretch.last < y && y - stretch.last <= LONGEST_GAP + 1;
}

/** The change of brightness over a pixel in the direction of `step`, summed with its two neighbours `beside`. */
function changeAt(values: Uint8Array, at: number, step: number, beside: number): number {
  const ahead = values[at + step - beside] + values[at + step] + values[at + step + beside];
  return ahead - values[at - step - beside] - values[at - step] - values[at - step + beside];
}

/** The median change, which measures noise since most of a picture is plain. */
function usualChange({ width, values }: Brightness): number {
  const counts = new Uint32Array(3 * 255 + 1);
  let total = 0;
  for (let at = width + 1; at < values.length - width - 1; at += NOISE_STRIDE, total++) {
    counts[Math.abs(changeAt(values, at, 1, width))]++;
  }
  let median = 0;
  for (let seen = counts[0]; seen < total / 2; seen += counts[median]) median++;
  return median;
}

/** The sums from which a line is fitted to the points of one stretch. */
class Stretch {
  last: number;
  private count = 0;
  private x = 0;
  private y = 0;
  private xx = 0;
  private xy = 0;
  private yy = 0;

  constructor(private readonly first: number) {
    this.last = first;
  }

  add(x: number, row: number): void {
    const y = row + 0.5;
    this.last = row;
    this.count++;
    this.x += x;
    this.y += y;
    this.xx += x * x;
    this.xy += x * y;
    this.yy += y * y;
  }

  /** `null` if it is short or bent. */
  toSegment(bend: number): Segment | null {
    const { count, x, y } = this;
    if (count < LEAST_LENGTH) return null;
    const together = this.xy - (x * y) / count;
    const slope = together / (this.yy - (y * y) / count);
    const scatter = Math.sqrt(Math.max(0, this.xx - (x * x) / count - slope * together) / count);
    if (scatter > STRAIGHT_SCATTER + bend * count) return null;
    return { offset: (x - slope * y) / count, slope, top: this.first, bottom: this.last + 1 };
  }
}
