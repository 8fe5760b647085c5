// The reader is a list of forms. Each recognises itself or passes, and a text that none claims is refused as
// an unknown form. Plain grids come last, in each core, since only a game knows its own symbols.
import { PuzzleError } from '../checks/error';
import type { GameName } from '../terms';
import { findMarkup, findPzprFile, findTathamSave } from './documents';
import type { FormContents, Found } from './found';
import { findId } from './ids';
import { findJson } from './json';
import { cleanText, type CleanedText } from './lines';
import { atLine, badText, faultOf, tryReadings } from './refusals';
import { speaksOfSign } from './signs/words';
import { findSigns } from './signs/find';

/** The forms that can be told without knowing the game, in the order in which they are asked. */
const FORMS: readonly ((cleaned: CleanedText, input: string) => Found | null)[] = [
  findJson,
  findTathamSave,
  findPzprFile,
  findMarkup,
  findId,
  findSigns,
];

/** How one game reads its forms. `grid` passes by returning `null`. */
type Readers<Puzzle> = { game: GameName; grid: (cleaned: CleanedText) => Puzzle | null } & {
  [Form in keyof FormContents]?: (content: FormContents[Form], line: number) => Puzzle;
};

/** The first form that claims a text, or `null`. A form that is not read is refused here. */
function recognise(cleaned: CleanedText, input: string): Extract<Found, { game: GameName }> | null {
  if (cleaned.lines.length === 0) throw badText(1, 'noGrid');
  for (const form of FORMS) {
    const found = form(cleaned, input);
    if (found && 'fault' in found) throw badText(found.line, ...found.fault);
    if (found) return found;
  }
  return null;
}

/** Reads a text as a puzzle of one game. Every refusal gets its line. */
export function readText<Puzzle>(text: string, readers: Readers<Puzzle>): Puzzle {
  const cleaned = cleanText(text);
  const found = recognise(cleaned, text);
  if (found === null) {
    const puzzle = readers.grid(cleaned);
    if (puzzle === null) throw badText(cleaned.lines[0].line, 'unknownForm', readers.game);
    return puzzle;
  }
  const read = readers[found.form] as ((content: unknown, line: number) => Puzzle) | undefined;
  if (read === undefined) throw badText(found.line, 'otherGame', found.game, readers.game);
  // A code or an ID holds a whole puzzle, and the words around it would be ignored.
  const isId = found.game === 'takuzu' && (found.form === 'code' || found.form === 'unruly');
  const sign = isId && cleaned.lines.find(({ line, text }) => line !== found.line && speaksOfSign(text));
  if (sign) throw badText(sign.line, 'signsAlone');
  return atLine(found.line, () => read(found.content, found.line));
}

const isPass = (error: PuzzleError): boolean => faultOf(error)?.[0] === 'unknownForm';

/**
 * Reads a puzzle of either game, given both cores' `parse`. Text that both can read is `AMBIGUOUS_TEXT`;
 * text that neither can gets the refusal of the game that recognises it.
 */
export function parseEither<Takuzu, Suguru>(
  text: string,
  parsers: { takuzu: (text: string) => Takuzu; suguru: (text: string) => Suguru },
): Takuzu | Suguru {
  if (typeof parsers?.takuzu !== 'function' || typeof parsers.suguru !== 'function')
    throw new PuzzleError('BAD_OPTION', "parseEither needs both engines' parse, as { takuzu, suguru }.");
  const cleaned = cleanText(text);
  const found = recognise(cleaned, text);
  if (found) return parsers[found.game](text);
  const ways: ((text: string) => Takuzu | Suguru)[] = [parsers.takuzu, parsers.suguru];
  const { puzzles, refusals } = tryReadings(ways, (parse) => parse(text));
  if (puzzles.length === 1) return puzzles[0];
  const { line } = cleaned.lines[0];
  if (puzzles.length > 1) throw badText(line, 'eitherGame');
  const claims = refusals.filter((error) => !isPass(error));
  throw (
    claims.find(({ code }) => code === 'AMBIGUOUS_TEXT') ?? claims[0] ?? badText(line, 'unknownForm', null)
  );
}
