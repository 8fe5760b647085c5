import { PuzzleError } from '@puzzles/grid';
import { dailyOf, Random } from '@puzzles/grid/internal';
import { generatedFrom, OWN_OPTIONS, readRequest } from '../request';
import type { DailyOptions, GeneratedByStars, GenerateOptions } from '../request';
import { LayoutError, type LayoutFault } from './error';
import { readLayout } from './read';
import { searchDrawn } from './search';

/** `generate` with `regions`. */
export function generateDrawn(options: GenerateOptions): GeneratedByStars {
  const request = readRequest(options);
  const { stars, level, kind, symmetry, seed } = request;
  if (request.largerRegions) {
    throw new PuzzleError(
      'BAD_OPTION',
      'largerRegions is for regions that the generator draws. Leave it out with regions.',
    );
  }
  const layout = readLayout(options.regions, options);
  const random = new Random([seed, kind, symmetry, layout.width, layout.regions].join());
  const found = searchDrawn(layout, stars ?? level, symmetry, random);
  if (found) return generatedFrom(found, request);
  throw new LayoutError(
    { kind: 'no-puzzle' },
    `The layout can be filled, but no ${kind} puzzle${symmetry ? ' with symmetric givens' : ''} turned up. Try another seed or ${stars ? 'number of stars' : 'level'}.`,
  );
}

/** `daily` with `regions`. A day without a puzzle keeps the fault of the last seed that was tried. */
export function dailyDrawn(date: string, options: DailyOptions): GeneratedByStars {
  const { size, width: columns, height: rows } = options;
  readRequest({ size, width: columns, height: rows });
  // A daily tells by the size whether the board is so small that its puzzles would repeat.
  const sized = { ...options, ...readLayout(options.regions, options) };
  let fault: LayoutFault | undefined;
  function generate(order: GenerateOptions): GeneratedByStars {
    try {
      return generateDrawn(order);
    } catch (error) {
      if (error instanceof LayoutError) fault = error.fault;
      throw error;
    }
  }
  try {
    return dailyOf({ generate, ownOptions: OWN_OPTIONS }, date, sized);
  } catch (error) {
    throw fault && error instanceof PuzzleError ? new LayoutError(fault, error.message) : error;
  }
}
