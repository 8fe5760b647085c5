import type { GameName } from '@puzzles/grid';
import type { Choice } from '@puzzles/play';

/** Which puzzles a pack holds. The same recipe always gives the same ones. */
export interface Recipe extends Choice {
  game: GameName;
  count: number;
  seed: string;
}

export const MOST_PUZZLES = 50;

/** The name of a pack's file. */
export function packFileName({ game, size, level }: Recipe): string {
  return `${game}-${size}x${size}-${level}.pdf`;
}
