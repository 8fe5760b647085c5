import type { Level } from '@puzzles/grid';
import { levelBelow, pointWithLongChain, type StuckPoint } from '@puzzles/grid/internal';
import {
  eliminationsWhere,
  TABLE,
  techniquesUpTo,
  type EliminationSet,
  type TechniqueSet,
} from '../techniques';

/** What a generated puzzle of one level and size must be like. */
export interface Requirements {
  /** The eliminations that must not be enough. */
  below: EliminationSet;
  /** The techniques that the level allows. */
  allowed: TechniqueSet;
  /** Whether `deep-what-if` is allowed too. */
  deep?: boolean;
  /** The range of stuck points, so that puzzles of one size and level feel alike. */
  fewest: number;
  most: number;
  /** Extra givens are added until there are this many. */
  givens: number;
}

/**
 * The share of cells that are given, with classic and with larger regions, and the range of stuck points at
 * 8×8.
 */
const FIGURES = {
  easy: { share: 0.32, largerShare: 0.38, fewest: 0, most: 0 },
  medium: { share: 0.26, largerShare: 0.33, fewest: 3, most: 6 },
  hard: { share: 0.225, largerShare: 0.3, fewest: 1, most: 2.5 },
  expert: { share: 0.18, largerShare: 0.26, fewest: 1, most: 2 },
};

/** The eliminations that must not be enough to finish a puzzle of this level. */
function insufficientAt(level: Level): EliminationSet {
  if (level !== TABLE.pointing.level) return techniquesUpTo(levelBelow(level)).eliminations;
  // Pointing shares its level with the pairs and triples, but a puzzle of that level must need pointing
  // itself.
  return techniquesUpTo(level).eliminations & eliminationsWhere((id) => id !== 'pointing');
}

/** The requirements for a board of this many cells. */
export function requirementsFor(level: Level, cells: number, largerRegions: boolean): Requirements {
  const { share, largerShare, fewest, most } = FIGURES[level];
  // Stuck points grow with the side and not the area, so that a large board is longer but not much harder.
  const scale = Math.sqrt(cells) / 8;
  return {
    below: insufficientAt(level),
    allowed: techniquesUpTo(level),
    // Above medium, stuck points are too rare to require more than one. Large boards have more anyway.
    fewest: level === 'medium' ? Math.floor(fewest * scale) : fewest,
    most: Math.round(most * scale),
    givens: Math.round((largerRegions ? largerShare : share) * cells),
  };
}

/** Whether the number of stuck points is within the range, with chains that a person can follow. */
export function fitsRequirements(points: readonly StuckPoint[], { fewest, most }: Requirements): boolean {
  return !pointWithLongChain(points) && points.length >= fewest && points.length <= most;
}
