import { PuzzleError } from '@puzzles/grid';
import type { Hint } from '@puzzles/hints/lazy';
import type { Session, Table } from '@puzzles/play';
import type { Engine } from '../engine/engine';
import type { Language } from '../messages';
import type { Setup } from './attributes';
import type { ElementGame } from './element-game';
import { ShadowView } from './shadow-view.svelte';
import type { SharedResources } from './shared-resources';

/** Is told when a puzzle has opened or has failed to. */
export interface OpenListener {
  opened(session: Session): void;
  failed(error: unknown): void;
}

/** All that an element has running while it is in a page. `close` ends all of it. */
export class MountedElement {
  private readonly view: ShadowView;
  private readonly engine: Engine;
  private current: { game: ElementGame; table: Table; opened: Promise<void>; end: AbortController } | null =
    null;

  constructor(
    root: ShadowRoot,
    private readonly resources: SharedResources,
    private readonly listener: OpenListener,
  ) {
    this.view = new ShadowView(root);
    this.engine = resources.acquire();
  }

  get session(): Session | null {
    return this.current?.table.session ?? null;
  }

  /** Shows a game, and resolves once it has opened or been refused. A game that is already shown is not reopened. */
  async play(game: ElementGame, setup: Setup, language: Language): Promise<void> {
    if (this.current?.game !== game) this.open(game);
    const { current } = this;
    if (!current) return;
    const { table, opened } = current;
    this.view.show({ language, table, progress: game.progress, engine: this.engine, setup });
    await opened;
    if (current !== this.current || !(table.error instanceof PuzzleError)) return;
    // A day without a puzzle is no fault of the whole board, whose other days stay within reach.
    if (table.unavailableDate) return;
    this.refuse(table.error, language, setup.source.kind !== 'fixed');
  }

  /** Shows why there is no game. `generated` says that the puzzle was to be made, and not read. */
  refuse({ code, message }: PuzzleError, language: Language, generated = false): void {
    const { badSetup, unavailable, errors } = language.messages;
    const texts = { ...errors, BAD_OPTION: badSetup, ...(generated && { GAVE_UP: unavailable }) };
    this.view.show({ language, refusal: { text: texts[code], cause: message } });
    this.clear();
  }

  async newPuzzle(): Promise<void> {
    if (!this.current) return;
    this.current.opened = this.current.table.newPuzzle();
    await this.current.opened;
  }

  async hint(): Promise<Hint | null> {
    try {
      await this.current?.opened;
      return await this.view.hint();
    } catch (error) {
      // Removing the element ends the worker in the middle of its search.
      if (this.current) throw error;
      return null;
    }
  }

  close(): void {
    this.view.close();
    this.clear();
    this.resources.release();
  }

  private open(game: ElementGame): void {
    this.clear();
    const end = new AbortController();
    const { table, opened } = game.open(this.engine, end.signal);
    table.subscribe((event) => {
      if (event === 'busy') return;
      if (table.session) this.listener.opened(table.session);
      else this.listener.failed(table.error);
    });
    this.current = { game, table, opened, end };
  }

  private clear(): void {
    this.current?.end.abort();
    this.current = null;
  }
}
