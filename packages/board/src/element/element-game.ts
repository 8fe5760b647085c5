import type { GameName } from '@puzzles/grid';
import { seriesOption } from '@puzzles/grid/internal';
import { Progress, Table, type Dealer, type DealOptions, type Session } from '@puzzles/play';
import { followDate, movesOnAtMidnight } from '../daily.svelte';
import type { Engine, SeriesOptions } from '../engine/engine';
import { levelNameOf } from '../level-names';
import { followStorage } from '../page-events';
import {
  hasFixedKind,
  isPreview,
  isTodaysDaily,
  seriesOf,
  type PuzzleSource,
  type Setup,
} from './attributes';

/**
 * Generated games and series are saved under a separate name for each set of options. A reload then restores the
 * player's latest game, while a page that changes its options gets a game with the new ones.
 */
function namespaceOf(storageKey: string, source: PuzzleSource): string {
  if (source.kind === 'fixed' || !source.options) return storageKey;
  const options: Omit<DealOptions, 'stars'> & Partial<SeriesOptions> = source.options;
  const {
    size,
    width,
    height,
    stars,
    largerRegions,
    signs,
    distinctLines,
    symmetry = '',
    seed,
    series,
  } = options;
  const kind = signs ? 'signs' : distinctLines === false ? 'repeat' : largerRegions ? 'larger' : '';
  const shape = width ? `${width}x${height}` : size;
  return [
    storageKey,
    shape,
    stars ?? levelNameOf(options),
    kind + symmetry,
    series ? `series=${seriesOption(series)}` : seed,
  ].join('/');
}

/** A series with a key has one streak whatever its options. Its games stay apart, since a date then has another puzzle. */
function streakNamespaceOf(storageKey: string | null, source: PuzzleSource): string | undefined {
  const series = seriesOf(source);
  return storageKey && series ? `${storageKey}/series=${seriesOption(series)}` : undefined;
}

/** A dealer that adds what the attributes ask for. A table itself knows only squares, levels and the site's daily. */
function dealerFor(source: PuzzleSource, engine: Engine): Dealer {
  if (source.kind === 'fixed') return engine;
  const { options } = source;
  return {
    generate: (game, asked) =>
      engine.generate(
        game,
        hasFixedKind(source)
          ? { ...(options as DealOptions), seed: asked.seed }
          : {
              ...asked,
              width: options?.width,
              height: options?.height,
              symmetry: options?.symmetry,
              distinctLines: options?.distinctLines,
            },
      ),
    daily: (game, date) => engine.daily(game, date, options as SeriesOptions | undefined),
    prove: (puzzle) => engine.prove(puzzle),
    whenIdle: (work) => engine.whenIdle(work),
  };
}

/** An element's game and progress. They are kept while it is out of the page, until it is given another source. */
export class ElementGame {
  readonly progress: Progress;
  /** The game being played, or the last one while the element is out of the page. */
  session: Session | null = null;
  private date: string | null = null;
  private readonly source: PuzzleSource;
  private readonly stored: boolean;
  private readonly previews: boolean;

  constructor(
    private readonly game: GameName,
    private readonly setup: Setup,
  ) {
    const { source, storageKey } = setup;
    this.source = source;
    const inMemory = new Progress();
    this.previews = isPreview(source, inMemory.today);
    // A preview is not stored, or the editor would find that day's puzzle solved when it comes.
    this.stored = storageKey !== null && !this.previews;
    this.progress = this.stored
      ? new Progress(
          { storage: () => localStorage, namespace: namespaceOf(storageKey ?? '', source) },
          streakNamespaceOf(storageKey, source),
        )
      : inMemory;
  }

  /** Opens the game on a new `Table`, and keeps it up to date until `signal` aborts. */
  open(engine: Engine, signal: AbortSignal): { table: Table; opened: Promise<void> } {
    const table = new Table(this.game, dealerFor(this.source, engine), this.progress);
    table.previews = this.previews;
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
      const moveOn = (lastDay: string): void => {
        // A reader who has chosen an earlier day of a series stays with it.
        const hasChosen = seriesOf(this.source) && (table.date ?? table.unavailableDate ?? '') < lastDay;
        if (!hasChosen && (table.unavailableDate || movesOnAtMidnight(table))) void table.openDaily();
      };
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
