import { encode, isSolved, PuzzleError, type GameName, type Level } from '@puzzles/games';
import { hashText } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { readAttempt, type Attempt } from '../attempt';
import { applyMoves, boardOf } from '../board';
import type { Deal } from '../dealer';
import { decodeAs } from '../games';
import { COUNT, DATE, LEVEL, MOMENT, NAME } from './fields';

/** Where a puzzle came from: the player's own choice, the daily, or a link or import. */
export type Origin = 'own' | 'daily' | 'shared';

/** A game as it is stored and exported. */
export interface SavedGame extends Attempt {
  /** The whole puzzle. */
  code: string;
  /** One digit a cell. */
  solution: string;
  level: Level | null;
  origin: Origin;
  /** The date of a daily, and otherwise `null`. */
  date: string | null;
  /** When it was last played, in milliseconds since 1970. */
  savedAt: number;
  /** Set once a daily has had a move on its own day. @internal */
  begunOnItsDay?: true;
  /** The id of the position that the attempt began at, if it came from a link. @internal */
  fromPosition?: string;
  /** Of several attempts at one puzzle, the one with the highest priority is on the board. Missing is 0. @internal */
  priority?: number;
}

/** A saved game with its puzzle decoded. */
export interface ShelvedGame {
  saved: SavedGame;
  deal: Deal;
  /** The share of its empty cells that are filled, from 0 to 1. */
  filled: number;
  solved: boolean;
  /** Any other attempts at the same puzzle. */
  others?: ShelvedGame[];
}

const ABOUT_THE_PUZZLE = v.object({
  code: v.string(),
  solution: v.pipe(v.string(), v.regex(/^\d+$/)),
  level: v.optional(LEVEL, null),
  origin: v.picklist(['own', 'daily', 'shared']),
  date: v.nullable(DATE),
  savedAt: MOMENT,
  begunOnItsDay: v.optional(v.literal(true)),
  fromPosition: v.optional(NAME),
  priority: v.optional(COUNT),
});

/** A 53-bit hash of a puzzle's code: long enough that two puzzles of one player will not share one. */
export function puzzleId(code: string): string {
  return (hashText(code, 1) * 2 ** 21 + (hashText(code, 2) >>> 11)).toString(36);
}

/** The id under which a game is saved. */
export function idOf({ code, date }: Pick<SavedGame, 'code' | 'date'>): string {
  return date === null ? puzzleId(code) : dailyId(date);
}

/** The first version of the format that can hold a game. Version 1 knew only the codes of version 1. */
export function versionOfGame({ code }: SavedGame): number {
  return code[1] === '1' ? 1 : 2;
}

/** The id of a date's daily. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

/** The puzzle, solution and level of a saved game. Pass `puzzle` if its code has been decoded already. */
export function dealOf(
  game: GameName,
  { code, solution, level }: Pick<SavedGame, 'code' | 'solution' | 'level'>,
  puzzle = decodeAs(game, code),
): Deal {
  return { puzzle, solution: [...solution].map(Number), level };
}

/** A saved game with its puzzle, and how far it has come. */
export function shelve(saved: SavedGame, deal: Deal): ShelvedGame {
  const { givens } = deal.puzzle;
  const { grid } = applyMoves(boardOf({ grid: givens }), saved.moves.slice(0, saved.played));
  const open = grid.filter((_, cell) => givens[cell] === null);
  return {
    saved,
    deal,
    filled: open.filter((value) => value !== null).length / Math.max(1, open.length),
    solved: grid.every((value, cell) => value === deal.solution[cell]),
  };
}

/** A game and every other attempt at its puzzle. */
export function attemptsAt(game: ShelvedGame): ShelvedGame[] {
  return [game, ...(game.others ?? [])];
}

/** Whether a game has moves and is not solved. */
export function isStarted({ saved, solved }: ShelvedGame): boolean {
  return saved.moves.length > 0 && !solved;
}

/** A saved game, if it is well-formed and its solution and every move fit its puzzle. Otherwise `null`. */
export function readSavedGame(game: GameName, fields: unknown): SavedGame | null {
  const { success, output } = v.safeParse(ABOUT_THE_PUZZLE, fields);
  if (!success) return null;
  const { priority, ...about } = output;
  try {
    const { puzzle, solution } = dealOf(game, about);
    const valid =
      encode(puzzle) === about.code &&
      isSolved(puzzle, solution) &&
      (about.origin === 'daily') === (about.date !== null);
    return valid ? { ...about, ...readAttempt(puzzle, fields), ...(priority ? { priority } : {}) } : null;
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}
