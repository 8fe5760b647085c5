// Finds the weekdays on which a series would show its readers an error, by making a puzzle for each.
import type { Engine } from '@puzzles/board/unstable';
import { PuzzleError, type GameName } from '@puzzles/grid';
import { addDays } from '@puzzles/play';

/** The dates of some week, from Monday. */
export const WEEK: readonly string[] = Array.from({ length: 7 }, (_, day) => addDays('2024-01-01', day));

/** What decides whether a series has puzzles. */
export interface SeriesRecipe {
  game: GameName;
  options: Parameters<Engine['daily']>[2];
}

/** The dates of `WEEK` that have no puzzle. */
export async function daysWithoutPuzzle(
  { game, options }: SeriesRecipe,
  engine: Pick<Engine, 'daily'>,
): Promise<string[]> {
  // Days of the same stars share an answer. In a rising week all have Monday's, since a day may be as easy as that.
  const kinds = WEEK.map((_, day) => (Array.isArray(options?.stars) ? options.stars[day] : null));
  const lacking = new Set<unknown>();
  for (const kind of new Set(kinds)) {
    try {
      await engine.daily(game, WEEK[kinds.indexOf(kind)], options);
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === 'GAVE_UP')) throw error;
      lacking.add(kind);
    }
  }
  return WEEK.filter((_, day) => lacking.has(kinds[day]));
}
