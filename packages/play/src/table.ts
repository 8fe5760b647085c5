import { PuzzleError, type GameName } from '@puzzles/grid';
import { dailyLevel } from '@puzzles/grid/internal';
import type { AnyPuzzle } from './board';
import type { Deal, Dealer, DealOptions } from './dealer';
import { Emitter } from './emitter';
import { GAMES, rulesFor } from './games';
import { sameChoice, type Choice } from './games/rules';
import { Keeper } from './keeper';
import type { Progress } from './progress';
import { Reserve } from './reserve';
import type { Session } from './session';
import { dailyId, dealOf, idOf, puzzleId, type Origin, type SavedGame } from './storage/saved-game';
import type { Shelf, ShelvedGame } from './storage/shelf';

/** A game to put on the table: a saved one, or a new one and where it comes from. */
type Opening = { saved: SavedGame } | { deal: Deal; origin: Origin; date?: string };

const choiceLike = ({ puzzle, level }: Deal): Choice =>
  GAMES[puzzle.game].choiceFor(puzzle, level ?? 'expert');

/** How to get what was asked for, and its kind if it is a new puzzle. */
interface Request {
  find: () => Opening | Promise<Opening>;
  newChoice?: Choice;
}

/** The table has begun to wait for a puzzle (`busy`), or has a new `session` or `error` (`opened`). */
export type TableEvent = 'busy' | 'opened';

/**
 * Decides which puzzle of one game is in front of the player, and keeps it saved.
 * Its methods never reject: a failure shows in `error`, and stored games are left as they were.
 */
export class Table extends Emitter<TableEvent> {
  /** Why the last puzzle asked for could not be opened. There is no session then. */
  error: Error | null = null;

  private keeper: Keeper | null = null;
  private replaced: string | null = null;
  private awaited: Request | null = null;
  private failed: Request | null = null;
  private visible = true;
  private closed = false;
  private readonly reserve: Reserve;
  private readonly shelf: Shelf;
  private readonly stop: () => void;

  constructor(
    readonly game: GameName,
    private readonly dealer: Dealer,
    private readonly progress: Progress,
  ) {
    super();
    this.reserve = new Reserve(game, dealer);
    this.shelf = progress.recordsOf(game).shelf;
    this.stop = progress.subscribe((change) => change === 'elsewhere' && this.keeper?.catchUp());
  }

  /** The game being played. */
  get session(): Session | null {
    return this.keeper?.session ?? null;
  }
  /** Where it came from. */
  get origin(): Origin | null {
    return this.keeper?.origin ?? null;
  }
  /** Its date, if it is a daily. */
  get date(): string | null {
    return this.keeper?.date ?? null;
  }
  /** Whether another puzzle has been asked for and is still to come. Until then, `session` is the old game. */
  get busy(): boolean {
    return this.awaited !== null;
  }
  /** Whether it has replaced a started game. */
  get canTakeBack(): boolean {
    return this.replaced !== null;
  }
  /** What `newPuzzle` makes: one like the game awaited or being played, if that kind can be made. */
  get choice(): Choice {
    if (this.awaited?.newChoice) return this.awaited.newChoice;
    const { session } = this;
    const { sizes, firstChoice } = GAMES[this.game];
    if (session && (this.origin === 'own' || sizes.includes(session.puzzle.width)))
      return choiceLike(session);
    const own = this.ownBoard();
    return own ? choiceLike(own.deal) : firstChoice;
  }

  /** Opens the player's own last game, or makes one with `options`. */
  resume(options: DealOptions = GAMES[this.game].firstChoice): Promise<void> {
    return this.open(() => this.ownBoard() ?? this.dealOwn(options));
  }

  /** Opens the board kept for a size if it is unfinished and fits what else is asked, or else a new one. */
  choose(wish: Partial<Choice>): Promise<void> {
    const size = wish.size ?? this.choice.size;
    const kept = this.ownBoard(size);
    const keptChoice = kept && !kept.solved && choiceLike(kept.deal);
    const untouched = wish.level === undefined && kept?.saved.moves.length === 0;
    const outdated = this.awaited?.newChoice?.size === size;
    const choice = { ...(keptChoice && !untouched && !outdated ? keptChoice : this.choice), ...wish };
    if (kept && keptChoice && sameChoice(keptChoice, choice)) return this.open(() => kept);
    return this.newPuzzle(choice);
  }

