import type { Puzzle } from '../games';
import { writePuzzle, type Style } from '../output/write-puzzle';
import type { Outcome } from './outcome';

/** Write each puzzle in another form. */
export interface ConvertTask extends Style {
  name: 'convert';
}

/** Writes one puzzle, however many solutions it has. */
export function convertOne(puzzle: Puzzle, task: ConvertTask): Outcome {
  return { text: writePuzzle(puzzle, task) };
}
