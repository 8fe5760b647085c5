import { PuzzleError, type CommonGenerateOptions, type Level, type Seed } from '@puzzles/grid';
import { choiceOption, dailyLevel, Random, readGenerateOptions } from '@puzzles/grid/internal';
import { searchPuzzle } from './generate/search';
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

const DEFAULT_SIZE = 8;

/** Makes a puzzle of exactly the level asked for. `GAVE_UP` where no such puzzle turns up. */
export function generate(options: GenerateOptions = {}): Generated {
  const {
    width,
    height,
    level = 'medium',
    seed,
  } = readGenerateOptions(options, DEFAULT_SIZE, 'largerRegions');
  const { largerRegions = false } = options;
  choiceOption('largerRegions', largerRegions, [true, false]);
  const random = new Random([seed, width, height, level, largerRegions].join());
  const found = searchPuzzle({ width, height, largerRegions }, level, random);
  if (!found) {
    throw new PuzzleError(
      'GAVE_UP',
      `Found no ${level} Suguru of ${width}×${height}. Try another size or level.`,
    );
  }
  const { regions, solution } = found.layout;
  const givens = solution.map((): number | null => null);
  for (const cell of found.givens) givens[cell] = solution[cell];
  return { puzzle: { game: 'suguru', width, height, regions, givens }, solution, level, seed };
}

/** The classic 8×8 of a calendar date such as `2026-12-25`, the same for everybody and in every release. */
export function daily(date: string): Generated {
  return generate({ size: 8, level: dailyLevel(date), seed: `daily-${date}` });
}
