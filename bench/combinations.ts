import { generate, levelOfStars, LEVELS, STARS } from '@puzzles/games';
import type { Generated, GenerateOptions, Level, Stars } from '@puzzles/games';
import { choicesOf } from '@puzzles/play';

/** A game, size, level or stars, and kind of regions that puzzles can be asked for. */
export interface Combination {
  /** Such as `Suguru 8×8 classic`. */
  board: string;
  level: Level | null;
  stars?: Stars;
  /** The board, and the level or the stars. */
  name: string;
  generate(seed: number): Generated;
}

function combination(board: string, options: GenerateOptions, asked: Level | Stars): Combination {
  const difficulty = typeof asked === 'number' ? { stars: asked } : { level: asked };
  return {
    board,
    ...(typeof asked === 'number' ? { stars: asked, level: levelOfStars(asked) } : { level: asked }),
    name: `${board} ${typeof asked === 'number' ? `${asked}★` : asked}`,
    generate: (seed) => generate({ ...options, ...difficulty, seed }),
  };
}

/** A square Takuzu. */
export function takuzuOf(size: number, asked: Level | Stars): Combination {
  return combination(`Takuzu ${size}×${size}`, { game: 'takuzu', size }, asked);
}

/** A square Suguru. */
export function suguruOf(size: number, asked: Level | Stars, largerRegions = false): Combination {
  const board = `Suguru ${size}×${size} ${largerRegions ? 'larger' : 'classic'}`;
  return combination(board, { game: 'suguru', size, largerRegions }, asked);
}

/** The site's boards at each of some levels or stars, without any Takuzu larger than `largestTakuzu`. */
export function onSite(
  largestTakuzu = Infinity,
  difficulties: readonly (Level | Stars)[] = LEVELS,
): Combination[] {
  const takuzuSizes = choicesOf('takuzu').sizes.filter((size) => size <= largestTakuzu);
  return [
    ...takuzuSizes.flatMap((size) => difficulties.map((asked) => takuzuOf(size, asked))),
    ...[false, true].flatMap((larger) =>
      choicesOf('suguru').sizes.flatMap((size) => difficulties.map((asked) => suguruOf(size, asked, larger))),
    ),
  ];
}

/** Every board on the site, at every level. */
export const SITE: readonly Combination[] = onSite();

/** What the soak test makes: every board on the site, at every level and every number of stars. */
export const SOAKED: readonly Combination[] = onSite(Infinity, [...LEVELS, ...STARS]);

/** The puzzles of seeds 0 to `count - 1`. */
export function samplesOf({ generate }: Combination, count: number): Generated[] {
  return Array.from({ length: count }, (_, seed) => generate(seed));
}
