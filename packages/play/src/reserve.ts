import type { GameName } from '@puzzles/grid';
import type { Deal, Dealer } from './dealer';
import { sameChoice, type Choice } from './games/rules';

/** The next puzzle, made before it is asked for. */
export class Reserve {
  private next: { choice: Choice; deal: Deal | Promise<Deal | null> | null } | null = null;

  constructor(
    private readonly game: GameName,
    private readonly dealer: Dealer,
  ) {}

  prepare(choice: Choice): void {
    if (this.next && sameChoice(this.next.choice, choice)) return;
    const next: Reserve['next'] = { choice, deal: null };
    // A failure here is met again, and reported, when the puzzle is really asked for.
    next.deal = this.dealer.generate(this.game, choice).then(
      (deal) => (next.deal = deal),
      () => null,
    );
    this.next = next;
  }

  /** Empties the reserve. Its puzzle comes at once if it is ready, and not at all if it is of another kind. */
  take(choice: Choice): Deal | Promise<Deal | null> | null {
    const { next } = this;
    this.next = null;
    return next && sameChoice(next.choice, choice) ? next.deal : null;
  }
}
