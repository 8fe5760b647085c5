import type { Piece } from '@puzzles/takuzu-core';

/** The other kind of piece. */
export function opposite(kind: Piece): Piece {
  return kind === 0 ? 1 : 0;
}
