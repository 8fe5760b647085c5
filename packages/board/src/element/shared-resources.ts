import type { Locale } from '@puzzles/grid';
import { Engine } from '../engine/engine';
import type { Language } from '../messages';

/**
 * The worker and languages that all boards in a page share. The npm package and `puzzles.js` load these in
 * different ways, so each passes in its own functions.
 */
export class SharedResources {
  private engine: Engine | null = null;
  private boards = 0;

  constructor(
    private readonly startWorker: () => Worker,
    readonly loadLanguage: (locale: Locale) => Promise<Language>,
  ) {}

  /** Registers a board, and returns the engine. */
  acquire(): Engine {
    this.boards++;
    return (this.engine ??= new Engine(this.startWorker));
  }

  /** Unregisters a board. The worker ends when no board is left. */
  release(): void {
    if (--this.boards > 0) return;
    this.engine?.close();
    this.engine = null;
  }
}
