import { choiceOption } from '@puzzles/grid/internal';
import { encode } from '../code';
import { checkPuzzle, type Puzzle } from '../puzzle';
import { writeJson } from './json';
import { writeGrid } from './text';
import { writeUnruly } from './unruly';

/** A form that `format` writes. */
export type Form = 'text' | 'json' | 'code' | 'unruly';

/** Writes a puzzle, with no final newline, so that `parse` reads back the same one. */
export function format(puzzle: Puzzle, form: Form = 'text'): string {
  const writers = { text: writeGrid, json: writeJson, code: encode, unruly: writeUnruly };
  choiceOption('form', form, Object.keys(writers));
  checkPuzzle(puzzle);
  return writers[form](puzzle);
}
