// What the fields of the form for a pack accept. A snapshot has them all, with the seed that gives the same puzzles again.
import { GAME_NAMES, SYMBOLS, SYMMETRIES } from '@puzzles/grid/internal';
import { DIFFICULTIES } from '../forms/difficulty';
import { between, isFlag, isSide, listOf, oneOf, validFields, type Check } from '../forms/stored-fields';

/** The most puzzles in a pack. */
export const MAX_PACK_SIZE = 50;
/** The most characters in a pack's title. */
export const MAX_TITLE_LENGTH = 100;
/** How many puzzles a page can have. */
export const PER_PAGE = [1, 2, 4, 6] as const;

const isText: Check = (value) => typeof value === 'string' && value.length <= MAX_TITLE_LENGTH;

const CHECKS: Record<string, Check> = {
  game: oneOf(...GAME_NAMES),
  shape: listOf(2, isSide),
  // Earlier releases stored a square's side in place of the shape.
  size: isSide,
  level: oneOf(...DIFFICULTIES),
  risesTo: oneOf(null, ...DIFFICULTIES),
  largerRegions: isFlag,
  signs: isFlag,
  symmetry: oneOf(null, ...SYMMETRIES),
  count: between(1, MAX_PACK_SIZE),
  seed: (value) => isText(value) && value !== '',
  perPage: oneOf(...PER_PAGE),
  paper: oneOf('a4', 'letter'),
  symbols: oneOf(...SYMBOLS),
  title: isText,
  solutions: isFlag,
  qrCodes: isFlag,
  puzzleNumbers: isFlag,
};

/** The valid fields of a form, or of a stored snapshot. */
export function snapshotOf(source: unknown): Record<string, unknown> {
  return validFields(CHECKS, source);
}
