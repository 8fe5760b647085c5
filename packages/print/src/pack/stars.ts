import { STARS, type Stars } from '@puzzles/games';
import { GREY, type Shape } from '../shape';

/** A star's radius, and the distance between two centres, as shares of the size of the text beside them. */
const RADIUS = 0.39;
const PITCH = 0.88;
/** How far a star's centre stands above the baseline, so that its feet are on it. */
const RISE = 0.33;

/** The width of a row of stars beside text of size 1. */
export const STAR_ROW_EMS = (STARS.length - 1) * PITCH + 2 * RADIUS;

/** All seven stars, ending at `right`. The puzzle's own are filled, and the rest show the scale. */
export function starRow(
  stars: Stars,
  { right, baseline, size }: { right: number; baseline: number; size: number },
): Shape[] {
  return STARS.map((star) => ({
    kind: 'star',
    x: right - ((STARS.length - star) * PITCH + RADIUS) * size,
    y: baseline - RISE * size,
    radius: RADIUS * size,
    thickness: size / 22,
    grey: star <= stars ? GREY.ink : GREY.paper,
  }));
}
