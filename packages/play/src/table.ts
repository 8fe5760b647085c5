import { encode, PuzzleError, type GameName } from '@puzzles/games';
import { checkOptionNames, dailyLevel } from '@puzzles/grid/internal';
import { Autosave } from './autosave';
import type { AnyPuzzle } from './board';
import { defaultDealer, type Deal, type Dealer, type DealOptions } from './dealer';
import { Emitter } from './emitter';
import { decodeAs, GAMES, rulesFor } from './games';
import { sameChoice, type Choice } from './games/rules';
import { NextPuzzle } from './next-puzzle';
import { Progress } from './progress';
import type { Session } from './session';
import { dailyId, dealOf, idOf, puzzleId } from './storage/saved-games';
import type { Origin, SavedGame, SavedGames, ShelvedGame } from './storage/saved-games';

/** A game to open: a saved one, or a new one and where it comes from. */
type Opening = { saved: SavedGame } | { deal: Deal; origin: Origin; date?: string };

/** The choice that gives puzzles like this one. */
function choiceLike({ puzzle, level }: Deal): Choice {
  return { size: puzzle.width, level: level ?? 'expert', largerRegions: rulesFor(puzzle).hasLargerRegions };
}

/** A pending request for a game: how to get it and, for a new puzzle, the choice that it is made with. */
interface OpenRequest {
  find: () => Opening | Promise<Opening>;
  newChoice?: Choice;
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
    this.next = new NextPuzzle(game, dealer);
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
    return this.autosave?.origin ?? null;
  }
  /** Its date, if it is a daily. */
  get date(): string | null {
    return this.autosave?.date ?? null;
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
   * What `newPuzzle` makes by default: the kind of puzzle that is being loaded or played. After a daily or
   * shared puzzle of a size that is not on offer, it is the kind of the last own game.
   */
  get choice(): Choice {
    if (this.awaited?.newChoice) return this.awaited.newChoice;
    const { session } = this;
    const { sizes, firstChoice } = GAMES[this.game];
    if (session && (this.origin === 'own' || sizes.includes(session.puzzle.width)))
      return choiceLike(session);
    const own = this.lastOwnGame();
    return own ? choiceLike(own.deal) : firstChoice;
  }

  /** Opens the player's own last game, or makes one with `options`. */
  resume(options: DealOptions = GAMES[this.game].firstChoice): Promise<void> {
    return this.open(() => this.lastOwnGame() ?? this.generateOwn(options));
  }

  /**
   * Opens the player's last game of the size in `wish`, if it is unfinished and matches the rest of `wish`.
   * Otherwise it opens a new puzzle.
   */
  choose(wish: Partial<Choice>): Promise<void> {
    const size = wish.size ?? this.choice.size;
    const kept = this.lastOwnGame(size);
    const keptChoice = kept && !kept.solved && choiceLike(kept.deal);
    // An unplayed game, or one that is about to be replaced, does not impose its level on the new choice.
    const untouched = wish.level === undefined && kept?.saved.moves.length === 0;
    const outdated = this.awaited?.newChoice?.size === size;
    const choice = { ...(keptChoice && !untouched && !outdated ? keptChoice : this.choice), ...wish };
    if (kept && keptChoice && sameChoice(keptChoice, choice)) return this.open(() => kept);
    return this.newPuzzle(choice);
  }

  /** Opens a new puzzle in place of the player's last game of that size. */
  newPuzzle(choice: Choice = this.choice): Promise<void> {
    const open = (deal: Deal | null): Opening | Promise<Opening> =>
      deal ? { deal, origin: 'own' } : this.generateOwn(choice);
    return this.open(() => {
      const next = this.next.take(choice);
      return next instanceof Promise ? next.then(open) : open(next);
    }, choice);
  }

  /** Brings back the started game that the last new puzzle replaced. */
  async takeBack(): Promise<void> {
    const saved = this.replaced === null ? null : this.savedGames.find(this.replaced);
    if (saved) await this.open(() => ({ saved }));
  }

  /** Opens the daily of a date up to today. */
  openDaily(date: string = this.progress.today): Promise<void> {
    return this.open(async () => {
      dailyLevel(date);
      if (date > this.progress.today)
        throw new PuzzleError('BAD_OPTION', `The daily of ${date} is still to come.`);
      const saved = this.savedGames.find(dailyId(date));
      return saved ? { saved } : { deal: await this.dealer.daily(this.game, date), origin: 'daily', date };
    });
  }

  /** Opens a puzzle from elsewhere, given as a code or as data, beside the player's own games. */
  openShared(source: string | AnyPuzzle): Promise<void> {
    return this.open(async () => {
      const code = typeof source === 'string' ? source : encode(source);
      const puzzle = decodeAs(this.game, code);
      return this.savedCopy(puzzle) ?? { deal: await this.dealer.prove(puzzle), origin: 'shared' };
    });
  }

  /** Asks again for the puzzle last asked for, after a failure. */
  async retry(): Promise<void> {
    if (this.failed) await this.open(this.failed.find, this.failed.newChoice);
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
    this.unsubscribe();
  }

  /** The latest game that is neither a daily nor shared, of one size or of any. */
  private lastOwnGame(size?: number): ShelvedGame | undefined {
    return this.savedGames
      .list()
      .find(
        ({ saved, deal }) => saved.origin === 'own' && (size === undefined || deal.puzzle.width === size),
      );
  }

  private savedCopy(puzzle: AnyPuzzle): Opening | null {
    const saved = this.savedGames.find(puzzleId(encode(puzzle)));
    return saved && { saved };
  }

  private async generateOwn(options: DealOptions): Promise<Opening> {
    // Takuzu's generator would refuse `largerRegions`, so the option is switched off for a game that lacks
    // it.
    const ignored = options?.largerRegions && !GAMES[this.game].offersLargerRegions;
    const deal = await this.dealer.generate(
      this.game,
      ignored ? { ...options, largerRegions: false } : options,
    );
    return this.savedCopy(deal.puzzle) ?? { deal, origin: 'own' };
  }

  /** The id of the started game that a new puzzle of this size replaces. */
  private startedGameId(size: number): string | null {
    const kept = this.lastOwnGame(size);
    if (!kept || kept.solved) return null;
    if (kept.saved.moves.length > 0) return puzzleId(kept.saved.code);
    // After several new puzzles in a row with no move, `takeBack` still reopens the game before them.
    return kept.saved.code === this.session?.code ? this.replaced : null;
  }

  private async open(find: OpenRequest['find'], newChoice?: Choice): Promise<void> {
    const request = (this.awaited = { find, newChoice });
    let autosave: Autosave | null = null;
    let error: Error | null = null;
    try {
      const found = find();
      if (found instanceof Promise) this.emit('busy');
      const opening = await found;
      if (request !== this.awaited) return;
      this.autosave?.close();
      this.replaced = newChoice ? this.startedGameId(newChoice.size) : null;
      autosave = this.startAutosave(opening);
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
    this.savedGames.prune();
    if (this.origin === 'own') this.next.prepare(this.choice);
  }

  private startAutosave(opening: Opening): Autosave {
    if (!('saved' in opening))
      return new Autosave(this.progress, opening.deal, opening.origin, opening.date ?? null, null);
    // Read it again: it may be the game that was just closed, which saved a later time.
    const saved = this.savedGames.find(idOf(opening.saved)) ?? opening.saved;
    return new Autosave(this.progress, dealOf(this.game, saved), saved.origin, saved.date, saved);
  }
}
