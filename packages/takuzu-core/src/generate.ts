import { PuzzleError } from '@puzzles/grid';
import type { CommonDailyOptions, CommonGenerateOptions, Level, Seed, Stars } from '@puzzles/grid';
import { choiceOption, dailyOf, levelOfStars, Random, readGenerateOptions } from '@puzzles/grid/internal';
import { readClues } from './generate/clues';
import { checkLinesCanDiffer, lacksMedium } from './generate/limits';
import { searchPuzzle } from './generate/search';
import { searchByStars } from './generate/stars';
import type { Piece, Puzzle } from './puzzle';
import { checkExtraDiscOption, extraRules } from './signs';

/** What to generate. Without a `level`, sides up to 8 are easy, up to 12 medium, and longer ones hard. */
export interface GenerateOptions extends CommonGenerateOptions {
  /** Whether no two rows, and no two columns, may be the same. If left out, true unless there are `signs`. */
  distinctLines?: boolean;
  /** Whether it has `=` and `×` between cells. It then cannot be solved without them. False if left out. */
  signs?: boolean;
  /** Whether every line has one disc more than rings. Only an odd square can. False if left out. */
  extraDisc?: boolean;
}

/** A new puzzle with its only solution. */
export interface Generated {
  puzzle: Puzzle;
  /** The full grid. */
  solution: readonly Piece[];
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
const DEFAULT_SIZE = 10;
const OWN_OPTIONS = ['distinctLines', 'signs', 'extraDisc'];

function defaultLevel(longerSide: number): Level {
  return longerSide <= 8 ? 'easy' : longerSide <= 12 ? 'medium' : 'hard';
}

/** Makes a puzzle of exactly the stars asked for. `GAVE_UP` if a board of under 64 cells has none. */
export function generate(options: StarsOptions): GeneratedByStars;
/**
 * Makes a puzzle of exactly the level asked for, 10×10 by default. Every even square from 6×6 to 30×30
 * works at every level, except a hard 6×6 with neither `distinctLines` nor `signs`. Where there is no such puzzle, it
 * throws `GAVE_UP`.
 */
export function generate(options?: GenerateOptions): Generated;
export function generate(options: GenerateOptions = {}): GeneratedByStars {
  const { width, height, stars, seed, ...asked } = readGenerateOptions(options, DEFAULT_SIZE, ...OWN_OPTIONS);
  const { signs = false, extraDisc = false, symmetry, distinctLines = !signs } = options;
  for (const [name, value] of Object.entries({ signs, extraDisc, distinctLines }))
    choiceOption(name, value, [true, false]);
  if (extraDisc) checkExtraDiscOption({ width, height });
  const spec = { width, height, distinctLines, ...extraRules([], extraDisc), withSigns: signs, symmetry };
  const byLevel = asked.level ?? defaultLevel(Math.max(width, height));
  const kind = stars ? `${stars}-star` : byLevel;
  const random = new Random(
    `takuzu${signs ? '=' : ''}${extraDisc ? '+' : ''} ${width} ${height} ${kind} ${distinctLines} ${seed}${symmetry ?? ''}`,
  );
  const level = stars ? levelOfStars(stars) : byLevel;
  if (distinctLines) checkLinesCanDiffer(spec);
  const found =
    level === 'medium' && lacksMedium(spec)
      ? null
      : stars
        ? searchByStars(spec, stars, random)
        : searchPuzzle(spec, byLevel, random);
  if (!found) {
    throw new PuzzleError(
      'GAVE_UP',
      `Found no ${kind} Takuzu of ${width}×${height}. Try another size or ${stars ? 'number of stars' : 'level'}.`,
    );
  }
  const solution = [...found.solution] as Piece[];
  const clues = readClues(width, found.solution, found.clues);
  const rules = { distinctLines, ...extraRules(clues.signs, extraDisc) };
  return { puzzle: { game: 'takuzu', width, height, givens: clues.givens, ...rules }, solution, level, seed };
}

/** The puzzle of a publisher's own `series` for a date. `GAVE_UP` if the board has none of that day's level or stars. */
export function daily(date: string, options: DailyOptions | undefined): GeneratedByStars;
/** The 10×10 puzzle of a calendar date such as `2026-12-25`, the same for everybody and in every release. */
export function daily(date: string): Generated;
export function daily(date: string, options?: DailyOptions): GeneratedByStars {
  return dailyOf<GeneratedByStars>({ generate, ownOptions: OWN_OPTIONS }, date, options);
}
