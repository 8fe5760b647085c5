import { PuzzleError, type GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import * as v from 'valibot';
import type { Ledger } from './ledger';
import { LEDGERS, type GameRecords, type Records } from './records';
import { idOf, readSavedGame, type SavedGame } from './saved-game';
import { FORMAT_VERSION, isNewer } from './store';

/** The most characters in a file to import: several times what a browser can store. */
export const MAX_IMPORT_LENGTH = 10 * 2 ** 20;
/** Far more than are ever kept. */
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

export function exportRecords(records: Records): string {
  const part = (game: GameRecords): object => ({
    games: game.shelf.list().map(({ saved }) => saved),
    ...Object.fromEntries(LEDGERS.map((name) => [name, Object.fromEntries(game[name].all())])),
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

/** A board that was only looked at never replaces one that was played. */
function isFurtherOn(saved: SavedGame, known: SavedGame | null): boolean {
  if (known === null) return true;
  return (Math.sign(saved.moves.length) - Math.sign(known.moves.length) || saved.savedAt - known.savedAt) > 0;
}

export function importRecords(records: Records, text: string): Imported {
  const file = readFile(text);
  const imported = { added: 0, damaged: 0 };
  for (const game of GAME_NAMES) {
    const { shelf } = records[game];
    for (const saved of file[game].games.map((fields) => savedGameOrNull(game, fields))) {
      if (saved === null) imported.damaged++;
      else if (isFurtherOn(saved, shelf.find(idOf(saved)))) {
        shelf.put(saved);
        imported.added++;
      }
    }
    for (const name of LEDGERS) {
      const ledger: Ledger<unknown> = records[game][name];
      const { valid, invalid } = ledger.sift(file[game][name]);
      imported.added += ledger.add(valid);
      imported.damaged += invalid;
    }
  }
  return imported;
}
