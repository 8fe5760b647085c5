import { LEVELS, type Level } from '@puzzles/grid';
import { eliminationsUpTo, POINTING, SINGLES_ONLY, type EliminationSet } from '../deduce';
import type { Hurdle } from './hurdles';

/** No what-if along the hints has more links than this. */
const LONGEST_CHAIN = 10;
/** Most of a puzzle's what-ifs have at most this many. */
const SHORT_CHAIN = 5;

/** What makes a puzzle of one level and size. */
export interface Recipe {
  level: Level;
  /** The eliminations that must not be enough. */
  below: EliminationSet;
  /** The eliminations that the level allows. */
  allowed: EliminationSet;
  /** The band of hurdles, so that puzzles of one size and level feel alike. */
  fewest: number;
  most: number;
  /** Spare givens are added up to this many givens in all. */
  givens: number;
}

/** The shares of givens with classic and larger regions, and the band of hurdles at 8×8. */
const FIGURES = {
  easy: { share: 0.32, largerShare: 0.38, fewest: 0, most: 0 },
  medium: { share: 0.26, largerShare: 0.33, fewest: 3, most: 6 },
  hard: { share: 0.225, largerShare: 0.3, fewest: 1, most: 2.5 },
  expert: { share: 0.18, largerShare: 0.26, fewest: 1, most: 2 },
};

export function recipeFor(level: Level, cells: number, largerRegions: boolean): Recipe {
  const { share, largerShare, fewest, most } = FIGURES[level];
  const allowed = eliminationsUpTo(level);
  const lower = level === 'easy' ? SINGLES_ONLY : eliminationsUpTo(LEVELS[LEVELS.indexOf(level) - 1]);
  // Hurdles grow with the side, so that a large board is longer but not more brutal.
  const scale = Math.sqrt(cells) / 8;
  return {
    level,
    // Pairs and triples must not be enough for a medium puzzle: it has to need pointing.
    below: level === 'medium' ? allowed & ~POINTING : lower,
    allowed,
    // Above medium, hurdles are too rare to ask for more than one; large boards bring more by themselves.
    fewest: level === 'medium' ? Math.floor(fewest * scale) : fewest,
    most: Math.round(most * scale),
    givens: Math.round((largerRegions ? largerShare : share) * cells),
  };
}

/** Whether the hurdles are within the band, with chains that a person can follow. */
export function fitsBand(hurdles: readonly Hurdle[], { fewest, most }: Recipe): boolean {
  const long = hurdles.filter(({ links = 0 }) => links > SHORT_CHAIN);
  if (2 * long.length >= hurdles.length || long.some(({ links = 0 }) => links > LONGEST_CHAIN)) return false;
  return hurdles.length >= fewest && hurdles.length <= most;
}
