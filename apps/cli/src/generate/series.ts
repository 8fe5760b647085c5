import { PuzzleError } from '@puzzles/games';
import { risingParts, SeriesTracker } from '@puzzles/games/internal';
import type { GameName, GenerateOptions, Seed, SeriesOptions } from '@puzzles/games';
import { generateDailies } from './dailies';
import type { WriteOptions } from '../output/drawing';
import { generateOptionsFor, isWeek, type RecipeFlags } from './recipe';
import type { Run } from '../commands/run';
import { byDifficulty, byEffort } from '../work/sort';
import { badUsage } from '../status';
import type { GenerateTask } from '../work/generate-tasks';
import type { Outcome } from '../work/outcome';
import type { Threads } from '../work/threads';

const SEEDS_AT_ONCE = 4096;

/** The options of the series that the flags ask for, or of one series for each step of a range. */
function partsFor(common: GenerateOptions, flags: RecipeFlags): (SeriesOptions & { count: number })[] {
  const { level, stars, seed: text, count, from = 1 } = flags;
  if (flags.series !== undefined) throw badUsage('--series needs --dates, such as 2027-01-01..2027-01-31.');
  if (isWeek(stars)) throw badUsage('A week of --stars needs --series and --dates.');
  const [toLevel, toStars] = [level?.[1], stars?.[1]];
  const rises = toLevel !== undefined || toStars !== undefined;
  if (rises && level && stars) throw badUsage('A range goes with either --level or --stars. Leave one out.');
  if (rises && from > 1)
    throw badUsage('--from cannot continue a range, which --count shares out as a whole.');
  if (from > 1 && text === undefined) throw badUsage('--from needs the --seed whose series it continues.');
  // A seed of digits becomes a number, so that JSON and captions show it without quotes. Both give the same puzzles.
  const seed = /^(0|[1-9]\d{0,14})$/.test(text ?? '') ? Number(text) : text;
  const options = { ...common, seed };
  return rises
    ? risingParts({ ...options, toLevel, toStars, count })
    : [{ ...options, count: count ?? 1, from }];
}

function* seedGroups(tracker: SeriesTracker): Generator<Seed[]> {
  for (let seeds; (seeds = tracker.nextSeeds(SEEDS_AT_ONCE)).length > 0;) yield seeds;
}

async function* generatePart(
  tracker: SeriesTracker,
  task: GenerateTask,
  threads: Threads,
): AsyncGenerator<Outcome[]> {
  // If some of the last seeds give repeats, the series is still short, and the loop asks for more seeds.
  while (!tracker.done) {
    for await (const outcomes of threads.run(seedGroups(tracker), (items) => ({ task, items }))) {
      const accepted: Outcome[] = [];
      try {
        for (const outcome of outcomes) {
          const result = outcome.fingerprint ?? new PuzzleError('GAVE_UP', outcome.diagnostic?.message ?? '');
          if (tracker.accept(result)) accepted.push(outcome);
        }
      } finally {
        // If the series cannot go on, the puzzles before that point are still written.
        yield accepted;
      }
    }
  }
}

function risesByLevel({ level }: RecipeFlags): boolean {
  return level?.[1] !== undefined;
}

async function* generateParts(
  game: GameName,
  flags: RecipeFlags,
  writing: WriteOptions,
  { threads, progress }: Run,
): AsyncGenerator<Outcome[]> {
  const parts = partsFor(await generateOptionsFor(game, flags, progress), flags);
  const rated = flags.sort !== undefined || risesByLevel(flags);
  for (const [index, part] of parts.entries()) {
    const tracker = new SeriesTracker(part);
    const task: GenerateTask = { ...writing, options: tracker.generateOptions, rated };
    for await (const outcomes of generatePart(tracker, task, threads)) {
      progress.show((index + tracker.progress) / parts.length);
      yield outcomes;
    }
  }
}

/** The puzzles that the library's `series`, `risingSeries` or `daily` gives for these flags, made on all threads. */
export function generateSeries(
  game: GameName,
  flags: RecipeFlags,
  writing: WriteOptions,
  current: Run,
): AsyncIterable<Outcome[]> {
  if (flags.dates) return generateDailies(game, flags.dates, flags, writing, current);
  const outcomes = generateParts(game, flags, writing, current);
  if (flags.sort) return byEffort(outcomes);
  return risesByLevel(flags) ? byDifficulty(outcomes) : outcomes;
}
