import type { Clue } from '@puzzles/hints/lazy';
import type { Progress, Session } from '@puzzles/play';
import type { Engine } from '../engine/engine';
import type { applyHint } from './on-demand/apply-hint';

/** Where the last move was. Its entries count before the notes that they took, and of several the cursor's. */
function lastMoveCell({ attempt: { moves, played }, cursor }: Session): number | undefined {
  const move = moves[played - 1] ?? [];
  const entries = move.filter(([, value]) => value !== null);
  const cells = (entries.length > 0 ? entries : move).map(([cell]) => cell);
  return cells.includes(cursor) ? cursor : cells[0];
}

/** The hint that is open, and how much of it the player has asked to see. */
export class HintState {
  clue: Clue | null = $state.raw(null);
  explained = $state.raw(false);
  /** The part that is being read, if the reason comes in parts. */
  part = $state.raw(0);
  /** Whether more parts follow. The panel sets this, since only a worded hint has parts. */
  readsOn = false;
  private applyHint: typeof applyHint | null = null;

  constructor(
    private readonly session: Session,
    private readonly engine: Engine,
    private readonly progress: Progress,
  ) {}

  /** Shows the hint's next stage: first where to look, then why, part by part, and then makes the move. */
  async advance(): Promise<void> {
    if (!this.clue) await this.open(this.progress.settings.skipNudge);
    else if (!this.explained) this.explain();
    else if (this.readsOn) this.part++;
    else this.apply();
  }

  /** Shows the reason, and puts the cursor on the hint's cell for a player who would rather make the move. */
  explain(): void {
    this.explained = true;
    const cell = this.clue?.focus[0];
    if (cell !== undefined) this.session.select(cell);
  }

  /** Finds the hint for this position, or nothing if the game is paused, over or has changed during the search. */
  async open(explained: boolean): Promise<Clue | null> {
    const { session } = this;
    const { board } = session;
    if (session.solved || session.attempt.paused) return null;
    const [clue, onDemand] = await Promise.all([
      this.clue ?? this.engine.clue(session.puzzle, session.position, lastMoveCell(session)),
      import('./on-demand/apply-hint'),
    ]);
    this.applyHint = onDemand.applyHint;
    if (session.board !== board || session.attempt.paused) return null;
    session.countHint(clue.technique);
    this.clue = clue;
    this.explained = false;
    this.part = 0;
    if (explained) this.explain();
    return clue;
  }

  apply(): void {
    const { clue, session } = this;
    if (clue && this.applyHint) session.playHint(this.applyHint(session.puzzle, session.position, clue));
    this.close();
  }

  close(): void {
    this.clue = null;
  }
}
