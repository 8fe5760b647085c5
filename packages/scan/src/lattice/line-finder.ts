import { distance } from '../image/perspective';
import type { Pyramid } from '../image/pyramid';
import { Sampler } from '../image/sampler';
import type { Point } from '../picture';
import type { CellShape } from './cell-shape';
import { flanksAmong, REACH, type Peak } from './flanks';

/** A line, a gap between tiles or a change of colour, seen along one side of a cell. */
export interface SeenLine {
  /** Its middle, halfway along the side. */
  middle: Point;
  /** The steps between its two flanks, or 0 if only one shows. That one may be half a line from the middle. */
  width: number;
  /** Whether it is darker than what lies beside it. */
  dark: boolean;
  /** The change of colour at its bolder flank. */
  strength: number;
  /** How much else goes on around it, as a share of its strength. A line of text has much. */
  clutter: number;
  /** The share of its length along which its bolder flank is the same. */
  evenness: number;
}

/** Lines of one pen differ in strength by at most this factor. */
const ALIKE_STRENGTH = 1.6;

/** Whether two lines may have been drawn with the same pen. */
export function areAlike(a: SeenLine, b: SeenLine): boolean {
  if (a.strength > ALIKE_STRENGTH * b.strength || b.strength > ALIKE_STRENGTH * a.strength) return false;
  return a.width === 0 || b.width === 0
    ? a.width === b.width
    : a.dark === b.dark && Math.abs(a.width - b.width) < 1;
}

/**
 * A side is cut into this many strips, and a change of colour counts if half of them show it. A sign or a digit
 * touches fewer.
 */
const STRIPS = 6;
const SAMPLES_IN_STRIP = 3;
const SAMPLES = STRIPS * SAMPLES_IN_STRIP;
/** The length of a step across a side, as a share of a cell. */
const STEP = 1 / 40;
const PLACES = 2 * REACH + 1;
/** The numbers in one row of samples. */
const ROW = 3 * PLACES;
/** The most steps from a line's middle to where it was expected. */
const FARTHEST = 7;
/** The faintest change of colour over two steps that can be a line, and how far it must stand above the noise. */
const FAINTEST = 2;
const ABOVE_NOISE = 4;
/** Sides are sampled from the smallest copy of the picture in which a step is still this many pixels. */
const LEAST_STEP_PIXELS = 0.7;
/** A sample is even if its change is within this share of the agreed one. */
const EVEN_WITHIN = 0.4;
/** Near both ends of the side, a line shows more than this share of the agreed change. */
const END_SHARE = 0.4;
/** The weaker flank needs only this share of the change that the bolder one needs. */
const WEAKER_FLANK = 0.6;

/** Looks for the lines of a board where they are expected, and counts the work. */
export class LineFinder {
  /** How many sides it has looked along. */
  work = 0;
  private readonly samplers: Sampler[] = [];
  /** The colour at each place of each row of samples across the side, and its sum over each strip. */
  private readonly samples = new Float32Array(3 * SAMPLES * PLACES);
  private readonly profiles = new Float32Array(3 * STRIPS * PLACES);
  private readonly strips = new Float32Array(STRIPS);
  /** At each place: the band that changes most, the change in it that the strips agree on, and how much they differ. */
  private readonly bands = new Uint8Array(PLACES);
  private readonly agreed = new Float32Array(PLACES);
  private readonly scatter = new Float32Array(PLACES);

  constructor(
    private readonly pyramid: Pyramid,
    private readonly shape: CellShape,
  ) {}

  /** The picture's longer side, in pixels. */
  get longSide(): number {
    const { width, height } = this.pyramid.at(0);
    return Math.max(width, height);
  }

  /** Whether a point is in the picture, or outside by at most `slack` pixels. */
  covers({ x, y }: Point, slack: number): boolean {
    const { width, height } = this.pyramid.at(0);
    return x >= -slack && y >= -slack && x <= width + slack && y <= height + slack;
  }

  /** The line near the side between two corners. `across` is the way from it to the next side, a cell away. */
  find(from: Point, to: Point, across: Point): SeenLine | null {
    this.work++;
    this.sample(from, to, across);
    this.compareStrips();
    const flanks = this.flanks();
    if (!flanks) return null;
    const steps = (flanks[0] + flanks[1]) / 2 - REACH;
    if (Math.abs(steps) > FARTHEST || !this.runsThrough(Math.round(flanks[0]))) return null;
    const strength = Math.abs(this.agreed[Math.round(flanks[0])]);
    return {
      middle: {
        x: (from.x + to.x) / 2 + across.x * steps * STEP,
        y: (from.y + to.y) / 2 + across.y * steps * STEP,
      },
      width: Math.abs(flanks[0] - flanks[1]),
      dark: this.agreed[Math.round(Math.min(...flanks))] < 0,
      strength,
      evenness: this.evennessAt(Math.round(flanks[0])),
      clutter:
        this.agreed.map((change, place) => Math.abs(change) + this.scatter[place]).sort()[PLACES >> 1] /
        strength,
    };
  }

