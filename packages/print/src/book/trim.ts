import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import { POINTS_PER_MM } from '../board-look';
import type { Box } from '../shape';

const INCH = 72;

/** The size of a page, in points. */
export interface Trim {
  width: number;
  height: number;
}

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

/** The size that a `trim` names, in any of the ways that people write one: `6x9in`, `6" × 9"`, `17,5 x 24 cm`. */
export function readTrim(value: unknown): Trim {
  const written =
    typeof value === 'string' && value.length < 60 ? value.toLowerCase().replace(/\s/g, '') : '';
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
  if (sides.some((side) => side < SIDES.shortest - 0.01 || side > SIDES.longest + 0.01)) {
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
export interface PageGeometry extends Trim {
  inside: number;
  /** The size of the part between the margins. */
  area: Trim;
  top: number;
  headBaseline: number;
  folioBaseline: number;
}

function between(least: number, value: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Margins that grow with the page. The running head and the page number, of `labelSize`, stand in them. */
export function geometryOf({ width, height }: Trim, leastGutter: number, labelSize: number): PageGeometry {
  const outside = between(26, width * 0.09, 54);
  const inside = Math.max(leastGutter + GUTTER_ALLOWANCE, outside + 10);
  const edge = between(24, height * 0.045, 38);
  const gap = Math.max(between(16, height * 0.033, 28), labelSize * 1.75);
  const top = edge + labelSize * 0.75 + gap;
  return {
    width,
    height,
    inside,
    area: { width: width - inside - outside, height: height - 2 * top },
    top,
    headBaseline: top - gap,
    folioBaseline: height - edge,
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
