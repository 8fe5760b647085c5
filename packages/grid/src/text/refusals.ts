import { PuzzleError, type PuzzleErrorCode } from '../checks/error';

/** The error for text that is not a puzzle. */
export function badText(line: number, message: string, code: PuzzleErrorCode = 'BAD_TEXT'): PuzzleError {
  return new PuzzleError(code, message, { line });
}

/** Runs `read`, and adds `line` to any PuzzleError that has none. */
export function atLine<Result>(line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.line !== undefined) throw error;
    throw badText(line, error.message, error.code);
  }
}

/**
 * Tries each way to interpret a text. Returns the different puzzles that came out, and the errors of the
 * ways that failed, both in order.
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
