import { PuzzleError, type GameName } from '@puzzles/grid';
import { checkOptionNames, checkDate, GAME_NAMES, gameOption, quote } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { addDays, dateAnHourBefore, localDate, streakOf, type Streak } from './calendar';
import { Emitter } from './emitter';
import { variantOf } from './games';
import type { Session } from './session';
import { statisticsOf, type Statistic } from './statistics';
import { checkName, storableMoment } from './storage/fields';
import {
  RESULT_KINDS,
  openRecords,
  type GameRecords,
  type Records,
  type SolveEntry,
} from './storage/records';
import { dailyId, dealOf, idOf, isStarted, puzzleId, shelve, type ShelvedGame } from './storage/saved-game';
import { readSettings, SETTINGS_FORMAT, type Settings } from './storage/settings';
import { Store, type KeyValueStorage, type Trouble } from './storage/store';
import { exportRecords, importRecords, type Imported } from './storage/transfer';
import { timeOption, type Time } from './time';

/** Where progress is kept. */
export interface ProgressOptions {
  /** Such as `() => localStorage`. It may throw. Without it, everything stays in memory. */
  storage?: () => KeyValueStorage;
  /** Keeps this progress apart from any other in the same storage. */
  namespace?: string;
  time?: Time;
  /**
   * Puts off the storing of a move or a change of game, as until it has been drawn, by calling `save` later. Any other
   * change, and `refresh`, stores it at once. Without this, everything is stored as it happens.
   * @internal
   */
  deferSave?: (save: () => void) => void;
}

/** How a daily went. */
export interface DailyResult {
  /** Whether it was solved on its own day, or begun on it and solved within the hour after midnight. */
  onTime: boolean;
  milliseconds: number;
}

function prefixOf(namespace: string | undefined): string {
  if (namespace === undefined) return 'puzzles:';
  if (typeof namespace !== 'string')
    throw new PuzzleError('BAD_OPTION', `namespace must be a string, not ${quote(namespace)}.`);
  return `puzzles:embed:${namespace.replace(/[%:]/g, encodeURIComponent)}:`;
}

function checkSession(session: Session): Session {
  if (session?.puzzle && session.attempt) return session;
  throw new PuzzleError('BAD_OPTION', `Expected a Session, not ${quote(session)}.`);
}

/** Everything that is kept about a player. Its event is `elsewhere` after `refresh` or an import, and otherwise `here`. */
export class Progress extends Emitter<'here' | 'elsewhere'> {
  /** @internal */
  readonly time: Time;
  private readonly records: Records;
  private readonly store: Store;
  private readonly deferSave: (save: () => void) => void;
  private readonly defaults = readSettings({});

  constructor(options?: ProgressOptions);
  /** Keeps the results of dailies, and so the streak, under another name than the games. @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- the published types must leave this one out
  constructor(options: ProgressOptions, streakNamespace: string | undefined);
  constructor(options: ProgressOptions = {}, streakNamespace?: string) {
    super();
    checkOptionNames(options, ['storage', 'namespace', 'time', 'deferSave']);
    const { deferSave = (save): void => save() } = options;
    if (typeof deferSave !== 'function')
      throw new PuzzleError('BAD_OPTION', `deferSave must be a function, not ${quote(deferSave)}.`);
    this.deferSave = deferSave;
    this.time = timeOption(options.time);
    const { storage = null, namespace } = options;
    this.store = new Store(storage, prefixOf(namespace), prefixOf(streakNamespace ?? namespace));
    this.records = openRecords(this.store);
    // The store reports trouble in the middle of a read. Listeners may read too, so they are called after it.
    this.store.subscribe(() => queueMicrotask(() => this.emit('here')));
  }

  /** What has gone wrong with storage so far, each kind once. */
  get troubles(): Trouble[] {
    return [...this.store.troubles];
  }

  /** The player's local date. */
  get today(): string {
    return localDate(this.time.date());
  }

  /** The player's preferences. */
  get settings(): Required<Settings> {
    return this.store.read('settings', SETTINGS_FORMAT) ?? this.defaults;
  }

  /** Changes some preferences and keeps the others. */
  changeSettings(changes: Partial<Settings>): void {
    checkOptionNames(changes, Object.keys(this.defaults));
    const changed = { ...changes };
    try {
      readSettings(changed);
    } catch (error) {
      if (!v.isValiError(error)) throw error;
      throw new PuzzleError(
        'BAD_OPTION',
        `The setting ${v.getDotPath(error.issues[0])} cannot have that value.`,
      );
    }
    this.store.change('settings', SETTINGS_FORMAT, (settings) => readSettings({ ...settings, ...changed }));
    this.save();
  }

  /** Stores the changes made to the records, and tells the listeners if `announce` is set. @internal */
  save(announce = true): void {
    this.store.save();
    if (announce) this.emit('here');
  }

  /** Like `save`, for a move or a change of game, which `deferSave` may put off. @internal */
  saveSoon(announce: boolean): void {
    this.deferSave(() => this.store.save());
    if (announce) this.emit('here');
  }

