import { generate, LEVELS, type Generated, type GenerateOptions, type Level } from '@puzzles/games';
import { choicesOf } from '@puzzles/play';

/** A game, size, level and kind of regions that puzzles can be asked for. */
export interface Combination {
  /** Such as `Suguru 8×8 classic`. */
  board: string;
  level: Level;
  /** The board and the level. */
  name: string;
  generate(seed: number): Generated;
}

function combination(board: string, options: GenerateOptions & { level: Level }): Combination {
  const { level } = options;
  return { board, level, name: `${board} ${level}`, generate: (seed) => generate({ ...options, seed }) };
}

/** A square Takuzu. */
export function takuzuOf(size: number, level: Level): Combination {
  return combination(`Takuzu ${size}×${size}`, { game: 'takuzu', size, level });
}

/** A square Suguru. */
export function suguruOf(size: number, level: Level, largerRegions = false): Combination {
  const board = `Suguru ${size}×${size} ${largerRegions ? 'larger' : 'classic'}`;
  return combination(board, { game: 'suguru', size, level, largerRegions });
}

/** The combinations on the site, without any Takuzu larger than `largestTakuzu`. */
export function onSite(largestTakuzu = Infinity): Combination[] {
  const takuzuSizes = choicesOf('takuzu').sizes.filter((size) => size <= largestTakuzu);
  return [
    ...takuzuSizes.flatMap((size) => LEVELS.map((level) => takuzuOf(size, level))),
    ...[false, true].flatMap((larger) =>
      choicesOf('suguru').sizes.flatMap((size) => LEVELS.map((level) => suguruOf(size, level, larger))),
    ),
  ];
}

/** Every combination on the site. */
export const SITE: readonly Combination[] = onSite();

/** The puzzles of seeds 0 to `count - 1`. */
export function samplesOf({ generate }: Combination, count: number): Generated[] {
  return Array.from({ length: count }, (_, seed) => generate(seed));
}
