// Generating and writing one puzzle. It may run on any thread, so tasks and outcomes are plain data.
import { daily, generate, rate } from '@puzzles/games';
import type { DailyOptions, GameName, Generated, GenerateOptions, Seed, Stars } from '@puzzles/games';
import { SeriesTracker } from '@puzzles/games/internal';
import { writePuzzle, type WriteOptions } from '../output/drawing';
import type { Outcome } from './outcome';
import { counted, levelInWords, onOneLine } from '../words';

/** Generate a puzzle for each seed. If `rated`, its outcome has its effort and stars. */
export type GenerateTask = WriteOptions & { options: GenerateOptions; rated?: boolean };

/** Generate a puzzle for each date: that of a series, or the site's without `daily`. */
export type DailyTask = WriteOptions & { game: GameName; daily?: DailyOptions };

/** A new puzzle with its `facts` in JSON, or as text under a caption that ends with its `origin`. */
function writeNew(
  { puzzle, ...facts }: Generated & { stars?: Stars },
  origin: string,
  task: WriteOptions,
): string {
  const { level, stars } = facts;
  const written = writePuzzle(puzzle, task, facts);
  if (task.format !== 'text') return onOneLine(written);
  const difficulty = [levelInWords(level), ...(stars ? [counted(stars, 'star')] : [])].join(', ');
  return `${onOneLine(`# ${puzzle.game} ${puzzle.width}x${puzzle.height}, ${difficulty}, ${origin}`)}\n${written}`;
}

/** Generates the puzzle of one seed. */
export function generateOne(seed: Seed, task: GenerateTask): Outcome {
  const made = generate({ ...task.options, seed });
  const rating = task.rated ? rate(made.puzzle) : null;
  return {
    text: writeNew({ ...made, stars: task.options.stars }, `seed ${JSON.stringify(seed)}`, task),
    fingerprint: SeriesTracker.fingerprint(made.puzzle),
    effort: rating?.effort,
    stars: rating?.stars,
  };
}

/** Generates the puzzle of one date. */
export function generateDaily(date: string, task: DailyTask): Outcome {
  const made = daily(task.game, date, task.daily);
  const series = task.daily?.series;
  const facts = { ...made, stars: rate(made.puzzle)?.stars, date, series };
  const text = writeNew(
    facts,
    series === undefined ? date : `${date}, series ${JSON.stringify(series)}`,
    task,
  );
  // A code or an ID has no room for a date, and a program that reads one expects nothing beside it.
  const isDated = task.format === 'text' || task.format === 'json';
  return { text: isDated || !task.terminal ? text : `${text}  # ${date}` };
}
