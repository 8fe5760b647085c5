import { PuzzleError, type Puzzle } from '@puzzles/games';
import type { WriteOptions } from './drawing';
import type { RecipeFlags } from './recipe';
import type { Outcome } from './tasks';

/** A puzzle to draw, with its date if it is a daily. */
export interface Gathered {
  puzzle: Puzzle;
  date?: string;
}

/** How new puzzles must be written to be gathered. */
export const FOR_GATHERING: WriteOptions = { format: 'json', terminal: false };

const MOST_PUZZLES = 1000;

/**
 * All the puzzles of a run, for a `holder` such as "A PDF". If the `flags` of new puzzles ask for too many, none is
 * made. After a fault in any puzzle there is no list, since a missing one might be noticed only on paper.
 */
export async function gather(
  batches: AsyncIterable<Outcome[]>,
  { count, dates }: RecipeFlags,
  holder: string,
): Promise<Gathered[] | null> {
  function checkCount(puzzles = 1): void {
    if (puzzles > MOST_PUZZLES)
      throw new PuzzleError(
        'TOO_LARGE',
        `${holder} holds at most 1,000 puzzles. Make a longer series in parts.`,
      );
  }
  checkCount(dates?.length ?? count);
  const gathered: Gathered[] = [];
  for await (const outcomes of batches) {
    for (const { text } of outcomes) if (text) gathered.push(JSON.parse(text));
    checkCount(gathered.length);
  }
  return process.exitCode ? null : gathered;
}
