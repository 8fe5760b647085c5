import type { GameName } from '../terms';
import { findId } from './ids';
import { findJson } from './json';
import { cleanText, type TextLine } from './lines';
import { isProse } from './prose';
import { badText, tryReadings } from './refusals';

/** The game that the text itself names, as JSON, codes and IDs do. */
function namedGame(text: string, lines: readonly TextLine[]): GameName | null {
  const json = findJson(text, lines);
  if (json === null) return findId(lines)?.game ?? null;
  // JSON need not have `game`; then only a Suguru has `regions`.
  const { game, regions } = Object(json.value) as Record<string, unknown>;
  return game === 'suguru' || regions !== undefined ? 'suguru' : 'takuzu';
}

/**
 * Guesses whether a grid that neither game could read was meant as a Suguru: it has region borders, or more
 * non-Takuzu symbols than one typing error would explain.
 */
function looksLikeSuguru(lines: readonly TextLine[]): boolean {
  // Titles, column letters and a size line are left out.
  const rows = lines
    .map(({ text }) => text.toLowerCase())
    .filter(
      (text) => !isProse(text) && !/^\W*a\W*b\W*c\W*d|^\W*\d\d?(\W{1,3}\d\d?)?\s*$/.test(text.slice(0, 200)),
    );
  if (rows.some((text) => /\+ +\+/.test(text))) return true;
  const numbered = rows.filter((text) => /^[\s|"]*\d/.test(text)).length > rows.length * 0.8;
  const foreign = rows
    .map((text) => (numbered ? text.replace(/^\W{0,20}\d+/, '') : text).match(/[3-9ac-np-vyz]/g))
    .filter((symbols) => symbols !== null);
  return foreign.length > 1 && new Set(foreign.flat()).size > 1;
}

/**
 * Reads a puzzle of either game, given both cores' `parse`. Text that both can read is
 * `AMBIGUOUS_TEXT`; text that neither can gets the refusal of the game that it most looks like.
 */
export function parseEither<Takuzu, Suguru>(
  text: string,
  parsers: { takuzu: (text: string) => Takuzu; suguru: (text: string) => Suguru },
): Takuzu | Suguru {
  const { lines } = cleanText(text);
  const named = namedGame(text, lines);
  if (named) return parsers[named](text);
  const ways: ((text: string) => Takuzu | Suguru)[] = [parsers.takuzu, parsers.suguru];
  const { puzzles, refusals } = tryReadings(ways, (parse) => parse(text));
  if (puzzles.length === 1) return puzzles[0];
  if (puzzles.length > 1) {
    throw badText(
      lines[0].line,
      'This grid can be read as a Takuzu and as a Suguru. Name the game.',
      'AMBIGUOUS_TEXT',
    );
  }
  const [asTakuzu, asSuguru] = refusals;
  const suguru = asSuguru.code === 'AMBIGUOUS_TEXT' || looksLikeSuguru(lines);
  throw suguru && asTakuzu.code !== 'BAD_OPTION' ? asSuguru : asTakuzu;
}