  private sample(from: Point, to: Point, across: Point): void {
    const { pyramid, profiles, samples } = this;
    // A step must not be much longer than a pixel, or it could miss a thin line.
    const level = pyramid.levelKeeping(distance({ x: 0, y: 0 }, across), LEAST_STEP_PIXELS / STEP);
    const sampler = (this.samplers[level] ??= new Sampler(pyramid, level));
    const step = { x: across.x * STEP, y: across.y * STEP };
    samples.fill(0);
    for (let sample = 0; sample < SAMPLES; sample++) {
      const part = 0.5 + this.shape.along * ((sample + 0.5) / SAMPLES - 0.5);
      const start = {
        x: from.x + (to.x - from.x) * part - REACH * step.x,
        y: from.y + (to.y - from.y) * part - REACH * step.y,
      };
      sampler.addRow(start, step, PLACES, samples, sample * ROW);
    }
    for (let strip = 0; strip < STRIPS; strip++) {
      for (let at = strip * ROW, from = at * SAMPLES_IN_STRIP; at < (strip + 1) * ROW; at++, from++) {
        profiles[at] = samples[from] + samples[from + ROW] + samples[from + 2 * ROW];
      }
    }
  }

  /** The share of the samples that show about the agreed change. It is high along a line, and low along a row of notes. */
  private evennessAt(place: number): number {
    const { samples } = this;
    let even = 1;
    for (let at = 3 * place + this.bands[place]; at < samples.length; at += ROW) {
      if (Math.abs((samples[at + 3] - samples[at - 3]) / this.agreed[place] - 1) < EVEN_WITHIN) even++;
    }
    return even / (SAMPLES + 1);
  }

  /** The change of one band over a place of a strip. */
  private changeAt(strip: number, place: number, band: number): number {
    const at = (strip * PLACES + place) * 3 + band;
    return (this.profiles[at + 3] - this.profiles[at - 3]) / SAMPLES_IN_STRIP;
  }

  private compareStrips(): void {
    const { strips, agreed, scatter, bands } = this;
    for (let place = 1; place < PLACES - 1; place++) {
      for (let band = 0, most = -1; band < 3; band++) {
        let sum = 0;
        for (let strip = 0; strip < STRIPS; strip++) sum += this.changeAt(strip, place, band);
        if (Math.abs(sum) <= most) continue;
        most = Math.abs(sum);
        bands[place] = band;
      }
      for (let strip = 0; strip < STRIPS; strip++) {
        const change = this.changeAt(strip, place, bands[place]);
        let slot = strip;
        for (; slot > 0 && strips[slot - 1] > change; slot--) strips[slot] = strips[slot - 1];
        strips[slot] = change;
      }
      agreed[place] = (strips[STRIPS / 2 - 1] + strips[STRIPS / 2]) / 2;
      scatter[place] = (strips[STRIPS - 2] - strips[1]) / 2;
    }
  }

  /** Whether a flank also shows near both ends of the side. A letter, a key or a sign does not reach that far. */
  private runsThrough(place: number): boolean {
    const shows = (strip: number): boolean =>
      this.changeAt(strip, place, this.bands[place]) / this.agreed[place] > END_SHARE;
    return (shows(0) || shows(1)) && (shows(STRIPS - 1) || shows(STRIPS - 2));
  }

  /** The places of a line's two flanks, the bolder first. They are the same if only one shows. */
  private flanks(): [number, number] | null {
    const { agreed } = this;
    const least = Math.max(FAINTEST, ABOVE_NOISE * this.scatter.slice(1, -1).sort()[PLACES >> 2]);
    const peaks: Peak[] = [];
    for (let place = 2; place < PLACES - 2; place++) {
      const sign = Math.sign(agreed[place]);
      const [before, here, after] = [
        sign * agreed[place - 1],
        sign * agreed[place],
        sign * agreed[place + 1],
      ];
      if (here < WEAKER_FLANK * least || here < before || here <= after) continue;
      peaks.push({
        place: place + (after - before) / (2 * (2 * here - before - after)),
        change: agreed[place],
        evenness: this.evennessAt(place),
      });
    }
    return flanksAmong(peaks, least);
  }
}
