import type { Level } from '@puzzles/grid';
import type { Pairs } from '@puzzles/grid/internal';
import type { Deducer } from '../deduce';
import { findStuckPoints, type StuckPoint } from './stuck-points';
import { startFrom } from './clues';

/** The most links in any what-if that the hints use to solve a generated puzzle. */
const LONGEST_CHAIN = 10;
/** Most of a puzzle's what-ifs have at most this many. */
const SHORT_CHAIN = 5;

/** How many stuck points a puzzle may have. */
interface StuckPointRange {
  fewest: number;
  most: number;
}

/** Cells for each stuck point in a typical puzzle, as measured on boards from 6×6 to 14×14. */
const CELLS_PER_STUCK_POINT = { medium: 17, hard: 42, expert: 62 };

/** A range around the usual number of stuck points, so that puzzles of one size and level feel alike. */
export function stuckPointRange(cells: number, level: Exclude<Level, 'easy'>): StuckPointRange {
  // On large boards their number grows with the side and no longer with the area.
  const usual = Math.min(cells / CELLS_PER_STUCK_POINT[level], Math.floor(Math.sqrt(cells)));
  return { fewest: Math.max(1, Math.round(0.65 * usual)), most: Math.round(1.3 * usual) + 1 };
}

/**
 * The stuck point to remove by making its cell a given: one with too long a chain, or else the first if there
 * are too many.
 */
function pointToRemove(points: StuckPoint[], most: number): StuckPoint | undefined {
  const whatIfs = points.filter(({ links }) => links !== undefined);
  const long = whatIfs.filter(({ links = 0 }) => links > SHORT_CHAIN);
  const tooLong = long.find(({ links = 0 }) => links > LONGEST_CHAIN);
  if (tooLong) return tooLong;
  if (long.length > 0 && 2 * long.length >= whatIfs.length) return long[0];
  return points.length > most ? points[0] : undefined;
}

/**
 * Adds givens to `clues` until the puzzle has at most `most` stuck points, with chains that a person can follow.
 * Returns false if fewer than `fewest` are left. One stuck point is enough to make the puzzle exactly this
 * level.
 */
export function fitToRange(
  deducer: Deducer,
  solution: Uint8Array,
  clues: number[],
  level: Level,
  { fewest, most }: StuckPointRange,
  pairs: Pairs,
): boolean {
  for (;;) {
    startFrom(deducer.board, { solution, clues });
    const points = findStuckPoints(deducer, solution, level);
    if (points.length < fewest) return false;
    const point = pointToRemove(points, most);
    if (!point) return true;
    clues.push(...pairs.whole([point.cell]));
  }
}
