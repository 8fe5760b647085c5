import { gameOfCode, type GameName } from '@puzzles/grid';
import { gameOf } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { InEachCore } from './cores';
import type { Puzzle } from './types';

/** A short code of the whole puzzle, in letters and digits, that every later release can decode. */
export function encode<Game extends GameName>(puzzle: Puzzle<Game>): string {
  const cores: InEachCore<'encode'> = { takuzu: takuzu.encode, suguru: suguru.encode };
  return cores[gameOf<Game>(puzzle)](puzzle);
}

/** The puzzle in a code. A cut or mistyped code is `BAD_CODE`; one from a later release is `NEWER_VERSION`. */
export function decode(code: string): Puzzle {
  // If the code names no game, either core can say what is wrong with it.
  return gameOfCode(code) === 'suguru' ? suguru.decode(code) : takuzu.decode(code);
}

/** A six-digit number to show, which depends on the puzzle alone. Different puzzles may share one. */
export function puzzleNumber<Game extends GameName>(puzzle: Puzzle<Game>): number {
  const cores: InEachCore<'puzzleNumber'> = { takuzu: takuzu.puzzleNumber, suguru: suguru.puzzleNumber };
  return cores[gameOf<Game>(puzzle)](puzzle);
}
