import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { maskOf, type AnyPuzzle, type Move } from './board';
import type { Mistake } from './error-marks';
import { rulesFor } from './games';
import { COUNT, NAME } from './storage/fields';

/** What a player has done with a puzzle. */
export interface Attempt {
  moves: readonly Move[];
  /** How many of the moves are on the board. The others were undone and can be redone. */
  played: number;
  /** The position that `setCheckpoint` marked, as one move from the givens. */
  checkpoint: Move | null;
  milliseconds: number;
  paused: boolean;
  hints: number;
  /** The techniques of the hints taken, each once. */
  hinted: readonly string[];
  /** The mistakes that the player has been shown, each once. Left out while there are none. */
  mistakesShown?: readonly Mistake[];
  /** Whether digits go in as pencil marks. Left out while they do not. */
  notesMode?: boolean;
}

/** The attempt at a puzzle that has just been opened. */
export const FRESH_ATTEMPT: Attempt = {
  moves: [],
  played: 0,
  checkpoint: null,
  milliseconds: 0,
  paused: false,
  hints: 0,
  hinted: [],
};

const MOVE = v.array(v.strictTuple([COUNT, v.nullable(COUNT), COUNT]));

const ATTEMPT: v.GenericSchema<unknown, Attempt> = v.object({
  moves: v.array(v.pipe(MOVE, v.nonEmpty())),
  played: COUNT,
  checkpoint: v.nullable(MOVE),
  milliseconds: v.pipe(v.number(), v.transform(Math.round), COUNT),
  paused: v.boolean(),
  hints: COUNT,
  hinted: v.array(NAME),
  mistakesShown: v.optional(v.array(v.strictTuple([COUNT, COUNT]))),
  notesMode: v.optional(v.boolean()),
});

/** A copy of an attempt, if it is well-formed and every move of it can be made in this puzzle. */
export function readAttempt(puzzle: AnyPuzzle, fields: unknown): Attempt {
  const { success, output: attempt, issues } = v.safeParse(ATTEMPT, fields, { abortEarly: true });
  if (!success) {
    const place = v.getDotPath(issues[0]);
    throw new PuzzleError(
      'BAD_OPTION',
      place
        ? `The attempt's ${place} is missing or damaged.`
        : `An attempt is an object, not ${quote(fields)}.`,
    );
  }
  if (attempt.played > attempt.moves.length)
    throw new PuzzleError('BAD_OPTION', 'The attempt has more moves played than made.');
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
  const mistakes: Move = attempt.mistakesShown?.map(([cell, value]) => [cell, value, 0]) ?? [];
  if (![...attempt.moves, attempt.checkpoint ?? [], mistakes].every(fits))
    throw new PuzzleError(
      'BAD_OPTION',
      'The attempt belongs to another puzzle: its moves do not fit this one.',
    );
  return attempt;
}
