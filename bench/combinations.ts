import { LEVELS, type Level } from '@puzzles/grid';
import type { Tally } from '@puzzles/grid/internal';
import { choicesOf } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

/** A generated puzzle, with its own core's checks ready to call. */
export interface Sample {
  puzzle: takuzu.Puzzle | suguru.Puzzle;
  solution: readonly (number | null)[];
  countSolutions(): Tally<Sample['solution']>;
  grade(): Level | null;
}

/** A game, size, level and kind of regions that puzzles can be asked for. */
export interface Combination {
  /** Such as `Suguru 8×8 classic`. */
  board: string;
  level: Level;
  name: string;
  generate(seed: number): Sample;
}

function combination<Puzzle extends Sample['puzzle']>(
  core: {
    countSolutions(puzzle: Puzzle): ReturnType<Sample['countSolutions']>;
    grade(puzzle: Puzzle): Level | null;
  },
  board: string,
  level: Level,
  generate: (seed: number) => { puzzle: Puzzle; solution: Sample['solution'] },
): Combination {
  return {
    board,
    level,
    name: `${board} ${level}`,
    generate(seed) {
      const { puzzle, solution } = generate(seed);
      return {
        puzzle,
        solution,
        countSolutions: () => core.countSolutions(puzzle),
        grade: () => core.grade(puzzle),
      };
    },
  };
}

/** A square Takuzu. */
export function takuzuOf(size: number, level: Level): Combination {
  return combination(takuzu, `Takuzu ${size}×${size}`, level, (seed) =>
    takuzu.generate({ size, level, seed }),
  );
}

/** A square Suguru. */
export function suguruOf(size: number, level: Level, largerRegions = false): Combination {
  const board = `Suguru ${size}×${size} ${largerRegions ? 'larger' : 'classic'}`;
  return combination(suguru, board, level, (seed) => suguru.generate({ size, level, largerRegions, seed }));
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
export function samplesOf({ generate }: Combination, count: number): Sample[] {
  return Array.from({ length: count }, (_, seed) => generate(seed));
}
