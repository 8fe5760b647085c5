import type { Deal } from './dealer';
import type { Progress } from './progress';
import { Session } from './session';
import { idOf, type Origin, type SavedGame } from './storage/saved-game';
import type { Shelf } from './storage/shelf';

/** Keeps one session and its saved copy in step, in both directions, and counts its solve. */
export class Keeper {
  readonly session: Session;
  private readonly shelf: Shelf;
  private readonly stop: () => void;
  /** The stored copy as this tab last knew it. Any other one was written by another tab. */
  private known: SavedGame | null;
  /** Kept above every other game's, so that the order of games survives a clock that is set back. */
  private savedAt: number;

  constructor(
    private readonly progress: Progress,
    private readonly deal: Deal,
    readonly origin: Origin,
    readonly date: string | null,
    saved: SavedGame | null,
  ) {
    this.shelf = progress.recordsOf(deal.puzzle.game).shelf;
    this.session = new Session(deal, { attempt: saved ?? undefined, time: progress.time });
    this.known = saved;
    this.savedAt = this.shelf.list()[0]?.saved.savedAt ?? 0;
    this.stop = this.session.subscribe((event) => {
      if (event === 'solved') progress.countSolve(this.session, date);
      else if (event === 'move' || (event === 'state' && !this.catchUp())) this.save(event === 'move');
    });
    this.save(true);
  }

  get id(): string {
    return idOf({ code: this.session.code, date: this.date });
  }

  /** Takes over what another tab has played in this game, and says whether there was anything. */
  catchUp(): boolean {
    const stored = this.shelf.find(this.id);
    if (stored === null || stored === this.known || stored.code !== this.session.code) return false;
    this.known = stored;
    this.savedAt = Math.max(this.savedAt, stored.savedAt);
    this.session.restore(stored);
    return true;
  }

  close(): void {
    this.session.setVisible(false);
    this.stop();
  }

  /** Only playing a game, not hiding its tab, makes it the one played last. */
  private save(played: boolean): void {
    const { session, deal, origin, date } = this;
    if (played) this.savedAt = Math.max(this.savedAt + 1, this.progress.time.date().getTime());
    const { savedAt } = this;
    const solution = deal.solution.join('');
    this.known = {
      code: session.code,
      solution,
      level: deal.level,
      origin,
      date,
      savedAt,
      ...session.attempt,
    };
    this.shelf.put(this.known);
  }
}
