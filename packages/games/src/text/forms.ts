import { parseEither, PuzzleError, type GameName } from '@puzzles/grid';
import {
  checkOptionNames,
  checkParseValues,
  draftOf,
  gameOf,
  gameOption,
  PARSE_OPTIONS,
  tryReadings,
} from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { InEachCore } from '../cores';
import type { Form, Puzzle } from '../types';

/** Options for reading a plain grid, which does not state its game or its rules. */
export interface ParseOptions<Game extends GameName = GameName> extends takuzu.ParseOptions {
  /** Reads the text as this game only. Otherwise the game is recognised. */
  game?: Game;
}

/** Refuses bad options, whichever game the text turns out to hold. */
export function checkParseOptions(options: ParseOptions): void {
  checkOptionNames(options, ['game', ...PARSE_OPTIONS]);
  if (options.game !== undefined) gameOption(options.game);
  checkParseValues(options);
}

/** Reads one puzzle in any form. Text that can be read in two ways is refused as `AMBIGUOUS_TEXT`. */
export function parse<Game extends GameName = GameName>(
  text: string,
  options: ParseOptions<Game> = {},
): Puzzle<NoInfer<Game>> {
  checkParseOptions(options);
  const { game, ...forCore } = options;
  const parsers: { [Each in GameName]: (text: string) => Puzzle<Each> } = {
    takuzu: (input) => takuzu.parse(input, forCore),
    suguru: (input) => suguru.parse(input, forCore),
  };
  return game === undefined ? (parseEither(text, parsers) as Puzzle<Game>) : parsers[game](text);
}

/** Every choice of game and empty symbol that can resolve an ambiguous text. */
const DISAMBIGUATIONS: readonly ParseOptions[] = [
  { game: 'takuzu', empty: '2' },
  { game: 'takuzu', empty: '0' },
  { game: 'takuzu', empty: 'x' },
  { game: 'suguru' },
];

/**
 * Every different puzzle that a text may be, for a person to choose from. That is one puzzle, unless the
 * text leaves its game or its symbol for an empty cell in doubt. A Suguru with a region too large or a digit
 * too high is given as it is written, for `analyse` to find the slip. Any other fault is thrown as by `parse`.
 */
export function parseReadings(text: string): Puzzle[] {
  try {
    return [parse(text)];
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const draft = draftOf(error) as Puzzle | undefined;
    if (draft) return [draft];
    if (error.code !== 'AMBIGUOUS_TEXT') throw error;
    const { puzzles } = tryReadings(DISAMBIGUATIONS, (options) => parse(text, options));
    if (puzzles.length < 2) throw error;
    return puzzles;
  }
}

/** Writes a puzzle, with no final newline, so that `parse` reads back the same one. */
export function format<Game extends GameName>(puzzle: Puzzle<Game>, form?: Form<Game>): string {
  const cores: InEachCore<'format'> = { takuzu: takuzu.format, suguru: suguru.format };
  return cores[gameOf<Game>(puzzle)](puzzle, form);
}
