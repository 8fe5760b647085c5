import { PuzzleError, type GameName, type Level } from '@puzzles/grid';
import { hashText } from '@puzzles/grid/internal';
import * as v from 'valibot';
import type { Attempt } from '../attempt';
import { applyMoves, boardOf, maskOf, type Move } from '../board';
import type { Deal } from '../dealer';
import { GAMES, rulesFor } from '../games';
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
}

const MOVE = v.array(v.strictTuple([COUNT, v.nullable(COUNT), COUNT]));

const SAVED_GAME: v.GenericSchema<unknown, SavedGame> = v.object({
  code: v.string(),
  solution: v.pipe(v.string(), v.regex(/^\d+$/)),
  level: LEVEL,
  origin: v.picklist(['own', 'daily', 'shared']),
  date: v.nullable(DATE),
  savedAt: MOMENT,
  moves: v.array(MOVE),
  played: COUNT,
  checkpoint: v.nullable(MOVE),
  milliseconds: COUNT,
  paused: v.boolean(),
  hints: COUNT,
  hinted: v.array(NAME),
});

/** Names a puzzle in 53 bits, enough that two of one player's puzzles never meet. */
export function puzzleId(code: string): string {
  return (hashText(code, 1) * 2 ** 21 + (hashText(code, 2) >>> 11)).toString(36);
}

export function idOf({ code, date }: Pick<SavedGame, 'code' | 'date'>): string {
  return date === null ? puzzleId(code) : dailyId(date);
}

export function dailyId(date: string): string {
  return `daily-${date}`;
}

export function dealOf(
  game: GameName,
  { code, solution, level }: SavedGame,
  puzzle = GAMES[game].decode(code),
): Deal {
  return { puzzle, solution: [...solution].map(Number), level };
}

/** How many of the cells to fill are filled, and whether that solves the puzzle. */
export function standingOf(
  { puzzle, solution }: Deal,
  { moves, played }: Attempt,
): { filled: number; solved: boolean } {
  const { grid } = applyMoves(boardOf({ grid: puzzle.givens }), moves.slice(0, played));
  const open = grid.filter((_, cell) => puzzle.givens[cell] === null);
  return {
    filled: open.filter((value) => value !== null).length / Math.max(1, open.length),
    solved: grid.every((value, cell) => value === solution[cell]),
  };
}

/** Checks a saved game's shape, and that its solution and every move fit its puzzle. */
export function readSavedGame(game: GameName, fields: unknown): SavedGame {
  const saved = v.parse(SAVED_GAME, fields);
  const { puzzle, solution } = dealOf(game, saved);
  const rules = rulesFor(puzzle);
  const allowed = puzzle.givens.map((given, cell) => (given === null ? maskOf(rules.valuesAt(cell)) : 0));
  const fits = (move: Move): boolean =>
    move.every(([cell, value, notes]) => {
      const used = value === null ? notes : 2 ** value;
      return (
        allowed[cell] > 0 &&
        used <= allowed[cell] &&
        (used & ~allowed[cell]) === 0 &&
        (value === null || notes === 0)
      );
    });
  const sound =
    rules.code === saved.code &&
    rules.isSolved(solution) &&
    saved.played <= saved.moves.length &&
    (saved.origin === 'daily') === (saved.date !== null) &&
    saved.moves.every((move) => move.length > 0 && fits(move)) &&
    fits(saved.checkpoint ?? []);
  if (!sound) throw new PuzzleError('BAD_PUZZLE', 'The saved game does not fit its puzzle.');
  return saved;
}
