import { checkOptionNames, PARSE_OPTIONS, readCellTable, readText } from '@puzzles/grid/internal';
import { decode } from '../code';
import type { Puzzle } from '../puzzle';
import { isDrawing, readDrawing } from './text';
import { readJson } from './json';
import { readPuzzlink } from './puzzlink';
import { readPzprFile } from './pzpr';
import { readSeismic } from './seismic';
import { TABLE_FORMS } from './tables';

/**
 * These are Takuzu's options. They are accepted and ignored, so that a caller can pass one object to either
 * game.
 */
export interface ParseOptions {
  empty?: '0' | '2' | 'x';
  distinctLines?: boolean;
  extraDisc?: boolean;
}

/**
 * Reads a drawing, a block of givens with a block of region labels, JSON, one of our codes or links,
 * a Seismic ID or saved game, or a puzz.link URL or file. Text that can be read in two ways is refused as `AMBIGUOUS_TEXT`.
 */
export function parse(text: string, options: ParseOptions = {}): Puzzle {
  checkOptionNames(options, PARSE_OPTIONS);
  return readText(text, {
    game: 'suguru',
    json: readJson,
    code: decode,
    seismic: readSeismic,
    puzzlink: readPuzzlink,
    pzpr: readPzprFile,
    grid: ({ lines }) => (isDrawing(lines) ? readDrawing(lines) : readCellTable(lines, TABLE_FORMS)),
  });
}
