import {
  PuzzleError,
  type GameName,
  type Level,
  type Proved,
  type Seed,
  type Stars,
  type Symmetry,
} from '@puzzles/games';
import { daily, generate } from '@puzzles/games/lazy';
import { checkOptionNames, choiceOption, quote } from '@puzzles/grid/internal';
import type { AnyPuzzle, Grid } from './board';

/** A puzzle with its one solution, such as `generate` returns. */
export interface Deal extends Proved {
  solution: Grid;
}

/** What to generate. Whatever is left out is the engine's default. */
export interface DealOptions {
  size?: number;
  /** Columns; overrides `size`. */
  width?: number;
  /** Rows; overrides `size`. */
  height?: number;
  level?: Level;
  /** Exactly these stars. */
  stars?: Stars;
  /** Asks for seven stars, which is beyond expert. `level` must then be `expert` or left out. */
  master?: true;
  seed?: Seed;
  /** Suguru only. */
  largerRegions?: boolean;
  /** Takuzu only: = and × signs between the cells. */
  signs?: boolean;
  /** Takuzu only: whether no two rows, and no two columns, may be the same. */
  distinctLines?: boolean;
  /** How the givens stand. */
  symmetry?: Symmetry;
}

/** Where a `Table` gets its puzzles. Write one to make them in a worker or fetch them from a server. */
export interface Dealer {
  /** A new puzzle. */
  generate(game: GameName, options: DealOptions): Promise<Deal>;
  /** The puzzle of a calendar date. */
  daily(game: GameName, date: string): Promise<Deal>;
  /** Solves and grades a puzzle from elsewhere, or rejects with `NOT_UNIQUE`. */
  prove(puzzle: AnyPuzzle): Promise<Deal>;
  /** Runs `work` once a new puzzle has had time to be drawn. Without this, the next puzzle is prepared at once. */
  whenIdle?(work: () => void): void;
}

/** By its level alone, a hard or expert puzzle often has just one step of that level. Asking for these stars avoids that. */
export const STARS_OF_LEVEL: Partial<Record<Level, Stars>> = { hard: 5, expert: 6 };

async function deal(game: GameName, options: DealOptions): Promise<Deal> {
  checkOptionNames(options, [
    'size',
    'width',
    'height',
    'level',
    'stars',
    'master',
    'seed',
    'largerRegions',
    'signs',
    'distinctLines',
    'symmetry',
  ]);
  const { level, master = false, ...rest } = options;
  // An option that is off is left out, since only one game's generator knows it.
  const common = {
    ...rest,
    game,
    largerRegions: options.largerRegions || undefined,
    signs: options.signs || undefined,
  };
  if (choiceOption('master', master, [true, false])) {
    if (options.stars !== undefined) throw new PuzzleError('BAD_OPTION', 'Leave out master or the stars.');
    if ((level ?? 'expert') === 'expert') return generate({ ...common, stars: 7 });
    throw new PuzzleError(
      'BAD_OPTION',
      `With master, level must be expert or left out, not ${quote(level)}.`,
    );
  }
  // A seed with a level must keep its puzzle.
  const stars = level && (options.seed ?? options.stars) === undefined ? STARS_OF_LEVEL[level] : undefined;
  try {
    return await generate({ ...common, level, stars: stars ?? options.stars });
  } catch (error) {
    // A very small board may have puzzles of a level, but none of its stars.
    if (stars && error instanceof PuzzleError && error.code === 'GAVE_UP')
      return generate({ ...common, level });
    throw error;
  }
}

/**
 * Makes puzzles on the calling thread. It imports each game's generator, and the solvers, when first needed.
 * Without a seed, a hard puzzle has five stars and an expert one six.
 */
export const defaultDealer: Dealer = {
  generate: deal,
  daily,
  prove: async (puzzle) => (await import('./on-demand/prove')).prove(puzzle),
  whenIdle: (work) => void setTimeout(work),
};
