import { readPuzzle } from './reading';
import { judge } from './verdict';
import { walk } from './walk';

/** What the solver's worker does. */
export const work = { readPuzzle, judge, walk };

export type Work = typeof work;
