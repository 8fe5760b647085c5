import { LEVELS, type Level } from '@puzzles/grid';
import { VARIANTS, type Variant } from './games/rules';
import type { SolveEntry } from './storage/records';

/** A player's results at one size and level, of the plain game or of one variant. */
export interface Statistic {
  width: number;
  height: number;
  level: Level | null;
  /** Left out for the plain game. */
  variant?: Variant;
  solved: number;
  /** The record in milliseconds, or `null` while every solve has taken hints. */
  best: number | null;
  /** The mean of all solves, in milliseconds. */
  mean: number;
}

/** One row for each size and level that has a solve, smallest and easiest first. Each variant follows in turn. */
export function statisticsOf(solves: Iterable<SolveEntry>): Statistic[] {
  const rows = new Map<string, Statistic>();
  for (const [width, height, level, milliseconds, hints, , variant] of solves) {
    const key = `${width} ${height} ${level} ${variant}`;
    const row = rows.get(key) ?? {
      width,
      height,
      level,
      ...(variant && { variant }),
      solved: 0,
      best: null,
      mean: 0,
    };
    rows.set(key, row);
    row.solved++;
    // This holds the sum until the end: a running mean would round differently for another order of solves.
    row.mean += milliseconds;
    if (hints === 0) row.best = Math.min(row.best ?? Infinity, milliseconds);
  }
  const rank = ({ level }: Statistic): number => (level === null ? LEVELS.length : LEVELS.indexOf(level));
  const group = ({ variant }: Statistic): number => (variant ? VARIANTS.indexOf(variant) : -1);
  return [...rows.values()]
    .map((row) => ({ ...row, mean: Math.round(row.mean / row.solved) }))
    .sort((a, b) => group(a) - group(b) || a.width - b.width || a.height - b.height || rank(a) - rank(b));
}
