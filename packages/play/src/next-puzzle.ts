import type { GameName } from '@puzzles/grid';
import { sameChoice, type Choice } from './choice';
import type { Deal, Dealer } from './dealer';
import { Session } from './session';
import type { Time } from './time';

/** The next puzzle, made before it is asked for. It waits in a session whose clock stands still. */
export class NextPuzzle {
  private next: { choice: Choice; session: Session | Promise<Session | null> } | null = null;

  constructor(
    private readonly game: GameName,
    private readonly dealer: Dealer,
    private readonly time: Time,
  ) {}

  /** Starts making a puzzle of this kind, unless one is prepared already. */
  prepare(choice: Choice): void {
    if (this.next && sameChoice(this.next.choice, choice)) return;
    const session = this.dealer
      .generate(this.game, choice)
      .then((deal) => (next.session = this.hiddenSession(deal)))
      // A failure is ignored here: the table tries again, and reports it, when the player asks for the puzzle.
      .catch(() => null);
    const next: NonNullable<NextPuzzle['next']> = { choice, session };
    this.next = next;
  }

  /** Hands over the prepared puzzle, or a promise while it is being made. `null` if none of this kind was prepared. */
  take(choice: Choice): Session | Promise<Session | null> | null {
    const { next } = this;
    this.next = null;
    return next && sameChoice(next.choice, choice) ? next.session : null;
  }

  private hiddenSession(deal: Deal): Session {
    const session = new Session(deal, { time: this.time });
    session.setVisible(false);
    return session;
  }
}
