import type { Puzzle } from '@puzzles/games';
import { variantOf } from '@puzzles/play';
import type { Messages } from './messages';

/** A puzzle's size and any variant, as in "6×6" or "6×6 with signs". */
export function sizeNameOf(puzzle: Puzzle, { variants }: Messages): string {
  const variant = variantOf(puzzle);
  return `${puzzle.width}×${puzzle.height}${variant ? ` ${variants[variant]}` : ''}`;
}
