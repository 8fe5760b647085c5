import type { AnyPosition, Session } from '@puzzles/play';

/** Puts a position on the board, even on a paused or solved one, which takes no moves from the player. */
export function putPosition(session: Session, position: AnyPosition): void {
  // This comes first because it refuses a bad position, and then nothing may have changed.
  session.setPosition(position);
  if (session.attempt.paused) {
    session.setPaused(false);
    session.setPosition(position);
    session.setPaused(true);
  } else if (session.solved && position.grid.some((value, cell) => value !== session.board.grid[cell])) {
    session.restart();
    session.setPosition(position);
  }
}