  /** Replaces the board of that size with a new puzzle. */
  newPuzzle(choice: Choice = this.choice): Promise<void> {
    const open = (deal: Deal | null): Opening | Promise<Opening> =>
      deal ? { deal, origin: 'own' } : this.dealOwn(choice);
    return this.open(() => {
      const next = this.reserve.take(choice);
      return next instanceof Promise ? next.then(open) : open(next);
    }, choice);
  }

  /** Brings back the started game that the last new puzzle replaced. */
  async takeBack(): Promise<void> {
    const saved = this.replaced === null ? null : this.shelf.find(this.replaced);
    if (saved) await this.open(() => ({ saved }));
  }

  /** Opens the daily of a date up to today. */
  openDaily(date: string = this.progress.today): Promise<void> {
    return this.open(async () => {
      dailyLevel(date);
      if (date > this.progress.today)
        throw new PuzzleError('BAD_OPTION', `The daily of ${date} is still to come.`);
      const saved = this.shelf.find(dailyId(date));
      return saved ? { saved } : { deal: await this.dealer.daily(this.game, date), origin: 'daily', date };
    });
  }

  /** Opens a puzzle from elsewhere, given as a code or as data, beside the player's own games. */
  openShared(source: string | AnyPuzzle): Promise<void> {
    return this.open(async () => {
      const code = typeof source === 'string' ? source : rulesFor(source).code;
      const puzzle = GAMES[this.game].decode(code);
      return this.savedCopy(puzzle) ?? { deal: await this.dealer.prove(puzzle), origin: 'shared' };
    });
  }

  /** Asks again for the puzzle last asked for, after a failure. */
  async retry(): Promise<void> {
    if (this.failed) await this.open(this.failed.find, this.failed.newChoice);
  }

  /** Whether the table can be seen, for the clock of this game and later ones. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.keeper?.catchUp();
    this.session?.setVisible(visible);
  }

  /** Saves the game and lets go of everything. */
  close(): void {
    this.closed = true;
    this.awaited = null;
    this.keeper?.close();
    this.stop();
  }

  private ownBoard(size?: number): ShelvedGame | undefined {
    return this.shelf
      .list()
      .find(
        ({ saved, deal }) => saved.origin === 'own' && (size === undefined || deal.puzzle.width === size),
      );
  }

  private savedCopy(puzzle: AnyPuzzle): Opening | null {
    const saved = this.shelf.find(puzzleId(rulesFor(puzzle).code));
    return saved && { saved };
  }

  private async dealOwn(options: DealOptions): Promise<Opening> {
    const deal = await this.dealer.generate(this.game, options);
    return this.savedCopy(deal.puzzle) ?? { deal, origin: 'own' };
  }

  /** The started game that a new puzzle of this size pushes aside. */
  private startedBoard(size: number): string | null {
    const kept = this.ownBoard(size);
    if (!kept || kept.solved) return null;
    if (kept.saved.moves.length > 0) return puzzleId(kept.saved.code);
    // Passing through several new puzzles must not lose the way back.
    return kept.saved.code === this.session?.code ? this.replaced : null;
  }

  private async open(find: Request['find'], newChoice?: Choice): Promise<void> {
    const request = (this.awaited = { find, newChoice });
    let keeper: Keeper | null = null;
    let error: Error | null = null;
    try {
      const found = find();
      if (found instanceof Promise) this.emit('busy');
      const opening = await found;
      if (request !== this.awaited) return;
      this.keeper?.close();
      this.replaced = newChoice ? this.startedBoard(newChoice.size) : null;
      keeper = this.keep(opening);
    } catch (cause) {
      if (request !== this.awaited) return;
      this.keeper?.close();
      this.replaced = null;
      error = cause instanceof Error ? cause : new Error(String(cause));
    }
    this.awaited = null;
    this.keeper = keeper;
    this.error = error;
    this.failed = error && request;
    this.session?.setVisible(this.visible);
    this.emit('opened');
    if (this.dealer.whenIdle) this.dealer.whenIdle(() => this.getReady());
    else this.getReady();
  }

  private getReady(): void {
    if (this.closed || this.busy || !this.session) return;
    this.shelf.tidy();
    if (this.origin === 'own') this.reserve.prepare(this.choice);
  }

  private keep(opening: Opening): Keeper {
    if (!('saved' in opening))
      return new Keeper(this.progress, opening.deal, opening.origin, opening.date ?? null, null);
    // Closing the last game has just saved its clock, and this may be that very game.
    const saved = this.shelf.find(idOf(opening.saved)) ?? opening.saved;
    return new Keeper(this.progress, dealOf(this.game, saved), saved.origin, saved.date, saved);
  }
}
