import { PuzzleError, type GameName } from '@puzzles/grid';
import type { AnyPosition, AnyPuzzle, Session } from '@puzzles/play';
import { flushSync } from 'svelte';
import type { Language } from '../messages';
import { localeOf, readSetup, type Setup } from './attributes';
import type { BoardEventMap } from './contract';
import type { Platform } from './platform';
import { Presence } from './presence';
import { putPosition } from './put-position';
import { Sitting } from './sitting';

type Details = { [Type in keyof BoardEventMap]: BoardEventMap<AnyPuzzle, AnyPosition>[Type]['detail'] };

/** Brings what an element shows into line with its attributes and properties, and fires its events. */
export class Controller {
  /** The `puzzle` property as it was set. */
  private givenPuzzle: AnyPuzzle | null = null;
  /** A position that waits for its puzzle. */
  private givenPosition: AnyPosition | null = null;
  private sitting: { wish: string; sitting: Sitting } | null = null;
  private presence: Presence | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private updating: Promise<void> = Promise.resolve();
  /** The numbers of the last update begun, and of the last one to have opened its puzzle. */
  private updates = 0;
  private updated = 0;
  /** The code of the puzzle or the text of the error last told of, so that neither is told twice. */
  private told: string | null = null;
  private readonly pageLanguage = new MutationObserver(() => this.changed());

  constructor(
    private readonly game: GameName,
    private readonly root: ShadowRoot,
    private readonly platform: Platform,
  ) {}

  /** The game that can be played now. */
  get session(): Session | null {
    return this.presence?.session ?? null;
  }

  /** The same, or the game as it was left while the element is out of the page. */
  get lastSession(): Session | null {
    return this.presence ? this.session : (this.sitting?.sitting.session ?? null);
  }

  /** Changes made together count as one, and an element that is only moved plays on untouched. */
  changed(): void {
    this.timer ??= setTimeout(() => this.flush());
  }

  setPuzzle(puzzle: AnyPuzzle | null): void {
    this.givenPuzzle = puzzle;
    this.changed();
  }

  setPosition(position: AnyPosition | null): void {
    this.givenPosition = position;
    if (this.timer === null && this.updated === this.updates) this.applyPosition();
  }

  /** Waits until every change so far has had its effect. */
  async settled(): Promise<Presence | null> {
    if (this.timer !== null) this.flush();
    const { updating } = this;
    await updating;
    return updating === this.updating ? this.presence : this.settled();
  }

  /** Lets go of all that runs. The game itself stays, for when the element comes back. */
  stop(): void {
    this.updates++;
    this.presence?.close();
    this.presence = null;
    this.pageLanguage.disconnect();
  }

  private flush(): void {
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    if (this.root.isConnected) this.updating = this.update().catch((error) => this.fail(error));
    else this.stop();
  }

  private async update(): Promise<void> {
    const { root, platform } = this;
    const update = ++this.updates;
    const language = await this.loadLanguage();
    if (update !== this.updates) return;
    this.pageLanguage.observe(root.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    this.presence ??= new Presence(root, platform, {
      opened: (session) => this.follow(session),
      failed: (error) => this.failOnce(error),
    });
    let setup: Setup;
    try {
      setup = readSetup(root.host, this.game, this.givenPuzzle);
    } catch (error) {
      if (error instanceof PuzzleError) this.presence.refuse(error, language);
      return this.failOnce(error);
    }
    await this.presence.play(this.sittingFor(setup), setup, language);
    if (update !== this.updates) return;
    this.updated = update;
    this.applyPosition();
  }

  private sittingFor(setup: Setup): Sitting {
    const wish = JSON.stringify([setup.source, setup.storageKey]);
    if (this.sitting?.wish !== wish) {
      this.sitting = { wish, sitting: new Sitting(this.game, setup) };
      this.told = null;
    }
    return this.sitting.sitting;
  }

  /** A game in English is better than none. */
  private async loadLanguage(): Promise<Language> {
    const locale = localeOf(this.root.host);
    try {
      return await this.platform.loadLanguage(locale);
    } catch (error) {
      if (locale === 'en') throw error;
      this.fail(error);
      return this.platform.loadLanguage('en');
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
    if (this.told === code) return;
    this.told = code;
    // After the table's other listeners, so that the puzzle is drawn by the time the page hears of it.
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
    if (this.told !== String(error)) this.fail(error);
    this.told = String(error);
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
