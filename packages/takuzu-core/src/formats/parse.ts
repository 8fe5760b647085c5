import { badText, checkOptionNames, choiceOption, readText } from '@puzzles/grid/internal';
import { decode } from '../code';
import type { Puzzle } from '../puzzle';
import { readJson } from './json';
import { readGrid } from './text';
import { readUnruly } from './unruly';

/**
 * Options for reading a plain grid. They do not affect codes and IDs, which hold this information themselves.
 */
export interface ParseOptions {
  /** The symbol for an empty cell, where it could also be a piece. */
  empty?: '0' | '2' | 'x';
  /**
   * `false` lets lines repeat. Otherwise the text decides: they must differ unless it says `# lines may repeat`, and
   * with signs they may repeat unless it says `# lines must differ`.
   */
  distinctLines?: boolean;
}

/**
 * Reads a typed or pasted grid, JSON, one of our codes or links, or an Unruly ID or saved game.
 * Text that can be read in two ways is refused as `AMBIGUOUS_TEXT`.
 */
export function parse(text: string, options: ParseOptions = {}): Puzzle {
  checkOptionNames(options, ['empty', 'distinctLines']);
  const { empty, distinctLines = true } = options;
  if (empty !== undefined) choiceOption('empty', empty, ['0', '2', 'x']);
  choiceOption('distinctLines', distinctLines, [true, false]);
  return readText(text, {
    game: 'takuzu',
    json: (value, line) => readJson(value, line, { empty, distinctLines }),
    code: decode,
    unruly: readUnruly,
    signs: (cleaned) => {
      const puzzle = readGrid(cleaned, { empty, distinctLines });
      if (puzzle === null) throw badText(cleaned.lines[0].line, 'unknownForm', 'takuzu');
      return puzzle;
    },
    grid: (cleaned) => readGrid(cleaned, { empty, distinctLines }),
  });
}
