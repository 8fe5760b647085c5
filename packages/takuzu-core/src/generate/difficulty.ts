import type { Level } from '@puzzles/grid';
import { pointWithLongChain, type SymmetricPairs } from '@puzzles/grid/internal';
import type { Deducer } from '../deduce';
import { findStuckPoints } from './stuck-points';
import { startFrom } from './clues';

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
  pairs: SymmetricPairs,
): boolean {
  for (;;) {
    startFrom(deducer.board, { solution, clues });
    const points = findStuckPoints(deducer, solution, level);
    if (points.length < fewest) return false;
    const point = pointWithLongChain(points) ?? (points.length > most ? points[0] : undefined);
    if (!point) return true;
    clues.push(...pairs.withPartners([point.cell]));
  }
}
