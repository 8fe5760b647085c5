import { choiceOption, dailyLevel, PuzzleError, Random, readGenerateOptions } from '@puzzles/grid';
import type { CommonGenerateOptions, Level, Seed } from '@puzzles/grid';
import { chooseGivens } from './generate/givens';
import { LayoutGrower } from './generate/layout';
import { recipeFor } from './generate/recipe';
import type { Puzzle } from './puzzle';

/** What `generate` takes. The default is a medium 8×8 with classic regions. */
export interface GenerateOptions extends CommonGenerateOptions {
  /** Regions of up to 7 cells instead of 5, at least one of them with 6 or 7. */
  largerRegions?: boolean;
}

/** A new puzzle, with its only solution. */
export interface Generated {
  puzzle: Puzzle;
  solution: readonly number[];
  level: Level;
  /** Makes this puzzle again with the same options, within a release. To keep a puzzle, `encode` it. */
  seed: Seed;
}

const DEFAULT_SIZE = 8;
/** The cells of all the layouts tried, before giving up. */
const BUDGET = 100_000;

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
  const grower = new LayoutGrower(width, height, largerRegions, random);
  const recipe = recipeFor(level, width * height, largerRegions);
  for (let work = 0; work < BUDGET; work += width * height, grower.loosen()) {
    const layout = grower.grow();
    if (!layout || (largerRegions && !layout.solution.includes(6))) continue;
    const given = chooseGivens(layout, recipe, random);
    if (!given) continue;
    const { regions, solution } = layout;
    const givens = solution.map((): number | null => null);
    for (const cell of given) givens[cell] = solution[cell];
    return { puzzle: { game: 'suguru', width, height, regions, givens }, solution, level, seed };
  }
  throw new PuzzleError(
    'GAVE_UP',
    `No ${level} ${width}×${height} Suguru turned up. Try another seed or size.`,
  );
}

/** The classic 8×8 that everybody gets on a calendar date such as `2026-12-25`. */
export function daily(date: string): Generated {
  return generate({ size: 8, level: dailyLevel(date), seed: `daily-${date}` });
}
