// What `generate` takes and gives, whether it grows the regions or someone drew them.
import type { CommonDailyOptions, CommonGenerateOptions, Level, Seed, Stars, Symmetry } from '@puzzles/grid';
import { choiceOption, levelOfStars, readGenerateOptions } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import type { Draft } from './search';

/** What `generate` takes. The default is a medium 8×8 with classic regions. */
export interface GenerateOptions extends CommonGenerateOptions {
  /** Regions of up to 7 cells instead of 5, at least one of them with 6 or 7. */
  largerRegions?: boolean;
  /**
   * A layout to complete: any label for each cell, in reading order, with one label to a region. One side is enough
   * for its size, and a square needs none. If it gives no puzzle, a `LayoutError` says why.
   */
  regions?: readonly (number | string)[];
}

/** A new puzzle, with its only solution. */
export interface Generated {
  puzzle: Puzzle;
  /** The full grid. */
  solution: readonly number[];
  /** The puzzle's exact level. */
  level: Level;
  /** The seed that was given or drawn. With the same options it makes this puzzle again, in every release. */
  seed: Seed;
}

/** What to generate, by how hard it feels. */
export interface StarsOptions extends GenerateOptions {
  /** Exactly what `rate` will give the puzzle. It decides the level, so `level` may be left out. */
  stars: Stars | undefined;
}

/** A new puzzle that was asked for by its stars. */
export interface GeneratedByStars extends Omit<Generated, 'level'> {
  /** The puzzle's exact level, or `null` for seven stars, which are beyond expert. */
  level: Level | null;
}

/** A publisher's own daily: its name, and the options of `generate` but `seed`. */
export interface DailyOptions extends Omit<GenerateOptions, 'seed'>, CommonDailyOptions {}

/** The options, checked and with their defaults. */
interface Request {
  width: number;
  height: number;
  largerRegions: boolean;
  symmetry: Symmetry | undefined;
  /** It counts only without `stars`. */
  level: Level;
  stars: Stars | undefined;
  /** The level or the stars in a word. */
  kind: string;
  seed: Seed;
}

/** Also the size of the site's daily. */
const DEFAULT_SIZE = 8;

/** The options that Takuzu does not have. */
export const OWN_OPTIONS = ['largerRegions', 'regions'];

/** Checks every option but `regions`. */
export function readRequest(options: GenerateOptions): Request {
  const { level = 'medium', ...asked } = readGenerateOptions(options, DEFAULT_SIZE, ...OWN_OPTIONS);
  const { symmetry, largerRegions = false } = options;
  choiceOption('largerRegions', largerRegions, [true, false]);
  return { ...asked, largerRegions, symmetry, level, kind: asked.stars ? `${asked.stars}-star` : level };
}

/** What `generate` returns for the draft that a search found. */
export function generatedFrom(found: Draft, { level, stars, seed }: Request): GeneratedByStars {
  const { width, height, regions, solution } = found.layout;
  const givens = solution.map((): number | null => null);
  for (const cell of found.givens) givens[cell] = solution[cell];
  const puzzle: Puzzle = { game: 'suguru', width, height, regions, givens };
  return { puzzle, solution, level: stars ? levelOfStars(stars) : level, seed };
}
