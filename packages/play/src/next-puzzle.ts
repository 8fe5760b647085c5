import type { GameName } from '@puzzles/grid';
import type { Deal, Dealer } from './dealer';
import { sameChoice, type Choice } from './games/rules';

/** The next puzzle, made before it is asked for. */
export class NextPuzzle {
  private next: { choice: Choice; deal: Deal | Promise<Deal | null> | null } | null = null;

  constructor(
    private readonly game: GameName,
    private readonly dealer: Dealer,
  ) {}

  /** Starts making a puzzle of this kind, unless one is prepared already. */
  prepare(choice: Choice): void {
    if (this.next && sameChoice(this.next.choice, choice)) return;
    const next: NextPuzzle['next'] = { choice, deal: null };
    // A failure is ignored here: the table tries again, and reports it, when the player asks for the puzzle.
    next.deal = this.dealer.generate(this.game, choice).then(
      (deal) => (next.deal = deal),
      () => null,
    );
    this.next = next;
  }

  /** Hands over the prepared puzzle, or a promise while it is being made. `null` if none of this kind was prepared. */
  take(choice: Choice): Deal | Promise<Deal | null> | null {
    const { next } = this;
    this.next = null;
    return next && sameChoice(next.choice, choice) ? next.deal : null;
  }
}
