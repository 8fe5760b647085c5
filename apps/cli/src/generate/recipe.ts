// From the flags that choose new puzzles to the library's options.
import { GAME_NAMES } from '@puzzles/games';
import type { GameName, GenerateOptions, Level, Stars, Symmetry } from '@puzzles/games';
import type { Sources } from '../output/destination';
import type { Range, Week } from '../commands/flags';
import { GAMES, type GameFlags } from '../games';
import { readLayout } from '../input/layout';
import type { ProgressBar } from '../output/progress';
import { badUsage } from '../status';
import type { SortFlags } from '../work/puzzle-tasks';

/** The flags that choose new puzzles. */
export interface RecipeFlags extends GameFlags, SortFlags {
  size?: number;
  width?: number;
  height?: number;
  level?: Range<Level | 'master'>;
  stars?: Range<Stars> | Week;
  symmetry?: Symmetry;
  seed?: string;
  count?: number;
  from?: number;
  series?: string;
  dates?: string[];
}

/** Whether `--stars` has one for each day of the week. */
export function isWeek(stars: RecipeFlags['stars']): stars is Week {
  return stars !== undefined && stars.length > 2;
}

/** What a run that makes new puzzles reads, if anything. */
export function sourcesOf({ regions }: RecipeFlags): Sources | undefined {
  return regions === undefined ? undefined : { inputs: [regions] };
}

function refuseFlagsOfOtherGames(game: GameName, flags: GameFlags): void {
  for (const other of GAME_NAMES.map((name) => GAMES[name]).filter((each) => each !== GAMES[game])) {
    const flag = other.flags.find(({ use, key }) => (use === 'generating' || use === 'rule') && flags[key]);
    if (flag) throw badUsage(`${flag.usage.split(' ')[0]} is for ${other.title} only.`);
  }
}

/** The level and stars asked for, or those at which a range starts. */
function difficultyIn(flags: RecipeFlags): { level?: Level; stars?: Stars } {
  const [level] = flags.level ?? [];
  if (isWeek(flags.stars)) {
    if (level) throw badUsage('A week of --stars goes with no --level. Leave one out.');
    return {};
  }
  const [stars] = flags.stars ?? [];
  if (level !== 'master') return { level, stars };
  if (stars && stars !== 7) throw badUsage(`--level master has 7 stars, not ${stars}.`);
  return { stars: 7 };
}

/** The board's sides, and its regions if they come from a layout. */
async function boardIn(flags: RecipeFlags, progress: ProgressBar): Promise<Partial<GenerateOptions>> {
  const { size, width, height, regions } = flags;
  if (regions === undefined) return { size, width, height };
  const layout = await readLayout(regions, progress);
  if ((width ?? size ?? layout.width) !== layout.width || (height ?? size ?? layout.height) !== layout.height)
    throw badUsage(`The layout of --regions is ${layout.width}×${layout.height}. Leave out the size.`);
  return layout;
}

/** The options of `generate` that the flags ask for, without a seed or a week of stars. */
export async function generateOptionsFor(
  game: GameName,
  flags: RecipeFlags,
  progress: ProgressBar,
): Promise<GenerateOptions> {
  refuseFlagsOfOtherGames(game, flags);
  const options = { ...GAMES[game].generateOptions(flags), ...difficultyIn(flags), symmetry: flags.symmetry };
  return { ...(await boardIn(flags, progress)), ...options };
}
