import type { Locale } from '@puzzles/grid';
import { Engine } from '../engine/engine';
import type { Language } from '../messages';

/** What all the boards in a page share. The package and the classic script come by it in different ways. */
export class Platform {
  private engine: Engine | null = null;
  private boards = 0;

  constructor(
    private readonly startWorker: () => Worker,
    readonly loadLanguage: (locale: Locale) => Promise<Language>,
  ) {}

  /** Counts a board in, and gives it the engine. */
  join(): Engine {
    this.boards++;
    return (this.engine ??= new Engine(this.startWorker));
  }

  /** Counts a board out. The worker ends with the last one. */
  leave(): void {
    if (--this.boards > 0) return;
    this.engine?.close();
    this.engine = null;
  }
}
