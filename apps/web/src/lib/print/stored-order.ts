// An order is everything that was chosen in the form, with the seed that gives the same puzzles again.
import { GENERATED_SIDES } from '@puzzles/grid';
import { GAME_NAMES, SYMBOLS, SYMMETRIES } from '@puzzles/grid/internal';
import { PER_PAGE } from './choices';
import { DIFFICULTIES } from './difficulty';

/** The most puzzles in a pack. */
export const MAX_PACK_SIZE = 50;
/** The most characters in a pack's title. */
export const MAX_TITLE_LENGTH = 100;

const oneOf =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);
const isText = (value: unknown): boolean => typeof value === 'string' && value.length <= MAX_TITLE_LENGTH;
const isFlag = oneOf([true, false]);
const isSide = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= GENERATED_SIDES.min && Number(value) <= GENERATED_SIDES.max;

/** What each field of the form accepts. */
const FIELDS = {
  game: oneOf(GAME_NAMES),
  shape: (value: unknown): boolean => Array.isArray(value) && value.length === 2 && value.every(isSide),
  // Earlier releases stored a square's side in place of the shape.
  size: isSide,
  level: oneOf(DIFFICULTIES),
  risesTo: oneOf([null, ...DIFFICULTIES]),
  largerRegions: isFlag,
  signs: isFlag,
  symmetry: oneOf([null, ...SYMMETRIES]),
  count: oneOf(Array.from({ length: MAX_PACK_SIZE }, (_, index) => index + 1)),
  seed: (value: unknown): boolean => isText(value) && value !== '',
  perPage: oneOf(PER_PAGE),
  paper: oneOf(['a4', 'letter']),
  symbols: oneOf(SYMBOLS),
  title: isText,
  solutions: isFlag,
  qrCodes: isFlag,
  puzzleNumbers: isFlag,
};

/** The valid fields of a form, or of an order that was stored. A bad field costs no other. */
export function readOrder(source: unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = Object(source);
  const valid = Object.entries(FIELDS).filter(([name, accepts]) => accepts(fields[name]));
  return Object.fromEntries(valid.map(([name]) => [name, fields[name]]));
}
