import { checkPosition, encode, PuzzleError } from '@puzzles/games';
import { hashText, readCode, writeCode, type CodeField } from '@puzzles/grid/internal';
import type { AnyPosition, AnyPuzzle } from './board';
import { rulesFor } from './games';

// This is a stored form: see "Positions" in docs/formats.md.

/** What a cell that is not given holds. */
const [NOTHING, ENTRY, NOTES] = [0, 1, 2];
const PUZZLE_CHECKS = 2 ** 24;

function checkOf(puzzle: AnyPuzzle): number {
  return hashText(encode(puzzle)) % PUZZLE_CHECKS;
}

/** A position's entries and notes as a short text of letters and digits, for a link. Every later release reads it. */
export function encodePosition(puzzle: AnyPuzzle, position: AnyPosition): string {
  checkPosition(puzzle, position);
  const rules = rulesFor(puzzle);
  const kinds = rules.hasNotes ? 3 : 2;
  const { grid, notes } = rules.boardOf(position);
  const fields: CodeField[] = [[checkOf(puzzle), PUZZLE_CHECKS]];
  grid.forEach((value, cell) => {
    if (puzzle.givens[cell] !== null) return;
    const values = rules.valuesAt(cell);
    if (value !== null) fields.push([ENTRY, kinds], [values.indexOf(value), values.length]);
    else if (notes[cell]) fields.push([NOTES, kinds], [notes[cell] / 2 - 1, 2 ** values.length - 1]);
    else fields.push([NOTHING, kinds]);
  });
  return writeCode('position', fields);
}

/**
 * The position in a text from `encodePosition`.
 * @throws `BAD_CODE` if the text is damaged or belongs to another puzzle, or `NEWER_VERSION`.
 */
export function decodePosition(puzzle: AnyPuzzle, text: string): AnyPosition {
  const check = checkOf(puzzle);
  const reader = readCode('position', text);
  if (reader.take(PUZZLE_CHECKS) !== check)
    throw new PuzzleError('BAD_CODE', 'This position belongs to another puzzle.');
  const rules = rulesFor(puzzle);
  const notes = puzzle.givens.map(() => 0);
  const grid = puzzle.givens.map((given, cell) => {
    if (given !== null) return given;
    const values = rules.valuesAt(cell);
    const kind = reader.take(rules.hasNotes ? 3 : 2);
    if (kind === NOTES) notes[cell] = (reader.take(2 ** values.length - 1) + 1) * 2;
    return kind === ENTRY ? values[reader.take(values.length)] : null;
  });
  reader.finish();
  return rules.positionOf({ grid, notes });
}
