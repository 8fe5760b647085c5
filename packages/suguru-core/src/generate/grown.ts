// `generate` and `daily` without `regions`, which is all that a game needs to download.
import { PuzzleError } from '@puzzles/grid';
import { dailyOf, Random } from '@puzzles/grid/internal';
import { generatedFrom, OWN_OPTIONS, readRequest } from './request';
import type { DailyOptions, GeneratedByStars, GenerateOptions } from './request';
import { searchPuzzle } from './search';
import { searchByStars } from './stars';

/** A puzzle on regions that are grown for it. */
export function generateGrown(options: GenerateOptions): GeneratedByStars {
  const request = readRequest(options);
  const { width, height, largerRegions, symmetry, level, stars, kind, seed } = request;
  const random = new Random([seed, width, height, kind, largerRegions].join() + (symmetry ?? ''));
  const found = stars ? searchByStars(request, stars, random) : searchPuzzle(request, level, random);
  if (found) return generatedFrom(found, request);
  throw new PuzzleError(
    'GAVE_UP',
    `Found no ${kind} Suguru of ${width}×${height}. Try another size or ${stars ? 'number of stars' : 'level'}.`,
  );
}

/** A daily on regions that are grown for it. */
export function dailyGrown(date: string, options?: DailyOptions): GeneratedByStars {
  return dailyOf({ generate: generateGrown, ownOptions: OWN_OPTIONS }, date, options);
}
