import type { GameName } from '@puzzles/grid';
import { Progress, Table, type Dealer, type Session } from '@puzzles/play';
import { followDate, movesOnAtMidnight } from '../daily.svelte';
import { levelNameOf } from '../level-names';
import { followStorage } from '../page-events';
import { isTodaysDaily, type PuzzleSource, type Setup } from './attributes';

/**
 * Generated games are saved under a separate name for each set of options. A reload then restores the
 * player's latest game, while a page that changes its options gets a game with the new ones.
 */
function namespaceOf(storageKey: string, source: PuzzleSource): string {
  if (source.kind !== 'generated') return storageKey;
  const { size, largerRegions, signs, seed } = source.options;
  const kind = signs ? 'signs' : largerRegions ? 'larger' : '';
  return [storageKey, size, levelNameOf(source.options), kind, seed].join('/');
}

/** An element's game and progress. They are kept while it is out of the page, until it is given another source. */
export class ElementGame {
  readonly progress: Progress;
  /** The game being played, or the last one while the element is out of the page. */
  session: Session | null = null;
  private date: string | null = null;
  private readonly source: PuzzleSource;
  private readonly stored: boolean;

  constructor(
    private readonly game: GameName,
    private readonly setup: Setup,
  ) {
    const { source, storageKey } = setup;
    this.source = source;
    this.stored = storageKey !== null;
    this.progress = new Progress(
      storageKey === null ? {} : { storage: () => localStorage, namespace: namespaceOf(storageKey, source) },
    );
  }

  /** Opens the game on a new `Table`, and keeps it up to date until `signal` aborts. */
  open(dealer: Dealer, signal: AbortSignal): { table: Table; opened: Promise<void> } {
    const table = new Table(this.game, dealer, this.progress);
    const stops = [
      table.subscribe((event) => {
        if (event !== 'opened') return;
        this.session = table.session;
        this.date = table.date;
      }),
      () => table.close(),
    ];
    if (this.stored) stops.push(followStorage(this.progress));
    if (isTodaysDaily(this.source)) {
      const moveOn = (): void => void (movesOnAtMidnight(table) && table.openDaily());
      stops.push(followDate(this.progress, moveOn, this.date ?? undefined));
    }
    signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
    return { table, opened: this.openPuzzle(table) };
  }

  private openPuzzle(table: Table): Promise<void> {
    const { source, session, date } = this;
    const { controls, readonly } = this.setup;
    if (session) return date === null ? table.openShared(session.code) : table.openDaily(date);
    if (source.kind === 'daily') return table.openDaily(source.date);
    // A board that has no button to go on from a win must not open on one.
    if (source.kind === 'generated') {
      const isStuck = controls === 'none' && !readonly && this.progress.games(this.game)[0]?.solved;
      return isStuck ? table.resumeUnsolved() : table.resume(source.options);
    }
    if (controls !== 'full' && !readonly) this.forgetIfSolved(source.code);
    return table.openShared(source.code);
  }

  /** Removes the saved game of a puzzle, unless an attempt at it is unfinished. Its result stays counted. */
  private forgetIfSolved(code: string): void {
    const kept = this.progress.games(this.game).find(({ saved }) => saved.code === code && !saved.date);
    if (kept && [kept, ...(kept.others ?? [])].every(({ solved }) => solved)) this.progress.removeGame(kept);
  }
}
