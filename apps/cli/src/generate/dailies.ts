import type { GameName } from '@puzzles/games';
import type { Batch } from '../work/batch';
import type { WriteOptions } from '../output/drawing';
import { generateOptionsFor, isWeek, type RecipeFlags } from './recipe';
import type { Run } from '../commands/run';
import { adviceOnStars } from './stars-advice';
import { badUsage } from '../status';
import type { DailyTask } from '../work/generate-tasks';
import type { Outcome } from '../work/outcome';

const DAYS_IN_A_WEEK = 7;

/** Why each flag does not go with `--dates`. */
const NOT_WITH_DATES = {
  seed: 'The date and --series choose each puzzle.',
  count: 'There is one puzzle for each date.',
  from: 'Start the range at a later date.',
  sort: 'The puzzles come in the order of their dates.',
} as const;

function refuseFlagsOfSeeds(flags: RecipeFlags): void {
  for (const [flag, reason] of Object.entries(NOT_WITH_DATES))
    if (flag in flags) throw badUsage(`--${flag} does not go with --dates. ${reason}`);
  if (flags.level?.[1] || flags.stars?.length === 2) {
    const flag = flags.level?.[1] ? '--level' : '--stars';
    throw badUsage(
      `A range of ${flag} does not go with --dates. For a week that rises from Monday, use --stars 1,2,3,4,5,6,4.`,
    );
  }
}

/** The library's `daily` for each date, made and written on all threads. It stops at a date without a puzzle. */
export async function* generateDailies(
  name: GameName,
  dates: readonly string[],
  flags: RecipeFlags,
  writing: WriteOptions,
  { threads, progress }: Run,
): AsyncGenerator<Outcome[]> {
  refuseFlagsOfSeeds(flags);
  const { series, stars } = flags;
  const recipe = await generateOptionsFor(name, flags, progress);
  const { game, ...options } = recipe;
  if (series === undefined && (stars || Object.values(options).some((value) => value !== undefined))) {
    throw badUsage(
      "Without --series, --dates gives the site's daily, whose size, level and rules are fixed. Add --series NAME for a daily of your own.",
    );
  }
  const week = isWeek(stars) && { stars };
  const task: DailyTask = {
    ...writing,
    game,
    daily: series === undefined ? undefined : { ...options, ...week, series },
  };
  const batchOf = (items: string[]): Batch => ({ dailyTask: task, items });
  function refusal({ diagnostic }: Outcome): Error {
    const wanted = [...(stars ?? [])].filter((each) => each !== undefined);
    const advice = adviceOnStars(recipe, wanted);
    return badUsage([diagnostic?.message, ...advice].join(' '));
  }

  // Nothing is given out until every weekday has a puzzle, so that stars which the board lacks are refused at once.
  const firstWeek: Outcome[] = [];
  for await (const outcomes of threads.run([dates.slice(0, DAYS_IN_A_WEEK)], batchOf)) {
    const failure = outcomes.find(({ diagnostic }) => diagnostic);
    if (failure) throw refusal(failure);
    firstWeek.push(...outcomes);
  }
  yield firstWeek;
  let done = firstWeek.length;
  if (done === dates.length) return;
  for await (const outcomes of threads.run([dates.slice(done)], batchOf)) {
    const failed = outcomes.findIndex(({ diagnostic }) => diagnostic);
    yield failed === -1 ? outcomes : outcomes.slice(0, failed);
    if (failed !== -1) throw refusal(outcomes[failed]);
    done += outcomes.length;
    progress.show(done / dates.length);
  }
}
