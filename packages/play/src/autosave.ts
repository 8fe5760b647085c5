import type { Deal } from './dealer';
import type { Progress } from './progress';
import { Session } from './session';
import { continueAttempt, putFirst } from './storage/attempts';
import { storableMoment } from './storage/fields';
import { idOf, type Origin, type SavedGame } from './storage/saved-game';
import type { SavedGames } from './storage/saved-games';

/** Which game is played, and how. */
export interface OpenGame {
  deal: Deal;
  /** A new session of the deal, if one was made in advance. */
  session?: Session;
  origin: Origin;
  date: string | null;
  /** Where it was left, if it has been saved before. */
  saved: SavedGame | null;
  /** Whether it keeps its place among the saved games. Otherwise every move makes it the latest. */
  keepsPlace?: boolean;
}

/** Saves a session at every change, loads what other tabs play in the same game, and records its solve. */
export class Autosave {
  readonly session: Session;
  readonly id: string;
  private readonly savedGames: SavedGames;
  private readonly unsubscribe: () => void;
  /** The session as it was last saved or loaded. */
  private before: SavedGame | null;
  private wasSolved: boolean;
  private closing = false;
  /** Later than any other game's when it opened, so that games stay in order if the device's clock is set back. */
  private savedAt: number;

  constructor(
    private readonly progress: Progress,
    readonly game: OpenGame,
  ) {
    const { deal, date, saved } = game;
    this.session = game.session ?? new Session(deal, { attempt: saved ?? undefined, time: progress.time });
    this.savedGames = progress.recordsOf(deal.puzzle.game).games;
    this.id = idOf({ code: this.session.code, date });
    this.before = saved;
    this.wasSolved = this.session.solved;
    this.savedAt = game.keepsPlace && saved ? saved.savedAt : this.savedGames.lastPlayedAt();
    this.unsubscribe = this.session.subscribe((event) => {
      if (event === 'solved' && !this.isFromPosition) progress.countSolve(this.session, date);
      else if (event === 'move' || (event === 'state' && !this.loadIfChanged())) this.save(event);
    });
    this.save('opened');
    this.loadIfChanged();
  }

  /** Whether the attempt began at somebody else's position. Its time says nothing, so its solve is not counted. */
  get isFromPosition(): boolean {
    return this.before?.fromPosition !== undefined;
  }

  /** Loads what has been played in this game elsewhere, and says whether there was anything. */
  loadIfChanged(): boolean {
    const stored = this.savedGames.find(this.id);
    if (stored === null || stored === this.before || stored.code !== this.session.code) return false;
    const changed = this.differs(stored);
    this.before = stored;
    if (!changed) return false;
    this.savedAt = Math.max(this.savedAt, stored.savedAt);
    this.session.restore(stored);
    this.wasSolved = this.session.solved;
    return true;
  }

  close(): void {
    this.closing = true;
    this.session.setVisible(false);
    this.unsubscribe();
  }

  /** The store may have given this tab's own state another priority or origin, which is no change to load. */
  private differs(stored: SavedGame): boolean {
    const textOf = (saved: SavedGame | null): string =>
      JSON.stringify({ ...saved, origin: undefined, priority: undefined });
    return textOf(stored) !== textOf(this.before);
  }

  private save(cause: 'opened' | 'move' | 'state'): void {
    const { session, progress, before } = this;
    const { origin, date, keepsPlace } = this.game;
    // Hiding a tab stops its clock, and that must not make its game the latest.
    if (cause !== 'state' && !keepsPlace)
      this.savedAt = storableMoment(Math.max(this.savedAt + 1, progress.time.date().getTime()));
    const { code, solution, level, attempt } = session;
    const begunOnItsDay =
      before?.begunOnItsDay ?? (cause === 'move' && date !== null && date === progress.today);
    const state = {
      code,
      solution: solution.join(''),
      level,
      origin,
      date,
      savedAt: this.savedAt,
      ...(begunOnItsDay && { begunOnItsDay }),
      ...(before?.fromPosition && { fromPosition: before.fromPosition }),
      ...attempt,
    };
    const restarted = this.wasSolved && !session.solved;
    this.savedGames.change(this.id, (attempts) => {
      if (restarted && before) return putFirst([...attempts, before], state);
      // A game that was removed in another tab comes back with a move, but not because its clock has stopped.
      if (cause === 'state' && attempts.length === 0) return attempts;
      return continueAttempt(attempts, before, state, cause === 'move');
    });
    this.before = { ...state, priority: before?.priority };
    this.wasSolved = session.solved;
    if (cause === 'state' && !this.closing) progress.save(false);
    else progress.saveSoon(cause === 'move' && before?.moves.length === 0);
  }
}
