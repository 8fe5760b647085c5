import type { GameName, Level, Proved, Seed } from '@puzzles/games';
import { daily, generate } from '@puzzles/games/lazy';
import { checkOptionNames } from '@puzzles/grid/internal';
import type { AnyPuzzle, Grid } from './board';

/** A puzzle with its one solution, such as `generate` returns. */
export interface Deal extends Proved {
  solution: Grid;
}

/** What to generate. Whatever is left out is the engine's default. */
export interface DealOptions {
  size?: number;
  level?: Level;
  seed?: Seed;
  /** Suguru only. */
  largerRegions?: boolean;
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

/** Makes puzzles on the calling thread. It imports each game's generator, and the solvers, when first needed. */
export const defaultDealer: Dealer = {
  async generate(game, options) {
    checkOptionNames(options, ['size', 'level', 'seed', 'largerRegions']);
    // A `Choice` says `largerRegions: false` for Takuzu too, whose generator has no such option.
    return generate({ ...options, game, largerRegions: options.largerRegions || undefined });
  },
  daily,
  prove: async (puzzle) => (await import('./on-demand/prove')).prove(puzzle),
  whenIdle: (work) => void setTimeout(work),
};
