import type { Move } from './board';

/** What a player has done with a puzzle. */
export interface Attempt {
  moves: readonly Move[];
  /** How many of the moves stand; the others can be redone. */
  played: number;
  /** The marked position, as one move from the givens. */
  checkpoint: Move | null;
  milliseconds: number;
  paused: boolean;
  hints: number;
  /** The techniques of the hints taken, each once. */
  hinted: readonly string[];
}

export const FRESH_ATTEMPT: Attempt = {
  moves: [],
  played: 0,
  checkpoint: null,
  milliseconds: 0,
  paused: false,
  hints: 0,
  hinted: [],
};
