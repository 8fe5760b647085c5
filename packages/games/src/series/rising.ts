import {
  LEVELS,
  PuzzleError,
  STARS,
  type GameName,
  type Level,
  type Rating,
  type Stars,
} from '@puzzles/grid';
import { choiceOption, easierFirst, gameOption, seedOption, wholeOption } from '@puzzles/grid/internal';
import { rate } from '../rate';
import type { Generated, GenerateOptions } from '../types';
import { series } from './series';
import { MAX_SERIES_LENGTH, type SeriesOptions } from './tracker';

/** The options of `generate`, whose `level` or `stars` is where the series starts, and where it ends. */
export type RisingOptions<Game extends GameName = GameName> = GenerateOptions<Game> & {
  /** The level of the last puzzles. It needs `level`. `master` is the step after `expert`, of seven stars. */
  toLevel?: Level | 'master';
  /** The stars of the last puzzles. It needs `stars`. */
  toStars?: Stars;
  /** How many puzzles in all. If left out, one of each level or number of stars. */
  count?: number;
};

type Difficulty = { level: Level } | { level?: undefined; stars: Stars };

function range<Value>(
  scale: readonly Value[],
  names: [string, string],
  first: unknown,
  last: unknown,
): Value[] {
  const start = scale.indexOf(choiceOption(names[0], first, scale));
  const end = scale.indexOf(choiceOption(names[1], last, scale));
  if (start > end) {
    throw new PuzzleError(
      'BAD_OPTION',
      `A series cannot rise from ${first} to ${last}. Name the easier first.`,
    );
  }
  return scale.slice(start, end + 1);
}

function difficultiesOf({ level, toLevel, stars, toStars }: RisingOptions): Difficulty[] {
  if (toLevel !== undefined && stars === undefined && toStars === undefined) {
    choiceOption('level', level, LEVELS);
    return range([...LEVELS, 'master'] as const, ['level', 'toLevel'], level, toLevel).map((each) =>
      each === 'master' ? { level: undefined, stars: 7 } : { level: each },
    );
  }
  if (toStars !== undefined && level === undefined && toLevel === undefined) {
    return range(STARS, ['stars', 'toStars'], stars, toStars).map((each) => ({ stars: each }));
  }
  throw new PuzzleError(
    'BAD_OPTION',
    'A rising series needs either level and toLevel, or stars and toStars.',
  );
}

/** How many of `count` puzzles each of `parts` gets. Too few for all are spread from the first to the last. */
function shares(count: number, parts: number): number[] {
  if (count >= parts) {
    return Array.from(
      { length: parts },
      (_, part) => Math.floor(count / parts) + Number(part < count % parts),
    );
  }
  const spread: number[] = Array(parts).fill(0);
  for (let puzzle = 0; puzzle < count; puzzle++) {
    spread[Math.round((puzzle * (parts - 1)) / Math.max(1, count - 1))] = 1;
  }
  return spread;
}

/**
 * The options of each `series` that `risingSeries` joins, easiest first, for programs that generate on
 * several threads. No puzzle can stand in two parts, since each has exactly its part's level or stars.
 */
export function risingParts<Game extends GameName>(
  options: RisingOptions<Game>,
): (SeriesOptions<Game> & { count: number })[] {
  gameOption(options?.game);
  if ((options as SeriesOptions).from !== undefined) {
    throw new PuzzleError('BAD_OPTION', 'A rising series is made whole, so it has no option "from".');
  }
  const difficulties = difficultiesOf(options as RisingOptions);
  const count = wholeOption('count', options.count ?? difficulties.length, 1, MAX_SERIES_LENGTH);
  const seed = seedOption(options.seed);
  const common: SeriesOptions<Game> = { ...options };
  delete (common as RisingOptions).toLevel;
  delete (common as RisingOptions).toStars;
  if (difficulties.length === 1) return [Object.assign(common, { count, seed })];
  const counts = shares(count, difficulties.length);
  // Each part has a seed of its own, since one seed can give the same solution at two levels.
  const parts = difficulties.map((difficulty, part) => ({
    ...common,
    ...difficulty,
    count: counts[part],
    seed: `${seed}/${'stars' in difficulty ? `${difficulty.stars}-star` : difficulty.level}`,
  }));
  return parts.filter((part) => part.count > 0);
}

function* joined<Item>(parts: readonly Iterable<Item>[]): Generator<Item, void> {
  for (const part of parts) yield* part;
}

/** The stars of neighbouring levels overlap, so no puzzle has its place until all are made. */
function* inRisingOrder<Game extends GameName>(
  made: Iterable<Generated<Game>>,
): Generator<Generated<Game>, void> {
  // A generated puzzle has one solution, and so a rating.
  const rated = Array.from(made, (generated) => ({
    generated,
    ...(rate<GameName>(generated.puzzle) as Rating),
  }));
  for (const { generated } of rated.sort(easierFirst)) yield generated;
}

/**
 * Puzzles that rise from `level` to `toLevel`, or from `stars` to `toStars`, none twice. They are shared
 * evenly, and the easier ones take any left over. Their stars never fall: a range of levels is made whole, and
 * then ordered by stars and effort. The same options and seed give the same puzzles in every release.
 * @throws `GAVE_UP`, while iterating, if the board has too few puzzles of one level or number of stars.
 */
export function risingSeries<Game extends GameName>(
  options: RisingOptions<Game>,
): Generator<Generated<Game>, void> {
  const parts = risingParts<Game>(options);
  const made = joined(parts.map((part) => series<Game>(part)));
  return options.toLevel !== undefined && parts.length > 1 ? inRisingOrder(made) : made;
}
