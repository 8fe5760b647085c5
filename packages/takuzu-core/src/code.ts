import {
  numberOfCode,
  readCode,
  sideFields,
  signPlaces,
  takeSides,
  writeCode,
  type CodeField,
} from '@puzzles/grid/internal';
import { checkPuzzle, type Piece, type Puzzle } from './puzzle';
import { extraRules } from './signs';

/** Most cells have no given and most places no sign, so those take one bit, and the others two. */
function optionalBit(bit: Piece | boolean | null | undefined): CodeField[] {
  return bit === null || bit === undefined
    ? [[0, 2]]
    : [
        [1, 2],
        [Number(bit), 2],
      ];
}

/** A short code of the whole puzzle, in letters and digits, that every later release can decode. */
export function encode(puzzle: Puzzle): string {
  checkPuzzle(puzzle);
  const { signs = [], extraDisc } = puzzle;
  const fields: CodeField[] = [
    ...sideFields(puzzle),
    [Number(puzzle.distinctLines), 2],
    ...puzzle.givens.flatMap(optionalBit),
  ];
  // Saves and statistics are keyed by code, so a puzzle that version 1 can hold is always written in it.
  if (signs.length === 0 && !extraDisc) return writeCode('takuzu', fields);
  const sameAt = new Map(signs.map(({ cells, same }) => [cells.join(), same]));
  const places = signPlaces(puzzle).flatMap((cells) => optionalBit(sameAt.get(cells.join())));
  return writeCode('takuzu', [...fields, [extraDisc ? 1 : 0, 2], ...places], 2);
}

/** The puzzle in a code. Throws `BAD_CODE` if it was cut or mistyped, `NEWER_VERSION` if it is too new. */
export function decode(code: string): Puzzle {
  const reader = readCode('takuzu', code);
  const isSet = (): boolean => reader.take(2) === 1;
  const { width, height } = takeSides(reader);
  const distinctLines = isSet();
  const givens = Array.from({ length: width * height }, () => (isSet() ? (reader.take(2) as Piece) : null));
  const extraDisc = reader.version > 1 && isSet();
  const places = reader.version > 1 ? signPlaces({ width, height }) : [];
  const signs = places.flatMap((cells) => (isSet() ? [{ cells, same: isSet() }] : []));
  reader.finish();
  return { game: 'takuzu', width, height, givens, distinctLines, ...extraRules(signs, extraDisc) };
}

/** A six-digit number to show, which depends on the puzzle alone. Different puzzles may share one. */
export function puzzleNumber(puzzle: Puzzle): number {
  return numberOfCode(encode(puzzle));
}
