import type { Level } from '@puzzles/grid';
import { eliminationsUpTo, POINTING, SINGLES_ONLY, type EliminationSet } from '../deduce';

/** What makes a puzzle of one level and size. A *key* is a cell that only the level's own techniques reach. */
export interface Recipe {
  /** The eliminations that must not be enough. */
  below: EliminationSet;
  /** The eliminations that the level allows. */
  allowed: EliminationSet;
  whatIf: boolean;
  /** The band of keys, which keeps puzzles of one level alike. */
  fewestKeys: number;
  mostKeys: number;
  /** Spare givens are added up to this many givens in all. */
  givens: number;
}

const LEVEL_FIGURES = {
  easy: { share: 0.32, largerShare: 0.38, fewestKeys: 0, mostKeys: 0 },
  medium: { share: 0.26, largerShare: 0.33, fewestKeys: 2, mostKeys: 3 },
  hard: { share: 0.225, largerShare: 0.3, fewestKeys: 1, mostKeys: 2 },
  expert: { share: 0.18, largerShare: 0.26, fewestKeys: 2, mostKeys: 2 },
};

export function recipeFor(level: Level, cells: number, largerRegions: boolean): Recipe {
  const { share, largerShare, fewestKeys, mostKeys } = LEVEL_FIGURES[level];
  const medium = eliminationsUpTo('medium');
  const below = {
    easy: SINGLES_ONLY,
    medium: medium & ~POINTING,
    hard: medium,
    expert: eliminationsUpTo('hard'),
  };
  // The figures are those of 8×8. Keys grow with the side, so that a large board is longer but not more brutal.
  const scale = Math.sqrt(cells) / 8;
  return {
    below: below[level],
    allowed: eliminationsUpTo(level),
    whatIf: level === 'expert',
    fewestKeys: Math.max(Math.min(fewestKeys, 1), Math.floor(fewestKeys * scale)),
    mostKeys: Math.round(mostKeys * scale),
    givens: Math.round((largerRegions ? largerShare : share) * cells),
  };
}
