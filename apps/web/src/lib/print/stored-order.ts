// An order is everything that was chosen in the form, with the seed that gives the same puzzles again.
import { GAME_NAMES, SYMBOLS } from '@puzzles/grid/internal';
import { choicesOf } from '@puzzles/play';
import { DIFFICULTIES } from './difficulty';

/** The most puzzles in a pack. */
export const MAX_PACK_SIZE = 50;
/** The most characters in a pack's title. */
export const MAX_TITLE_LENGTH = 100;
/** How many puzzles a page can have. */
export const PER_PAGE = [1, 2, 4, 6] as const;

const oneOf =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);
const isText = (value: unknown): boolean => typeof value === 'string' && value.length <= MAX_TITLE_LENGTH;
const isFlag = oneOf([true, false]);

/** What each field of the form accepts. The size is then fitted to the game. */
const FIELDS = {
  game: oneOf(GAME_NAMES),
  size: oneOf(GAME_NAMES.flatMap((game) => choicesOf(game).sizes)),
  level: oneOf(DIFFICULTIES),
  risesTo: oneOf([null, ...DIFFICULTIES]),
  largerRegions: isFlag,
  signs: isFlag,
  count: oneOf(Array.from({ length: MAX_PACK_SIZE }, (_, index) => index + 1)),
  seed: (value: unknown): boolean => isText(value) && value !== '',
  perPage: oneOf(PER_PAGE),
  paper: oneOf(['a4', 'letter']),
  symbols: oneOf(SYMBOLS),
  title: isText,
  solutions: isFlag,
  qrCodes: isFlag,
};

/** The valid fields of a form, or of an order that was stored. A bad field costs no other. */
export function readOrder(source: unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = Object(source);
  const valid = Object.entries(FIELDS).filter(([name, accepts]) => accepts(fields[name]));
  return Object.fromEntries(valid.map(([name]) => [name, fields[name]]));
}
