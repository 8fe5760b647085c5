import { GAME_NAMES, PuzzleError, SeriesTracker, type GameName, type Level, type Seed } from '@puzzles/games';
import type { WriteOptions } from './drawing';
import { GAMES, type GameFlags } from './games';
import type { Run } from './run';
import { badUsage } from './status';
import type { GenerateTask, Outcome } from './tasks';

/** The flags that choose new puzzles. */
export interface SeriesFlags extends GameFlags {
  size?: number;
  width?: number;
  height?: number;
  level?: Level;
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

function trackerFor(game: GameName, flags: SeriesFlags): SeriesTracker {
  const { size, width, height, level, seed: text, count = 1, from = 1 } = flags;
  if (from > 1 && text === undefined) throw badUsage('--from needs the --seed whose series it continues.');
  refuseFlagsOfOtherGames(game, flags);
  // A seed of digits becomes a number, so that JSON and captions show it without quotes. The puzzles are the
  // same.
  const seed = /^(0|[1-9]\d{0,14})$/.test(text ?? '') ? Number(text) : text;
  return new SeriesTracker({
    ...GAMES[game].generateOptions(flags),
    size,
    width,
    height,
    level,
    seed,
    count,
    from,
  });
}

function* seedGroups(tracker: SeriesTracker): Generator<Seed[]> {
  for (let seeds; (seeds = tracker.nextSeeds(SEEDS_AT_ONCE)).length > 0;) yield seeds;
}

/** The puzzles that `series` of the library gives for these flags, generated and written on all threads. */
export async function* generateSeries(
  game: GameName,
  flags: SeriesFlags,
  writing: WriteOptions,
  { threads, progress }: Run,
): AsyncGenerator<Outcome[]> {
  const tracker = trackerFor(game, flags);
  const task: GenerateTask = { ...writing, options: tracker.generateOptions };
  // If some of the last seeds give repeats, the series is still short, and the loop asks for more seeds.
  while (!tracker.done) {
    for await (const outcomes of threads.run(seedGroups(tracker), (items) => ({ task, items }))) {
      const accepted: Outcome[] = [];
      try {
        for (const outcome of outcomes) {
          const result = outcome.fingerprint ?? new PuzzleError('GAVE_UP', outcome.diagnostic?.message ?? '');
          if (tracker.accept(result)) accepted.push(outcome);
        }
        progress.show(tracker.progress);
      } finally {
        // If the series cannot go on, the puzzles before that point are still written.
        yield accepted;
      }
    }
  }
}
