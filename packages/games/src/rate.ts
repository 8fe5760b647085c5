import type { GameName, Rating } from '@puzzles/grid';
import { gameOf } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { InEachCore } from './cores';
import type { Puzzle } from './types';

/**
 * How much work the puzzle is for a person, or `null` unless it has exactly one solution.
 * @throws `GAVE_UP` if neither counting nor deduction can tell how many solutions it has.
 */
export function rate<Game extends GameName>(puzzle: Puzzle<Game>): Rating | null {
  const cores: InEachCore<'rate'> = { takuzu: takuzu.rate, suguru: suguru.rate };
  return cores[gameOf<Game>(puzzle)](puzzle);
}
