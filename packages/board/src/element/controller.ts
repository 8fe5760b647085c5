import type { Position, Puzzle } from '@puzzles/games';
import { PuzzleError, type GameName } from '@puzzles/grid';
import type { Session } from '@puzzles/play';
import { flushSync } from 'svelte';
import type { Language } from '../messages';
import { localeOf, readSetup, type Setup } from './attributes';
import type { BoardEventMap } from './contract';
import { ElementGame } from './element-game';
import { MountedElement } from './mounted-element';
import type { SharedResources } from './shared-resources';

type Details = { [Type in keyof BoardEventMap]: BoardEventMap<Puzzle, Position>[Type]['detail'] };

/** Brings what an element shows into line with its attributes and properties, and fires its events. */
export class Controller {
  /** The `puzzle` property as it was set. */
  private givenPuzzle: Puzzle | null = null;
  /** The `position` property, if it was set before the puzzle had opened. */
  private givenPosition: Position | null = null;
  /** The game, and a key of the attributes that it was made for. */
  private current: { key: string; game: ElementGame } | null = null;
  private mounted: MountedElement | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private updating: Promise<void> = Promise.resolve();
  /** Updates are numbered, so that one can stop when a later one has begun. */
  private lastBegun = 0;
  private lastOpened = 0;
  /** The puzzle's code or the error's text from the last event, so that the same event is not fired twice. */
  private lastReported: string | null = null;
  private readonly pageLanguageObserver = new MutationObserver(() => this.changed());

  constructor(
    private readonly gameName: GameName,
    private readonly root: ShadowRoot,
    private readonly resources: SharedResources,
  ) {}

  /** The game that can be played now. */
  get session(): Session | null {
    return this.mounted?.session ?? null;
  }

  /** Like `session`, but while the element is out of the page it is the game as it was left. */
  get lastSession(): Session | null {
    return this.mounted ? this.session : (this.current?.game.session ?? null);
  }

  /**
   * Schedules an update. The delay merges changes that are made together, and keeps the game running when the
   * element is only moved within the page.
   */
  changed(): void {
    this.timer ??= setTimeout(() => this.flush());
  }

  setPuzzle(puzzle: Puzzle | null): void {
    this.givenPuzzle = puzzle;
    this.changed();
  }

  setPosition(position: Position | null): void {
    this.givenPosition = position;
    if (this.timer === null && this.lastOpened === this.lastBegun) this.applyPosition();
  }

  /** Waits until every change so far has had its effect. */
  async whenUpdated(): Promise<MountedElement | null> {
    if (this.timer !== null) this.flush();
    const { updating } = this;
    await updating;
    return updating === this.updating ? this.mounted : this.whenUpdated();
  }

  /** Ends everything that is running. The game is kept for when the element returns to a page. */
  stop(): void {
    this.lastBegun++;
    this.mounted?.close();
    this.mounted = null;
    this.pageLanguageObserver.disconnect();
  }

  private flush(): void {
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    if (this.root.isConnected) this.updating = this.update().catch((error) => this.fail(error));
    else this.stop();
  }

  private async update(): Promise<void> {
    const { root, resources } = this;
    const update = ++this.lastBegun;
    const language = await this.loadLanguage();
    if (update !== this.lastBegun) return;
    this.pageLanguageObserver.observe(root.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    this.mounted ??= new MountedElement(root, resources, {
      opened: (session) => this.follow(session),
      failed: (error) => this.failOnce(error),
    });
    let setup: Setup;
    try {
      setup = readSetup(root.host, this.gameName, this.givenPuzzle);
    } catch (error) {
      if (error instanceof PuzzleError) this.mounted.refuse(error, language);
      return this.failOnce(error);
    }
    await this.mounted.play(this.gameFor(setup), setup, language);
    if (update !== this.lastBegun) return;
    this.lastOpened = update;
    this.applyPosition();
  }

  private gameFor(setup: Setup): ElementGame {
    const key = JSON.stringify([setup.source, setup.storageKey]);
    if (this.current?.key !== key) {
      this.current = { key, game: new ElementGame(this.gameName, setup) };
      this.lastReported = null;
    }
    return this.current.game;
  }

  /** Loads the element's language, or reports the failure and falls back to English. */
  private async loadLanguage(): Promise<Language> {
    const locale = localeOf(this.root.host);
    try {
      return await this.resources.loadLanguage(locale);
    } catch (error) {
      if (locale === 'en') throw error;
      this.fail(error);
      return this.resources.loadLanguage('en');
    }
  }

  private follow(session: Session): void {
    session.subscribe((event) => {
      if (event === 'move') this.fire('puzzle-move', { position: session.position });
      if (event !== 'solved') return;
      const { milliseconds, hints } = session.attempt;
      this.fire('puzzle-solved', { milliseconds, hints });
    });
    const { puzzle, code, level } = session;
    if (this.lastReported === code) return;
    this.lastReported = code;
    // This waits for the table's other listeners, so that the puzzle is drawn before the event is fired.
    queueMicrotask(() => {
      flushSync();
      this.fire('puzzle-ready', { puzzle: structuredClone(puzzle), code, level });
    });
  }

  private applyPosition(): void {
    const { session, givenPosition } = this;
    if (!session || !givenPosition) return;
    this.givenPosition = null;
    try {
      putPosition(session, givenPosition);
    } catch (error) {
      this.fail(error);
    }
  }

  private failOnce(error: unknown): void {
    if (this.lastReported !== String(error)) this.fail(error);
    this.lastReported = String(error);
  }

  private fail(error: unknown): void {
    this.fire('puzzle-error', {
      code: error instanceof PuzzleError ? error.code : 'NOT_LOADED',
      message: error instanceof Error ? error.message : String(error),
    });
  }

  private fire<Type extends keyof Details>(type: Type, detail: Details[Type]): void {
    this.root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** Puts a position on the board, even on a paused or solved one, which takes no moves from the player. */
function putPosition(session: Session, position: Position): void {
  // This throws on a bad position, so it comes before the game is unpaused or restarted.
  session.setPosition(position);
  if (session.attempt.paused) {
    session.setPaused(false);
    session.setPosition(position);
    session.setPaused(true);
  } else if (session.solved && position.grid.some((value, cell) => value !== session.board.grid[cell])) {
    session.restart();
    session.setPosition(position);
  }
}
