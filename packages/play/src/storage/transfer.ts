import { PuzzleError, type GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import * as v from 'valibot';
import type { MergingMap } from './merging-map';
import { RESULT_KINDS, type GameRecords, type Records } from './records';
import { idOf, readSavedGame, type SavedGame } from './saved-games';
import { FORMAT_VERSION, isNewer } from './store';

/** The most characters in a file to import: several times what a browser can store. */
export const MAX_IMPORT_LENGTH = 10 * 2 ** 20;
/** Far more than `SavedGames` keeps, so no real export has more. */
const MAX_IMPORTED_GAMES = 500;
const FORMAT = 'puzzles-progress';

/** What an import did. */
export interface Imported {
  /** Games, solves, dailies and lessons that were new or further on. */
  added: number;
  /** Those that were damaged and left out. */
  damaged: number;
}

const ENTRIES = v.custom<Record<string, unknown>>((entries) => entries?.constructor === Object);
const PART = v.object({ games: v.array(v.unknown()), solves: ENTRIES, dailies: ENTRIES, lessons: ENTRIES });
const FILE = v.object({ version: v.literal(FORMAT_VERSION), takuzu: PART, suguru: PART });

/** All records, as the text of a file. */
export function exportRecords(records: Records): string {
  const part = (game: GameRecords): object => ({
    games: game.games.list().map(({ saved }) => saved),
    ...Object.fromEntries(RESULT_KINDS.map((name) => [name, Object.fromEntries(game[name].all())])),
  });
  const parts = Object.fromEntries(GAME_NAMES.map((game) => [game, part(records[game])]));
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...parts });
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
  if (GAME_NAMES.some((game) => result.output[game].games.length > MAX_IMPORTED_GAMES)) {
    throw new PuzzleError(
      'TOO_LARGE',
      `An export may hold at most ${MAX_IMPORTED_GAMES} saved games of each kind.`,
    );
  }
  return result.output;
}

function savedGameOrNull(game: GameName, fields: unknown): SavedGame | null {
  try {
    return readSavedGame(game, fields);
  } catch {
    return null;
  }
}

/** The later copy wins, except that one without moves never replaces one with moves. */
function isFurtherOn(saved: SavedGame, known: SavedGame | null): boolean {
  if (known === null) return true;
  return (Math.sign(saved.moves.length) - Math.sign(known.moves.length) || saved.savedAt - known.savedAt) > 0;
}

/** Merges an exported file into the records. Damaged items are counted and left out. */
export function importRecords(records: Records, text: string): Imported {
  const file = readFile(text);
  const imported = { added: 0, damaged: 0 };
  for (const game of GAME_NAMES) {
    const { games } = records[game];
    for (const saved of file[game].games.map((fields) => savedGameOrNull(game, fields))) {
      if (saved === null) imported.damaged++;
      else if (isFurtherOn(saved, games.find(idOf(saved)))) {
        games.put(saved);
        imported.added++;
      }
    }
    for (const name of RESULT_KINDS) {
      const results: MergingMap<unknown> = records[game][name];
      const { valid, invalid } = results.validate(file[game][name]);
      imported.added += results.add(valid);
      imported.damaged += invalid;
    }
  }
  return imported;
}
