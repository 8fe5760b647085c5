import type { GameName, Level, Seed } from '@puzzles/grid';
import type { AnyPuzzle, Grid } from './board';

/** A puzzle with its one solution, such as `generate` returns. */
export interface Deal {
  puzzle: AnyPuzzle;
  solution: Grid;
  /** `null` when the techniques do not finish it. */
  level: Level | null;
}

/** What to generate. Whatever is left out is the engine's default. */
export interface DealOptions {
  size?: number;
  level?: Level;
  seed?: Seed;
  /** Suguru only. */
  largerRegions?: boolean;
}

/** Where puzzles come from, usually a worker around the engines. */
export interface Dealer {
  /** A new puzzle. */
  generate(game: GameName, options: DealOptions): Promise<Deal>;
  /** The puzzle of a calendar date. */
  daily(game: GameName, date: string): Promise<Deal>;
  /** Solves and grades a puzzle from elsewhere, or rejects with `NOT_UNIQUE`. */
  prove(puzzle: AnyPuzzle): Promise<Deal>;
  /** Runs `work` once a new puzzle has had time to be drawn. Without this, the next one is begun at once. */
  whenIdle?(work: () => void): void;
}
