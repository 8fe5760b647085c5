import { choiceOption } from '@puzzles/grid/internal';
import { encode } from '../code';
import { checkPuzzle, type Puzzle } from '../puzzle';
import { writeDrawing } from './text';
import { writeJson } from './json';
import { writePuzzlink } from './puzzlink';
import { writeSeismic } from './seismic';

/** A form that `format` writes. */
export type Form = 'text' | 'json' | 'code' | 'seismic' | 'puzzlink';

/** Writes a puzzle, with no final newline, so that `parse` reads back the same one. */
export function format(puzzle: Puzzle, form: Form = 'text'): string {
  const writers = {
    text: writeDrawing,
    json: writeJson,
    code: encode,
    seismic: writeSeismic,
    puzzlink: writePuzzlink,
  };
  choiceOption('form', form, Object.keys(writers));
  checkPuzzle(puzzle);
  return writers[form](puzzle);
}
