import type { Locale } from '@puzzles/grid';
import { Engine } from '../engine/engine';
import type { Language } from '../messages';

/** What all the boards in a page share. The package and the classic script come by it in different ways. */
export class Platform {
  readonly engine: Engine;
  private boards = 0;

  constructor(
    startWorker: () => Worker,
    readonly loadLanguage: (locale: Locale) => Promise<Language>,
  ) {
    this.engine = new Engine(startWorker);
  }

  /** Counts a board in, until the function returned is called. The worker ends with the last one. */
  join(): () => void {
    this.boards++;
    return () => {
      if (--this.boards === 0) this.engine.close();
    };
  }
}
