import { PuzzleError } from '../checks/error';

/**
 * The different puzzles that some ways to read a text give, and the refusals of the other ways, in order.
 */
export function tryReadings<Way, Puzzle>(
  ways: readonly Way[],
  read: (way: Way) => Puzzle,
): { puzzles: Puzzle[]; refusals: PuzzleError[] } {
  const puzzles = new Map<string, Puzzle>();
  const refusals: PuzzleError[] = [];
  for (const way of ways) {
    try {
      const puzzle = read(way);
      puzzles.set(JSON.stringify(puzzle), puzzle);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      refusals.push(error);
    }
  }
  return { puzzles: [...puzzles.values()], refusals };
}
