import { numberOfCode, readCode, writeCode, type CodeField } from '@puzzles/grid/internal';
import { checkPuzzle, type Piece, type Puzzle } from './puzzle';

// Part of the stored format, so they stay as they are even if the limits on sides change.
const SHORTEST_SIDE = 2;
const SIDE_CHOICES = 49;

/** A short code of the whole puzzle, in letters and digits, that every later release can decode. */
export function encode(puzzle: Puzzle): string {
  checkPuzzle(puzzle);
  const fields: CodeField[] = [
    [puzzle.width - SHORTEST_SIDE, SIDE_CHOICES],
    [puzzle.height - SHORTEST_SIDE, SIDE_CHOICES],
    [Number(puzzle.distinctLines), 2],
  ];
  // Most cells are empty, so those take one bit and a given takes two.
  for (const given of puzzle.givens) {
    if (given === null) fields.push([0, 2]);
    else fields.push([1, 2], [given, 2]);
  }
  return writeCode('takuzu', fields);
}

/** The puzzle in a code. Throws `BAD_CODE` if it was cut or mistyped, `NEWER_VERSION` if it is too new. */
export function decode(code: string): Puzzle {
  const reader = readCode('takuzu', code);
  const width = reader.take(SIDE_CHOICES) + SHORTEST_SIDE;
  const height = reader.take(SIDE_CHOICES) + SHORTEST_SIDE;
  const distinctLines = reader.take(2) === 1;
  const givens = Array.from({ length: width * height }, () =>
    reader.take(2) === 1 ? (reader.take(2) as Piece) : null,
  );
  reader.finish();
  return { game: 'takuzu', width, height, givens, distinctLines };
}

/** A six-digit number to show, which depends on the puzzle alone. Different puzzles may share one. */
export function puzzleNumber(puzzle: Puzzle): number {
  return numberOfCode(encode(puzzle));
}
