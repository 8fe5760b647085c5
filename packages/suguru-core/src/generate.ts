import { PuzzleError } from '@puzzles/grid';
import type { CommonDailyOptions, CommonGenerateOptions, Level, Seed, Stars } from '@puzzles/grid';
import { choiceOption, dailyOf, levelOfStars, Random, readGenerateOptions } from '@puzzles/grid/internal';
import { searchPuzzle } from './generate/search';
import { searchByStars } from './generate/stars';
import type { Puzzle } from './puzzle';

/** What `generate` takes. The default is a medium 8×8 with classic regions. */
export interface GenerateOptions extends CommonGenerateOptions {
  /** Regions of up to 7 cells instead of 5, at least one of them with 6 or 7. */
  largerRegions?: boolean;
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

/** Also the size of the site's daily. */
const DEFAULT_SIZE = 8;
const OWN_OPTIONS = ['largerRegions'];

/** Makes a puzzle of exactly the stars asked for. `GAVE_UP` if a board of under 64 cells has none. */
export function generate(options: StarsOptions): GeneratedByStars;
/** Makes a puzzle of exactly the level asked for. `GAVE_UP` where no such puzzle turns up. */
export function generate(options?: GenerateOptions): Generated;
export function generate(options: GenerateOptions = {}): GeneratedByStars {
  const { width, height, stars, seed, ...asked } = readGenerateOptions(options, DEFAULT_SIZE, ...OWN_OPTIONS);
  const { symmetry, largerRegions = false } = options;
  choiceOption('largerRegions', largerRegions, [true, false]);
  const shape = { width, height, largerRegions, symmetry };
  const byLevel = asked.level ?? 'medium';
  const kind = stars ? `${stars}-star` : byLevel;
  const random = new Random([seed, width, height, kind, largerRegions].join() + (symmetry ?? ''));
  const found = stars ? searchByStars(shape, stars, random) : searchPuzzle(shape, byLevel, random);
  if (!found) {
    throw new PuzzleError(
      'GAVE_UP',
      `Found no ${kind} Suguru of ${width}×${height}. Try another size or ${stars ? 'number of stars' : 'level'}.`,
    );
  }
  const level = stars ? levelOfStars(stars) : byLevel;
  const { regions, solution } = found.layout;
  const givens = solution.map((): number | null => null);
  for (const cell of found.givens) givens[cell] = solution[cell];
  return { puzzle: { game: 'suguru', width, height, regions, givens }, solution, level, seed };
}

/** The puzzle of a publisher's own `series` for a date. `GAVE_UP` if the board has none of that day's level or stars. */
export function daily(date: string, options: DailyOptions | undefined): GeneratedByStars;
/** The classic 8×8 of a calendar date such as `2026-12-25`, the same for everybody and in every release. */
export function daily(date: string): Generated;
export function daily(date: string, options?: DailyOptions): GeneratedByStars {
  return dailyOf<GeneratedByStars>({ generate, ownOptions: OWN_OPTIONS }, date, options);
}
