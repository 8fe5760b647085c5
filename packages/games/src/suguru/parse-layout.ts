// Reading a Suguru of which only the regions are wanted.
import { PuzzleError } from '@puzzles/grid';
import { draftOf, faultOf, movedToLine, withEmptyGivens } from '@puzzles/grid/internal';
import { parse } from '../text/forms';
import type { Puzzle } from '../types';

type Suguru = Puzzle<'suguru'>;

const READING = { game: 'suguru' } as const;

/** A block of region labels whose first row is on `firstLine` of the text. */
function parseLabels(text: string, firstLine = 1): Suguru {
  // An uneven row is refused here, under its own line.
  const completed = withEmptyGivens(text);
  try {
    return parse(completed, READING);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    // The completed text has a heading, the labels, and from its first blank line on the empty givens.
    const row = (error.line ?? 0) - 2;
    const rows = completed.split('\n').indexOf('') - 1;
    throw movedToLine(error, firstLine + (row > 0 && row < rows ? row : 0));
  }
}

function parsePuzzleOrLabels(text: string): Suguru {
  try {
    return parse(text, READING);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    // An empty row makes the labels look like two blocks of different heights.
    const [fault] = faultOf(error) ?? [];
    if (fault !== 'needsGivens' && fault !== 'blockHeights') throw error;
    if (fault === 'needsGivens') return parseLabels(text, error.line);
    try {
      return parseLabels(text);
    } catch (asLabels) {
      throw asLabels instanceof PuzzleError ? error : asLabels;
    }
  }
}

/** The Suguru in a text of any form, or in a block of region labels alone. It need not be well-formed. */
export function parseLayout(text: string): Suguru {
  try {
    return parsePuzzleOrLabels(text);
  } catch (error) {
    // A given that is too high does not matter here, and the generator names a region that is too large.
    const draft = error instanceof PuzzleError && (draftOf(error) as Suguru | undefined);
    if (draft) return draft;
    throw error;
  }
}
