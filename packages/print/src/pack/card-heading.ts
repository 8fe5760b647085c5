import type { Stars } from '@puzzles/games';
import { GREY, text, type Shape } from '../shape';
import { measures } from '../text/measures';
import { STAR_ROW_EMS, starRow } from './stars';

/** What stands above a board. */
export interface Labels {
  /** On the left. */
  name: string;
  /** On the right. */
  details: string;
  /** After the details. */
  stars?: Stars;
}

/** A heading whose size is known. `baseline` is that of its last line, and `width` that of the card. */
export interface Heading {
  width: number;
  draw(x: number, baseline: number, width: number): Shape[];
}

/** The details' size and the least gap before them, as shares of the name's size. */
const DETAILS = { size: 0.82, gap: 1 };
/** The gap before the stars, as a share of the details' size. */
const STARS_GAP = 0.55;
/** The width of the stars with that gap, as a share of the name's size. */
const STARS_EMS = (STARS_GAP + STAR_ROW_EMS) * DETAILS.size;
/** The size to which a heading with stars may shrink, in points, to be no wider than its board. */
const SMALLEST_NAME = 8.5;
/** The distance between the lines of a stacked heading, in points. */
export const STACK_LEADING = 10;

/** A heading on one line, which takes more than the board's width if it must, but no more than `room`. */
export function lineHeading(
  { name, details, stars }: Labels,
  largest: number,
  boardWidth: number,
  room: number,
): Heading {
  const starsEms = stars ? STARS_EMS : 0;
  const ems = measures.semibold(name) + DETAILS.gap + measures.regular(details) * DETAILS.size + starsEms;
  const wantedSize = stars ? Math.max(SMALLEST_NAME, boardWidth / ems) : Infinity;
  const size = Math.min(largest, wantedSize, room / ems);
  return {
    width: size * ems,
    draw: (x, baseline, width) => [
      text(name, { x, y: baseline, size, face: 'semibold' }),
      text(details, {
        x: x + width - starsEms * size,
        y: baseline,
        size: size * DETAILS.size,
        anchor: 'end',
        grey: GREY.quiet,
      }),
      ...(stars ? starRow(stars, { right: x + width, baseline, size: size * DETAILS.size }) : []),
    ],
  };
}

/** A heading of two lines or three, which is never wider than its board. */
export function stackedHeading(
  { name, details, stars }: Labels,
  boardWidth: number,
  mostLines: number,
): Heading {
  const starsEms = stars ? STARS_EMS : 0;
  const parts = details.split(' · ');
  const ways = [[details], [details, ''], [parts.slice(0, -1).join(' · '), ...parts.slice(-1)]]
    .filter(({ length }) => length < mostLines)
    .flatMap((rest) => [0, rest.length].map((starsLine) => ({ lines: [name, ...rest], starsLine })))
    .map(({ lines, starsLine }) => {
      const ems = lines.map(
        (line, index) =>
          (index === 0 ? measures.semibold(line) : measures.regular(line) * DETAILS.size) +
          (index === starsLine ? starsEms : 0),
      );
      return { lines, starsLine, size: Math.min(SMALLEST_NAME, boardWidth / Math.max(...ems)) };
    });
  const { lines, starsLine, size } = ways.reduce((best, way) => (way.size > best.size ? way : best));
  const small = size * DETAILS.size;
  return {
    width: boardWidth,
    draw(x, baseline) {
      const yOf = (line: number): number => baseline - (lines.length - 1 - line) * STACK_LEADING;
      return [
        text(name, { x, y: yOf(0), size, face: 'semibold' }),
        ...lines.flatMap((line, index) =>
          index > 0 && line ? text(line, { x, y: yOf(index), size: small, grey: GREY.quiet }) : [],
        ),
        ...(stars ? starRow(stars, { right: x + boardWidth, baseline: yOf(starsLine), size: small }) : []),
      ];
    },
  };
}
