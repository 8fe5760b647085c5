import { PuzzleError, type Puzzle, type Stars } from '@puzzles/games';
import type { WriteOptions } from '../output/drawing';
import type { RecipeFlags } from '../generate/recipe';
import type { Outcome } from './outcome';

/** A puzzle to draw, with its date if it is a daily, and its stars if they are known already. */
export interface Gathered {
  puzzle: Puzzle;
  date?: string;
  stars?: Stars;
}

/** How new puzzles must be written to be gathered. */
export const FOR_GATHERING: WriteOptions = { format: 'json', terminal: false };

/** The same as the limit of `createPdf`. Importing that would load the PDF library for every command. */
const MOST_PUZZLES = 1000;

/**
 * All the puzzles of a run, or `null` after a fault in any, since a missing puzzle might be noticed only on paper. If
 * the flags ask for too many, none is made. `holder` names the result in that error, as in "A PDF".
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
        `${holder} holds at most ${MOST_PUZZLES.toLocaleString('en')} puzzles. Make a longer series in parts.`,
      );
  }
  checkCount(dates?.length ?? count);
  const gathered: Gathered[] = [];
  for await (const outcomes of batches) {
    for (const { text, stars } of outcomes) if (text) gathered.push({ stars, ...JSON.parse(text) });
    checkCount(gathered.length);
  }
  return process.exitCode ? null : gathered;
}
