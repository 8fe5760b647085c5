import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type { Box, Size } from '../shape';
import { POINTS_PER_INCH as INCH, POINTS_PER_MM } from '../units';

const NAMED_TRIMS = new Map([
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['letter', '8.5x11in'],
]);
const UNITS = new Map([
  ['mm', POINTS_PER_MM],
  ['cm', 10 * POINTS_PER_MM],
  ...['in', 'inch', 'inches', '"', '”', '″'].map((name): [string, number] => [name, INCH]),
]);
const SIDES = { shortest: 100 * POINTS_PER_MM, longest: 17 * INCH };
/** A side may miss those limits by this much, since converting units is not exact. */
const ROUNDING = 0.01;
/** No way to write a trim has this many characters, and the pattern could be slow on a long text. */
const LONGEST_TRIM = 60;

/** The size that a `trim` names, in any of the ways that people write one: `6x9in`, `6" × 9"`, `17,5 x 24 cm`. */
export function readTrim(value: unknown): Size {
  const written =
    typeof value === 'string' && value.length < LONGEST_TRIM ? value.toLowerCase().replace(/\s/g, '') : '';
  const [, width, firstUnit, height, unit] =
    /^(\d+(?:[.,]\d+)?)(\D*?)(?:[x×*]|by)(\d+(?:[.,]\d+)?)(\D*)$/.exec(NAMED_TRIMS.get(written) ?? written) ??
    [];
  const points = UNITS.get(unit);
  if (!points || UNITS.get(firstUnit || unit) !== points) {
    throw new PuzzleError(
      'BAD_OPTION',
      `The trim must be a4, a5, letter, or a width and height with their unit, like "6x9in" or "170x240mm", not ${quote(value)}.`,
    );
  }
  const sides = [width, height].map((side) => Number(side.replace(',', '.')) * points);
  if (sides.some((side) => side < SIDES.shortest - ROUNDING || side > SIDES.longest + ROUNDING)) {
    throw new PuzzleError('BAD_OPTION', `A page's sides must be from 100 mm to 17 in, not ${quote(value)}.`);
  }
  return { width: sides[0], height: sides[1] };
}

/** The least inside margin that print-on-demand services take, for books of up to so many pages. */
export const GUTTERS = [
  { pages: 150, least: 0.375 * INCH },
  { pages: 300, least: 0.5 * INCH },
  { pages: 500, least: 0.625 * INCH },
  { pages: 700, least: 0.75 * INCH },
  { pages: Infinity, least: 0.875 * INCH },
];

/** A pencil needs more room beside the spine than the binding does. */
const GUTTER_ALLOWANCE = 0.2 * INCH;

/** Where things stand on a page. */
export interface PageGeometry extends Size {
  inside: number;
  /** The size of the part between the margins. */
  area: Size;
  top: number;
  headBaseline: number;
  pageNumberBaseline: number;
}

/** A length that is a share of another, within limits in points. */
export interface Proportion {
  share: number;
  least: number;
  most: number;
}

/** That share of `length`, within its limits. */
export function proportionOf(length: number, { share, least, most }: Proportion): number {
  return Math.min(most, Math.max(least, length * share));
}

/** The outside margin, the space above the running head, and the gap under it. */
const OUTSIDE: Proportion = { share: 0.09, least: 26, most: 54 };
const EDGE: Proportion = { share: 0.045, least: 24, most: 38 };
const HEAD_GAP: Proportion = { share: 0.033, least: 16, most: 28 };
/** The inside margin is at least this many points wider than the outside one. */
const INSIDE_EXTRA = 10;
/** The running head's height, and the least gap under it, as shares of its size. */
const HEAD = { height: 0.75, leastGap: 1.75 };

/** Margins that grow with the page. The running head and the page number, of `labelSize`, stand in them. */
export function geometryOf({ width, height }: Size, leastGutter: number, labelSize: number): PageGeometry {
  const outside = proportionOf(width, OUTSIDE);
  const inside = Math.max(leastGutter + GUTTER_ALLOWANCE, outside + INSIDE_EXTRA);
  const edge = proportionOf(height, EDGE);
  const gap = Math.max(proportionOf(height, HEAD_GAP), labelSize * HEAD.leastGap);
  const top = edge + labelSize * HEAD.height + gap;
  return {
    width,
    height,
    inside,
    area: { width: width - inside - outside, height: height - 2 * top },
    top,
    headBaseline: top - gap,
    pageNumberBaseline: height - edge,
  };
}

/** Page 1 is a right-hand page. */
export function isRightHand(page: number): boolean {
  return page % 2 === 1;
}

/** The part of a page between its margins. */
export function areaOn(page: number, { width, inside, area, top }: PageGeometry): Box {
  return { x: isRightHand(page) ? inside : width - inside - area.width, y: top, ...area };
}
