import type { GameName } from '@puzzles/grid';
import { Progress, Table, type Dealer, type Session } from '@puzzles/play';
import { followStorage } from '../page-events';
import type { Setup, PuzzleSource } from './attributes';

/** How often a board that shows today's daily checks the date, in milliseconds. */
const DATE_CHECK = 30_000;

/**
 * Generated games are saved under a separate name for each set of options. A reload then restores the
 * player's latest game, while a page that changes its options gets a game with the new ones.
 */
function namespaceOf(storageKey: string, source: PuzzleSource): string {
  if (source.kind !== 'generated') return storageKey;
  const { size, level, largerRegions, seed } = source.options;
  return [storageKey, size, level, largerRegions ? 'larger' : '', seed].join('/');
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
    { source, storageKey }: Setup,
  ) {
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
    if (this.source.kind === 'daily' && !this.source.date) stops.push(this.followDate(table));
    signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
    return { table, opened: this.openPuzzle(table) };
  }

  private openPuzzle(table: Table): Promise<void> {
    const { source, session, date } = this;
    if (session) return date === null ? table.openShared(session.code) : table.openDaily(date);
    if (source.kind === 'fixed') return table.openShared(source.code);
    return source.kind === 'daily' ? table.openDaily(source.date) : table.resume(source.options);
  }

  /** Opens the new daily after midnight, unless the player is in the middle of the old one. */
  private followDate(table: Table): () => void {
    let day = this.date ?? this.progress.today;
    const timer = setInterval(() => {
      if (day === this.progress.today) return;
      day = this.progress.today;
      const { session, date } = table;
      if (date !== null && (session?.solved || session?.attempt.played === 0)) void table.openDaily();
    }, DATE_CHECK);
    return () => clearInterval(timer);
  }
}
