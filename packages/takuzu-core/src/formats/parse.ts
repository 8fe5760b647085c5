import { badText, checkOptionNames, checkParseValues, PARSE_OPTIONS, readText } from '@puzzles/grid/internal';
import { decode } from '../code';
import type { Puzzle } from '../puzzle';
import { checkExtraDiscOption } from '../signs';
import { readJson } from './json';
import { readGrid } from './text';
import { readUnruly } from './unruly';

/**
 * Options for what a grid leaves unsaid. Only `extraDisc` also affects codes and IDs.
 */
export interface ParseOptions {
  /** The symbol for an empty cell, where it could also be a piece. */
  empty?: '0' | '2' | 'x';
  /**
   * Whether lines must differ. If left out, they must in a plain grid, and with signs only if the text says
   * `# lines must differ`. A plain grid that says `# lines may repeat` keeps that rule.
   */
  distinctLines?: boolean;
  /** `true` gives the puzzle the extra disc, and refuses any but an odd square. Otherwise the text decides. */
  extraDisc?: boolean;
}

/**
 * Reads a typed or pasted grid, JSON, one of our codes or links, or an Unruly ID or saved game.
 * Text that can be read in two ways is refused as `AMBIGUOUS_TEXT`.
 */
export function parse(text: string, options: ParseOptions = {}): Puzzle {
  checkOptionNames(options, PARSE_OPTIONS);
  checkParseValues(options);
  const { empty, distinctLines, extraDisc } = options;
  const read = readText(text, {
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
  if (!extraDisc) return read;
  checkExtraDiscOption(read);
  return { ...read, extraDisc };
}
