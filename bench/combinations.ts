import { generate, LEVELS, STARS } from '@puzzles/games';
import { levelOfStars } from '../packages/grid/src/terms';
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

/** A square Takuzu with signs. */
export function withSignsOf(size: number, asked: Level | Stars): Combination {
  return combination(`Takuzu ${size}×${size} with signs`, { game: 'takuzu', size, signs: true }, asked);
}

function withExtraDiscOf(size: number, asked: Level | Stars, signs: boolean): Combination {
  const board = `Takuzu ${size}×${size} with ${signs ? 'signs and ' : ''}the extra disc`;
  return combination(board, { game: 'takuzu', size, signs, extraDisc: true }, asked);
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

const DIFFICULTIES = [...LEVELS, ...STARS];

/**
 * What the soak test makes, at every level and every number of stars: every board on the site, with signs too,
 * and some with the extra disc.
 */
export const SOAKED: readonly Combination[] = [
  ...onSite(Infinity, DIFFICULTIES),
  ...DIFFICULTIES.flatMap((asked) => [
    ...choicesOf('takuzu').sizes.map((size) => withSignsOf(size, asked)),
    ...[7, 9, 11, 13].map((size) => withExtraDiscOf(size, asked, false)),
    withExtraDiscOf(9, asked, true),
  ]),
];

/** The puzzles of seeds 0 to `count - 1`. */
export function samplesOf({ generate }: Combination, count: number): Generated[] {
  return Array.from({ length: count }, (_, seed) => generate(seed));
}
