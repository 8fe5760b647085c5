import type { Deal } from './dealer';
import type { Progress } from './progress';
import { Session } from './session';
import { idOf, type Origin, type SavedGame, type SavedGames } from './storage/saved-games';

/** Saves a session at every change, loads what other tabs play in the same game, and records its solve. */
export class Autosave {
  readonly session: Session;
  private readonly savedGames: SavedGames;
  private readonly unsubscribe: () => void;
  /** The stored copy as this tab last knew it. Any other one was written by another tab. */
  private known: SavedGame | null;
  /** Always later than any other game's, so that games stay in order even if the device's clock is set back. */
  private savedAt: number;

  constructor(
    private readonly progress: Progress,
    private readonly deal: Deal,
    readonly origin: Origin,
    readonly date: string | null,
    saved: SavedGame | null,
  ) {
    this.savedGames = progress.recordsOf(deal.puzzle.game).games;
    this.session = new Session(deal, { attempt: saved ?? undefined, time: progress.time });
    this.known = saved;
    this.savedAt = this.savedGames.list()[0]?.saved.savedAt ?? 0;
    this.unsubscribe = this.session.subscribe((event) => {
      if (event === 'solved') progress.countSolve(this.session, date);
      else if (event === 'move' || (event === 'state' && !this.loadIfChanged())) this.save(event === 'move');
    });
    this.save(true);
  }

  get id(): string {
    return idOf({ code: this.session.code, date: this.date });
  }

  /** Loads what another tab has played in this game, and says whether there was anything. */
  loadIfChanged(): boolean {
    const stored = this.savedGames.find(this.id);
    if (stored === null || stored === this.known || stored.code !== this.session.code) return false;
    this.known = stored;
    this.savedAt = Math.max(this.savedAt, stored.savedAt);
    this.session.restore(stored);
    return true;
  }

  close(): void {
    this.session.setVisible(false);
    this.unsubscribe();
  }

  /** `played` is false when only the clock or hints changed: hiding a tab must not make its game the latest. */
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
    this.savedGames.put(this.known);
  }
}
