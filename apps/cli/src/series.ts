import { GAME_NAMES, PuzzleError, risingParts, SeriesTracker } from '@puzzles/games';
import type { GameName, Level, Seed, SeriesOptions, Stars } from '@puzzles/games';
import type { WriteOptions } from './drawing';
import type { Range } from './flags';
import { GAMES, type GameFlags } from './games';
import type { Run } from './run';
import { byDifficulty, byEffort } from './sort';
import { badUsage } from './status';
import type { GenerateTask, Outcome, SortFlags } from './tasks';
import type { Threads } from './threads';

/** The flags that choose new puzzles. */
export interface SeriesFlags extends GameFlags, SortFlags {
  size?: number;
  width?: number;
  height?: number;
  level?: Range<Level | 'master'>;
  stars?: Range<Stars>;
  seed?: string;
  count?: number;
  from?: number;
}

const SEEDS_AT_ONCE = 4096;

function refuseFlagsOfOtherGames(game: GameName, flags: GameFlags): void {
  for (const other of GAME_NAMES.map((name) => GAMES[name]).filter((each) => each !== GAMES[game])) {
    const flag = other.flags.find(({ use, key }) => (use === 'generating' || use === 'rule') && flags[key]);
    if (flag) throw badUsage(`${flag.usage} is for ${other.title} only.`);
  }
}

/** The options of the series that the flags ask for, or of one series for each step of a range. */
function partsFor(game: GameName, flags: SeriesFlags): (SeriesOptions & { count: number })[] {
  const { size, width, height, seed: text, count, from = 1 } = flags;
  const [named, toLevel] = flags.level ?? [];
  const [starsNamed, toStars] = flags.stars ?? [];
  const [level, stars] = named === 'master' ? [undefined, 7 as const] : [named, starsNamed];
  const rises = toLevel !== undefined || toStars !== undefined;
  if (rises && named && starsNamed)
    throw badUsage('A range goes with either --level or --stars. Leave one out.');
  if (named === 'master' && starsNamed && starsNamed !== 7)
    throw badUsage(`--level master has 7 stars, not ${starsNamed}.`);
  if (rises && from > 1)
    throw badUsage('--from cannot continue a range, which --count shares out as a whole.');
  if (from > 1 && text === undefined) throw badUsage('--from needs the --seed whose series it continues.');
  refuseFlagsOfOtherGames(game, flags);
  // A seed of digits becomes a number, so that JSON and captions show it without quotes. The puzzles are the
  // same.
  const seed = /^(0|[1-9]\d{0,14})$/.test(text ?? '') ? Number(text) : text;
  const options = { ...GAMES[game].generateOptions(flags), size, width, height, level, stars, seed };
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

function risesByLevel({ level }: SeriesFlags): boolean {
  return level?.[1] !== undefined;
}

async function* generateParts(
  game: GameName,
  flags: SeriesFlags,
  writing: WriteOptions,
  { threads, progress }: Run,
): AsyncGenerator<Outcome[]> {
  const parts = partsFor(game, flags);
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

/** The puzzles that the library's `series` or `risingSeries` gives for these flags, made and written on all threads. */
export function generateSeries(
  game: GameName,
  flags: SeriesFlags,
  writing: WriteOptions,
  current: Run,
): AsyncIterable<Outcome[]> {
  const outcomes = generateParts(game, flags, writing, current);
  if (flags.sort) return byEffort(outcomes);
  return risesByLevel(flags) ? byDifficulty(outcomes) : outcomes;
}
