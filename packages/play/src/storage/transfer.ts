import { PuzzleError } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { mergeAttempts, type Attempts } from './attempts';
import { ENTRIES } from './fields';
import type { MergingMap } from './merging-map';
import { RESULT_KINDS, type GameRecords, type Records } from './records';
import { dealOf, idOf, readSavedGame, shelve, versionOfGame, type SavedGame } from './saved-game';
import { currentGames, type SavedGames } from './saved-games';
import { FORMAT_VERSIONS, isNewer, type Store } from './store';

/** The most characters in a file to import: twice what a browser can store. */
export const MAX_IMPORT_LENGTH = 10 * 2 ** 20;
/** More than fit into a browser's storage, so no real export has more. */
const MAX_IMPORTED_GAMES = 25_000;
/** Merging compares the attempts at one puzzle in pairs, so a file must not hold thousands. */
const MAX_IMPORTED_ATTEMPTS = 200;
const FORMAT = 'puzzles-progress';

/** What an import did. The optional counts are left out when they are 0. */
export interface Imported {
  /** Games, solves, dailies and lessons that were new or further on, and are now saved. */
  added: number;
  /** Those that were damaged and left out. */
  damaged: number;
  /** Those that storage refused. They wait in memory, and are lost with it unless room is made. */
  unsaved?: number;
  /** Games that were played differently here and there. Both attempts are kept; see `Table.switchAttempt`. */
  diverged?: number;
}

const PART = v.object({ games: v.array(v.unknown()), solves: ENTRIES, dailies: ENTRIES, lessons: ENTRIES });
const FILE = v.object({ version: v.picklist(FORMAT_VERSIONS), takuzu: PART, suguru: PART });

/** All records, as the text of a file. A puzzle with several attempts is listed once for each. */
export function exportRecords(records: Records): string {
  const sorted = (results: MergingMap<unknown>): object =>
    Object.fromEntries([...results.all()].sort(([a], [b]) => (a < b ? -1 : 1)));
  const part = (game: GameRecords): object => ({
    games: game.games.list().flatMap(({ saved }) => game.games.attempts(idOf(saved))),
    ...Object.fromEntries(RESULT_KINDS.map((name) => [name, sorted(game[name])])),
  });
  const parts = Object.fromEntries(GAME_NAMES.map((game) => [game, part(records[game])]));
  const versions = Object.values(records).flatMap(({ games, solves }) => [
    solves.versionOf(solves.all()),
    ...games.list().map(({ saved }) => versionOfGame(saved)),
  ]);
  return JSON.stringify({ format: FORMAT, version: Math.max(...versions), ...parts });
}

function readFile(text: string): v.InferOutput<typeof FILE> {
  const notOurs = (why: string): PuzzleError =>
    new PuzzleError('BAD_TEXT', `This is no export of progress: ${why}.`);
  if (typeof text !== 'string') throw notOurs('it is not text');
  if (text.length > MAX_IMPORT_LENGTH) throw new PuzzleError('TOO_LARGE', 'An export may be at most 10 MB.');
  // A real export nests six deep; parsing megabytes of brackets would only exhaust memory.
  if (/[[{]{32}/.test(text)) throw notOurs('it is nested too deeply');
  let file: unknown;
  try {
    // `trim` also drops a byte order mark.
    file = JSON.parse(text.trim());
  } catch {
    throw notOurs('it is not JSON, or it was cut short');
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), file)) throw notOurs('it holds other data');
  if (isNewer(file)) throw new PuzzleError('NEWER_VERSION', 'This export comes from a later release.');
  const result = v.safeParse(FILE, file);
  if (!result.success) throw notOurs(`${v.getDotPath(result.issues[0])} is missing or damaged`);
  return result.output;
}

/** The valid games of a file by id, in the file's order, and how many were not valid. */
function readGames({ game }: SavedGames, list: unknown[]): { valid: Map<string, Attempts>; invalid: number } {
  const tooMany = (what: string): PuzzleError =>
    new PuzzleError('TOO_LARGE', `An export may hold at most ${what}.`);
  if (list.length > MAX_IMPORTED_GAMES) throw tooMany(`${MAX_IMPORTED_GAMES} saved games of each kind`);
  const copies = new Map<string, SavedGame[]>();
  const valid = list.flatMap((fields) => readSavedGame(game, fields) ?? []);
  for (const saved of valid) {
    const same = [...(copies.get(idOf(saved)) ?? []), saved];
    if (same.length > MAX_IMPORTED_ATTEMPTS) throw tooMany(`${MAX_IMPORTED_ATTEMPTS} attempts at one puzzle`);
    copies.set(idOf(saved), same);
  }
  return {
    valid: new Map([...copies].map(([id, same]) => [id, mergeAttempts(same)])),
    invalid: list.length - valid.length,
  };
}

/** What one part of a file has changed in memory. */
interface Changes {
  /** How many of its items were new or further on. */
  count: number;
  /** How many of those storage does not hold. */
  unsaved(): number;
  diverged?: number;
}

function addResults(results: MergingMap<unknown>, entries: [string, unknown][]): Changes {
  const fresh = results.notSaved(entries);
  results.add(fresh);
  return { count: fresh.length, unsaved: () => results.notSaved(fresh).length };
}

function addGames({ games, solves }: GameRecords, incoming: Map<string, Attempts>): Changes {
  const fresh = [...incoming].filter(([id, copies]) => !games.hasSaved(id, copies));
  const theirs = [...incoming.values()].map(([saved]) => shelve(saved, dealOf(games.game, saved)));
  const current = [...currentGames(games.list()), ...currentGames(theirs)].map(({ saved }) => idOf(saved));
  const attemptsBefore = new Map(fresh.map(([id]) => [id, games.attempts(id).length]));
  for (const [id, copies] of incoming) games.merge(id, copies);
  if (fresh.length > 0) games.putFirstInLine(new Set(current));
  // Old boards are removed now, so that the report counts only what stays.
  games.prune(solves.all());
  const kept = fresh.filter(([id]) => games.find(id) !== null);
  return {
    count: kept.length,
    unsaved: () => kept.filter(([id, copies]) => !games.hasSaved(id, copies)).length,
    diverged: kept.filter(([id]) => games.attempts(id).length > (attemptsBefore.get(id) || Infinity)).length,
  };
}

/** Merges an exported file into the records, and saves them. Damaged items are counted and left out. */
export function importRecords(store: Store, records: Records, text: string): Imported {
  const file = readFile(text);
  // Everything is read first, so that a file which is refused changes nothing.
  const games = GAME_NAMES.map((game) => readGames(records[game].games, file[game].games));
  const changes: Changes[] = [];
  let damaged = 0;
  for (const game of GAME_NAMES) {
    for (const name of RESULT_KINDS) {
      const results: MergingMap<unknown> = records[game][name];
      const { valid, invalid } = results.validate(file[game][name]);
      changes.push(addResults(results, valid));
      damaged += invalid;
    }
  }
  // Results go first: they are small, so they have the best chance where storage is nearly full.
  GAME_NAMES.forEach((game, index) => {
    changes.push(addGames(records[game], games[index].valid));
    damaged += games[index].invalid;
  });
  store.save();
  const sum = (count: (part: Changes) => number): number =>
    changes.reduce((all, part) => all + count(part), 0);
  const [unsaved, diverged] = [sum((part) => part.unsaved()), sum((part) => part.diverged ?? 0)];
  return {
    added: sum((part) => part.count) - unsaved,
    damaged,
    ...(unsaved > 0 && { unsaved }),
    ...(diverged > 0 && { diverged }),
  };
}
