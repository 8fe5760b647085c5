import { encode, PuzzleError, type GameName } from '@puzzles/games';
import { checkDate, checkOptionNames, quote } from '@puzzles/grid/internal';
import { Autosave } from './autosave';
import type { AnyPuzzle } from './board';
import { changedChoice, sameChoice, slotOf, type Choice } from './choice';
import { defaultDealer, type Dealer, type DealOptions } from './dealer';
import { Emitter } from './emitter';
import { choiceLike, decodeAs, GAMES } from './games';
import { NextPuzzle } from './next-puzzle';
import {
  generatedOpening,
  positionOpening,
  sharedOpening,
  startedChoice,
  takeGame,
  type Opening,
} from './opening';
import { Progress } from './progress';
import type { Session } from './session';
import { dailyId, isStarted, puzzleId, type Origin, type ShelvedGame } from './storage/saved-game';
import type { SavedGames } from './storage/saved-games';

/** A pending request for a game: how to get it and, for a new puzzle, the choice that it is made with, or a daily's date. */
interface OpenRequest {
  find: () => Opening | Promise<Opening>;
  newChoice?: Choice;
  date?: string;
}

/** Where a table gets its puzzles and keeps its games. */
export interface TableOptions {
  /** Default: `defaultDealer`. */
  dealer?: Dealer;
  /** Default: a new `Progress`, in memory. */
  progress?: Progress;
}

