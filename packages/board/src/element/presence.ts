import { PuzzleError } from '@puzzles/grid';
import type { Hint } from '@puzzles/hints/lazy';
import type { Session, Table } from '@puzzles/play';
import type { Engine } from '../engine/engine';
import type { Language } from '../messages';
import type { Setup } from './attributes';
import type { Platform } from './platform';
import type { Sitting } from './sitting';
import { View } from './view.svelte';

/** What an element hears from its game. */
export interface Listener {
  opened(session: Session): void;
  failed(error: unknown): void;
}

/** All that an element has running while it is in a page. `close` ends every bit of it. */
export class Presence {
  private readonly view: View;
  private readonly engine: Engine;
  private current: { sitting: Sitting; table: Table; opened: Promise<void>; end: AbortController } | null =
    null;

  constructor(
    root: ShadowRoot,
    private readonly platform: Platform,
    private readonly listener: Listener,
  ) {
    this.view = new View(root);
    this.engine = platform.join();
  }

  get session(): Session | null {
    return this.current?.table.session ?? null;
  }

  /** Shows a sitting's game, and resolves once it is open or refused. One already showing plays on. */
  async play(sitting: Sitting, setup: Setup, language: Language): Promise<void> {
    if (this.current?.sitting !== sitting) this.lay(sitting);
    const { current } = this;
    if (!current) return;
    const { table, opened } = current;
    this.view.show({ language, table, progress: sitting.progress, engine: this.engine, setup });
    await opened;
    if (current === this.current && table.error instanceof PuzzleError) this.refuse(table.error, language);
  }

  /** Shows why there is no game. */
  refuse({ code, message }: PuzzleError, language: Language): void {
    const { badSetup, errors } = language.messages;
    this.view.show({
      language,
      refusal: { text: code === 'BAD_OPTION' ? badSetup : errors[code], cause: message },
    });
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
    this.platform.leave();
  }

  private lay(sitting: Sitting): void {
    this.clear();
    const end = new AbortController();
    const { table, opened } = sitting.open(this.engine, end.signal);
    table.subscribe((event) => {
      if (event === 'busy') return;
      if (table.session) this.listener.opened(table.session);
      else this.listener.failed(table.error);
    });
    this.current = { sitting, table, opened, end };
  }

  private clear(): void {
    this.current?.end.abort();
    this.current = null;
  }
}
