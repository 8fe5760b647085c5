import { checkOptionNames, readText } from '@puzzles/grid/internal';
import { decode } from '../code';
import type { Puzzle } from '../puzzle';
import { readBlocks } from './blocks';
import { isDrawing, readDrawing } from './text';
import { readJson } from './json';
import { readPuzzlink } from './puzzlink';
import { readSeismic } from './seismic';

/**
 * These are Takuzu's options. They are accepted and ignored, so that a caller can pass one object to either
 * game.
 */
export interface ParseOptions {
  empty?: '0' | '2' | 'x';
  distinctLines?: boolean;
}

/**
 * Reads a drawing, a block of givens with a block of region labels, JSON, one of our codes or links,
 * a Seismic ID or a puzz.link URL. Text that can be read in two ways is refused as `AMBIGUOUS_TEXT`.
 */
export function parse(text: string, options: ParseOptions = {}): Puzzle {
  checkOptionNames(options, ['empty', 'distinctLines']);
  return readText(text, {
    game: 'suguru',
    json: readJson,
    id: ({ form, text: id }) =>
      (form === 'code' ? decode : form === 'seismic' ? readSeismic : readPuzzlink)(id),
    grid: ({ lines }) => (isDrawing(lines) ? readDrawing(lines) : readBlocks(lines)),
  });
}