function readOptions(options: TableOptions): Required<TableOptions> {
  if (options instanceof Progress)
    throw new PuzzleError('BAD_OPTION', 'A Progress goes inside the options: { progress }.');
  checkOptionNames(options, ['dealer', 'progress']);
  const { dealer = defaultDealer, progress = new Progress() } = options;
  if (!dealer?.generate) throw new PuzzleError('BAD_OPTION', 'dealer must have generate, daily and prove.');
  if (!progress?.recordsOf) throw new PuzzleError('BAD_OPTION', 'progress must be a Progress.');
  return { dealer, progress };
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
  /** Where its games and results are kept. */
  readonly progress: Progress;
  /** Whether `openDaily` takes a date that is still to come, for an editor's preview. @internal */
  previews = false;

  private autosave: Autosave | null = null;
  /** The id of the started game that `takeBack` reopens. */
  private replaced: string | null = null;
  private awaited: OpenRequest | null = null;
  private failed: OpenRequest | null = null;
  private visible = true;
  private closed = false;
  private readonly dealer: Dealer;
  private readonly next: NextPuzzle;
  private readonly savedGames: SavedGames;
  private readonly unsubscribe: () => void;

  /** A table for one game. By default it makes puzzles on this thread and keeps progress in memory. */
  constructor(game: GameName, options?: TableOptions);
  /** The same as `new Table(game, { dealer, progress })`. */
  constructor(game: GameName, dealer: Dealer, progress: Progress);
  constructor(
    readonly game: GameName,
    second: TableOptions | Dealer = {},
    third?: Progress,
  ) {
    super();
    const { dealer, progress } = third
      ? { dealer: second as Dealer, progress: third }
      : readOptions(second as TableOptions);
    this.dealer = dealer;
    this.progress = progress;
    this.savedGames = progress.recordsOf(game).games;
    this.next = new NextPuzzle(game, dealer, progress.time);
    this.unsubscribe = progress.subscribe(
      (change) => change === 'elsewhere' && this.autosave?.loadIfChanged(),
    );
  }

  /** The game being played. */
  get session(): Session | null {
    return this.autosave?.session ?? null;
  }
  /** Where it came from. */
  get origin(): Origin | null {
    const game = this.autosave?.game;
    return game?.keepsPlace ? 'shared' : (game?.origin ?? null);
  }
  /** Its date, if it is a daily. */
  get date(): string | null {
    return this.autosave?.game.date ?? null;
  }
  /** Whether another puzzle has been asked for and is still to come. Until then, `session` is the old game. */
  get busy(): boolean {
    return this.awaited !== null;
  }
  /** Whether the last new puzzle replaced a started game, which `takeBack` can reopen. */
  get canTakeBack(): boolean {
    return this.replaced !== null;
  }
  /**
   * Whether the game that `resume` would open is started and unsolved. A shared puzzle with signs that is solved leads
   * on to more signs, so a plain game does not count then.
   * @internal
   */
  get hasOwnGame(): boolean {
    const own = this.lastOwnGame();
    if (!own || !isStarted(own)) return false;
    return !(this.isSharedWithSigns() && this.session?.solved && !choiceLike(own.deal).signs);
  }
  /** Whether the attempt on the board began at a position given to `openPosition`. Its solve is not counted. */
  get isFromPosition(): boolean {
    return this.autosave?.isFromPosition ?? false;
  }
  /** Whether there is another attempt at this puzzle: from another device, a link, or before a restart. */
  get hasOtherAttempt(): boolean {
    return this.autosave !== null && this.savedGames.attempts(this.autosave.id).length > 1;
  }
  /**
   * What `newPuzzle` makes by default: the kind of puzzle that is being loaded or played. After a daily or
   * shared puzzle of a size that is not on offer, it is the kind of the last own game. A shared puzzle beyond
   * expert is followed by an expert one: a dealer is asked for Master only by a player who has chosen it.
   */
  get choice(): Choice {
    if (this.awaited?.newChoice) return this.awaited.newChoice;
    const { session } = this;
    const { sizes, firstChoice } = GAMES[this.game];
    if (session && this.origin === 'own') return choiceLike(session);
    if (session && sizes.includes(session.puzzle.width))
      return choiceLike({ puzzle: session.puzzle, level: session.level ?? 'expert' });
    const own = this.lastOwnGame();
    return own ? choiceLike(own.deal) : firstChoice;
  }

  /** The choice last asked for, while `error` says that there is no puzzle of that kind. @internal */
  get unavailableChoice(): Choice | null {
    return this.unavailable?.newChoice ?? null;
  }

  /** The date last asked for, while `error` says that it has no daily. @internal */
  get unavailableDate(): string | null {
    return this.unavailable?.date ?? null;
  }

  private get unavailable(): OpenRequest | null {
    return this.error instanceof PuzzleError && this.error.code === 'GAVE_UP' ? this.failed : null;
  }

  /** Opens the player's own last game, or makes one with `options`. */
  resume(options: DealOptions = GAMES[this.game].firstChoice): Promise<void> {
    return this.open(() => this.lastOwnGame() ?? generatedOpening(this.savedGames, this.dealer, options));
  }

  /**
   * Like `resume`, but a solved game gives way to a new puzzle of its kind. Unless `hasOwnGame`, a shared puzzle with
   * signs is followed by another with signs, as `choose` finds it.
   * @internal
   */
  resumeUnsolved(): Promise<void> {
    if (this.isSharedWithSigns() && !this.hasOwnGame) return this.choose({ signs: true });
    const own = this.lastOwnGame();
    return own?.solved ? this.newPuzzle(choiceLike(own.deal)) : this.resume();
  }

  /**
   * Opens the player's last game of the kind in `wish`, if it is unfinished, and otherwise a new puzzle. What `wish`
   * leaves out is taken from the game of that size, or else from the game being played. Signs stay on or off until
   * `wish` changes them.
   */
  choose(wish: Partial<Choice> = {}): Promise<void> {
    // A wish that is no object is refused by `newPuzzle`, which puts the reason in `error`.
    if (typeof wish !== 'object' || wish === null) return this.newPuzzle(wish);
    const { size = this.choice.size, signs = this.choice.signs } = wish;
    const slot = slotOf({ size, signs });
    const inSlot = this.savedGames.own(slot);
    const isOfSlot = (choice?: Choice | null): boolean => !!choice && slotOf(choice) === slot;
    // The slot's started game keeps its level, unless a new puzzle is already on its way to replace it.
    const started =
      !isOfSlot(this.awaited?.newChoice) &&
      startedChoice(inSlot, isOfSlot(this.session && choiceLike(this.session)));
    const choice = changedChoice(started || this.choice, { ...wish, signs });
    const kept = inSlot.find(({ deal }) => sameChoice(choiceLike(deal), choice));
    return kept && !kept.solved ? this.open(() => kept) : this.newPuzzle(choice);
  }

  /** Opens a new puzzle in place of the player's last game of that size, with signs or without. */
  newPuzzle(choice: Choice = this.choice): Promise<void> {
    const open = (session: Session | null): Opening | Promise<Opening> =>
      session
        ? { deal: session, session, origin: 'own' }
        : generatedOpening(this.savedGames, this.dealer, choice);
    return this.open(() => {
      if (typeof choice !== 'object' || choice === null)
        throw new PuzzleError(
          'BAD_OPTION',
          `A choice is an object with size and level, not ${quote(choice)}.`,
        );
      const next = this.next.take(choice);
      return next instanceof Promise ? next.then(open) : open(next);
    }, choice);
  }

  /** Brings back the started game that the last new puzzle replaced. */
  async takeBack(): Promise<void> {
    const saved = this.replaced === null ? null : this.savedGames.find(this.replaced);
    if (saved) await this.open(() => ({ saved }));
  }

  /** Puts another attempt at this puzzle on the board. Each call gives the next, and then the first again. */
  async switchAttempt(): Promise<void> {
    if (!this.autosave || !this.hasOtherAttempt) return;
    const { id, game } = this.autosave;
    const other = this.savedGames.attempts(id).slice(-1)[0];
    await this.open(() => ({ saved: other, keepsPlace: game.keepsPlace, chosen: true }));
  }

  /** Opens the daily of a date up to today. */
  openDaily(date: string = this.progress.today): Promise<void> {
    const find = async (): Promise<Opening> => {
      checkDate(date);
      if (date > this.progress.today && !this.previews)
        throw new PuzzleError('BAD_OPTION', `The daily of ${date} is still to come.`);
      const saved = this.savedGames.find(dailyId(date));
      return saved ? { saved } : { deal: await this.dealer.daily(this.game, date), origin: 'daily', date };
    };
    return this.open(find, undefined, date);
  }

  /** Opens a puzzle from elsewhere, given as a code or as data, beside the player's own games. */
  openShared(source: string | AnyPuzzle): Promise<void> {
    return this.open(async () =>
      sharedOpening(
        this.savedGames,
        this.dealer,
        decodeAs(this.game, typeof source === 'string' ? source : encode(source)),
      ),
    );
  }

  /**
   * Opens a shared puzzle at a position from `encodePosition`, as another attempt that starts with one hint. If one
   * of the player's attempts began at that position or has been there, it opens that attempt as it was left.
   */
  openPosition(code: string, positionText: string): Promise<void> {
    return this.open(() => positionOpening(this.savedGames, this.dealer, code, positionText));
  }

  /** Asks again for the puzzle last asked for, after a failure. */
  async retry(): Promise<void> {
    if (this.failed) await this.open(this.failed.find, this.failed.newChoice, this.failed.date);
  }

  /** Says whether the player can see the game. The clocks of this game and later ones run only while they can. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.autosave?.loadIfChanged();
    this.session?.setVisible(visible);
  }

  /** Saves the game, stops its clock and stops listening to `progress`. */
  close(): void {
    this.closed = true;
    this.awaited = null;
    this.autosave?.close();
    this.progress.save(false);
    this.unsubscribe();
  }

  private isSharedWithSigns(): boolean {
    return this.origin === 'shared' && this.session !== null && choiceLike(this.session).signs === true;
  }

  /** The latest game that is neither a daily nor shared, of any size. */
  private lastOwnGame(): ShelvedGame | undefined {
    return this.savedGames.own()[0];
  }

  /** The id of the started game that a new puzzle of this kind replaces. */
  private startedGameId(choice: Choice): string | null {
    const [kept] = this.savedGames.own(slotOf(choice));
    if (!kept || kept.solved) return null;
    if (kept.saved.moves.length > 0) return puzzleId(kept.saved.code);
    // After several new puzzles in a row with no move, `takeBack` still reopens the game before them.
    return kept.saved.code === this.session?.code ? this.replaced : null;
  }

  private async open(find: OpenRequest['find'], newChoice?: Choice, date?: string): Promise<void> {
    const request = (this.awaited = { find, newChoice, date });
    let autosave: Autosave | null = null;
    let error: Error | null = null;
    try {
      const found = find();
      if (found instanceof Promise) this.emit('busy');
      const opening = await found;
      if (request !== this.awaited) return;
      this.autosave?.close();
      this.replaced = newChoice ? this.startedGameId(newChoice) : null;
      autosave = new Autosave(this.progress, takeGame(this.savedGames, opening));
    } catch (cause) {
      if (request !== this.awaited) return;
      this.autosave?.close();
      this.replaced = null;
      error = cause instanceof Error ? cause : new Error(String(cause));
    }
    this.awaited = null;
    this.autosave = autosave;
    this.error = error;
    this.failed = error && request;
    this.session?.setVisible(this.visible);
    this.emit('opened');
    if (this.dealer.whenIdle) this.dealer.whenIdle(() => this.prepareNext());
    else this.prepareNext();
  }

  private prepareNext(): void {
    if (this.closed || this.busy || !this.session) return;
    this.savedGames.prune(this.progress.recordsOf(this.game).solves.all(), this.autosave?.id);
    this.progress.save(false);
    if (this.origin === 'own') this.next.prepare(this.choice);
  }
}