  /** @internal */
  recordsOf(game: GameName): GameRecords {
    return this.records[gameOption(game)];
  }

  /** Every saved game, the one played last first. */
  games(game: GameName): ShelvedGame[] {
    return this.recordsOf(game).games.list();
  }

  /** Removes one of `games`, with every attempt at it. Its result stays. The function returned puts it back. */
  removeGame(game: ShelvedGame): () => void {
    if (!game?.saved?.code || !game.deal?.puzzle)
      throw new PuzzleError('BAD_OPTION', `Expected an item of games(), not ${quote(game)}.`);
    const { games } = this.recordsOf(game.deal.puzzle.game);
    const id = idOf(game.saved);
    const attempts = games.remove(id);
    this.save();
    return () => {
      games.merge(id, attempts);
      this.save();
    };
  }

  /** Results by variant, size and level. */
  statistics(game: GameName): Statistic[] {
    return statisticsOf(this.recordsOf(game).solves.all().values());
  }

  /** The dailies solved, by date. */
  dailies(game: GameName): Map<string, DailyResult> {
    const entries = [...this.recordsOf(game).dailies.all()];
    return new Map(entries.map(([date, [onTime, milliseconds]]) => [date, { onTime, milliseconds }]));
  }

  /** The current and the longest run of dailies solved on time. A daily that can still be on time breaks no run. */
  streak(game: GameName): Streak {
    const dates = [...this.dailies(game)].filter(([, { onTime }]) => onTime).map(([date]) => date);
    return streakOf(dates, this.earliestOnTime(game));
  }

  /** Yesterday's date, if its daily has moves and is unsolved. A board with no calendar should open that one. @internal */
  unfinishedDaily(game: GameName): string | null {
    const date = addDays(this.today, -1);
    const saved = this.recordsOf(game).games.find(dailyId(date));
    return saved && isStarted(shelve(saved, dealOf(game, saved))) ? date : null;
  }

  /** How often each lesson has been done correctly. */
  lessons(game: GameName): Map<string, number> {
    return this.recordsOf(game).lessons.all();
  }

  /** Counts a lesson as done once more. Its name is lower-case letters, digits and hyphens. */
  countLesson(game: GameName, lesson: string): void {
    checkName('lesson', lesson);
    this.recordsOf(game).lessons.update(lesson, (count = 0) => Math.min(Number.MAX_SAFE_INTEGER, count + 1));
    this.save();
  }

  /** Counts a solved game, unless its puzzle was solved before. `date` is that of a daily. */
  countSolve(session: Session, date: string | null = null): void {
    const { puzzle, level, code, attempt, solved } = checkSession(session);
    if (date !== null) checkDate(date);
    if (!solved) return;
    const { solves, dailies } = this.records[puzzle.game];
    const { milliseconds, hints } = attempt;
    const now = storableMoment(this.time.date().getTime());
    const id = puzzleId(code);
    const entry: SolveEntry = [puzzle.width, puzzle.height, level, milliseconds, hints, now];
    const variant = variantOf(puzzle);
    if (variant) entry.push(variant);
    if (!solves.all().has(id)) solves.add([[id, entry]]);
    const onTime = date === this.today || date === this.earliestOnTime(puzzle.game);
    if (date !== null) dailies.add([[date, [onTime, milliseconds, now]]]);
    this.save();
  }

  /** Whether this solve is the one that holds the record for its variant, size and level. */
  holdsRecord(session: Session): boolean {
    const { puzzle, level, code, attempt } = checkSession(session);
    const solves = this.records[puzzle.game].solves.all();
    const [, , , milliseconds, hints] = solves.get(puzzleId(code)) ?? [];
    const row = statisticsOf(solves.values()).find(
      (found) =>
        found.width === puzzle.width &&
        found.height === puzzle.height &&
        found.level === level &&
        found.variant === variantOf(puzzle),
    );
    return hints === 0 && milliseconds === attempt.milliseconds && milliseconds === row?.best;
  }

  /** All games, solves, dailies and lessons, as the text of a file. Settings stay with the device. */
  export(): string {
    return exportRecords(this.records);
  }

  /** Merges an exported file in. It takes no move or result away, and doing it twice changes nothing. */
  import(text: string): Imported {
    const imported = importRecords(this.store, this.records, text);
    this.emit('elsewhere');
    return imported;
  }

  /** Call this when another tab may have written: on `storage`, `pageshow` and `pagehide`. It also retries failed saves. */
  refresh(): void {
    for (const game of GAME_NAMES) for (const name of RESULT_KINDS) this.records[game][name].restoreOwn();
    this.store.save();
    this.emit('elsewhere');
  }

  /** The earliest daily that a solve now would be on time for: for an hour, yesterday's, if it was begun then. @internal */
  earliestOnTime(game: GameName): string {
    const date = dateAnHourBefore(this.time.date());
    const attempts = this.recordsOf(game).games.attempts(dailyId(date));
    return attempts.some(({ begunOnItsDay }) => begunOnItsDay) ? date : this.today;
  }
}
