import { applyHint, type AnyPosition, type Clue } from '@puzzles/hints/lazy';
import type { Progress, Session } from '@puzzles/play';
import type { Engine } from '../engine/engine';

/** The hint that is open, and how much of it the player has asked to see. */
export class Coach {
  clue: Clue | null = $state.raw(null);
  explained = $state(false);

  constructor(
    private readonly session: Session,
    private readonly engine: Engine,
    private readonly progress: Progress,
  ) {}

  /** One stage further: where to look, then why, then the move itself. */
  async advance(): Promise<void> {
    if (!this.clue) await this.open(this.progress.settings.skipNudge);
    else if (this.explained) this.apply();
    else this.explained = true;
  }

  /** Finds the hint for this position, or nothing if the game is paused, over or has moved on meanwhile. */
  async open(explained: boolean): Promise<Clue | null> {
    const { session } = this;
    const { board } = session;
    if (session.solved || session.attempt.paused) return null;
    const clue = this.clue ?? (await this.engine.clue(session.puzzle, session.position));
    if (session.board !== board) return null;
    if (clue.kind !== 'stuck') session.countHint(clue.technique);
    this.explained = explained || clue.kind === 'stuck';
    return (this.clue = clue);
  }

  apply(): void {
    const { clue, session } = this;
    if (clue) session.setPosition(applyHint(session.puzzle, session.position as AnyPosition, clue));
    this.close();
  }

  close(): void {
    this.clue = null;
  }
}
