import { PuzzleError } from '@puzzles/grid';
import { checkPuzzle, type Puzzle } from '../puzzle';

/** The puzzle's own fields, in their usual order. */
function ownFields({ game, width, height, regions, givens }: Puzzle): Puzzle {
  return { game, width, height, regions, givens };
}

/** Reads a puzzle from parsed JSON. */
export function readJson(value: unknown): Puzzle {
  if (Array.isArray(value)) {
    throw new PuzzleError(
      'BAD_TEXT',
      'An array has no regions. Give an object: { "game": "suguru", "width", "height", "regions", "givens" }.',
    );
  }
  const puzzle = ownFields(Object(value));
  checkPuzzle(puzzle);
  return puzzle;
}

/** The puzzle as JSON on one line. */
export function writeJson(puzzle: Puzzle): string {
  return JSON.stringify(ownFields(puzzle));
}
