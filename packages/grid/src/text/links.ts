// The site's links that hold no code. The solver page has a form of its own, since a code cannot hold a
// half-drawn Suguru:
//   /solver/#takuzu=4x2&givens=1--0---1&lines=repeat
//   /solver/#takuzu=3x3&givens=1--------&lines=repeat&signs=100060000&extra=disc
//   /solver/#suguru=3x2&givens=1----2&borders=120010
import type { Sides } from '../cells/geometry';
import { connectRegions } from '../cells/regions';
import { isCalendarDate } from '../generating/daily';
import { GAME_NAMES, READ_SIDES, type GameName } from '../terms';
import { fieldOf } from './link-fields';

interface LinkedSign {
  cells: readonly [number, number];
  same: boolean;
}

/** The board in a link of the solver page. A Suguru may have regions too large or digits too high. */
type LinkedBoard = Sides &
  (
    | {
        game: 'takuzu';
        givens: readonly (0 | 1 | null)[];
        distinctLines: boolean;
        signs?: readonly LinkedSign[];
        extraDisc?: true;
      }
    | { game: 'suguru'; givens: readonly (number | null)[]; regions: readonly number[] }
  );

/** A link to a daily puzzle. Without a date it is today's. */
export interface DailyLink {
  game: GameName;
  date: string | null;
}

// A cell's `borders` digit is 1 for a border on its right, plus 2 for one below it.
const RIGHT = 1;
const BELOW = 2;

/**
 * A cell's `signs` digit is 1 for = or 2 for × on its right, plus 3 for = or 6 for × below it. `null` if a sign
 * stands on the board's edge.
 */
function signsOf(digits: readonly (number | null)[], width: number): LinkedSign[] | null {
  const signs: LinkedSign[] = [];
  for (const [cell, digit] of digits.entries()) {
    const [right, below] = [Number(digit) % 3, Math.floor(Number(digit) / 3)];
    if ((right > 0 && (cell + 1) % width === 0) || (below > 0 && cell + width >= digits.length)) return null;
    if (right > 0) signs.push({ cells: [cell, cell + 1], same: right === 1 });
    if (below > 0) signs.push({ cells: [cell, cell + width], same: below === 1 });
  }
  return signs;
}

/** The digits that `signsOf` reads. */
function signDigits(cellCount: number, signs: readonly LinkedSign[]): string {
  const digits = Array<number>(cellCount).fill(0);
  for (const { cells, same } of signs)
    digits[cells[0]] += (same ? 1 : 2) * (cells[1] - cells[0] === 1 ? 1 : 3);
  return digits.join('');
}

function borderDigits(width: number, regions: readonly number[]): string {
  const digits = regions.map((region, cell) => {
    const right = (cell + 1) % width !== 0 && regions[cell + 1] !== region;
    const below = (regions[cell + width] ?? region) !== region;
    return (right ? RIGHT : 0) + (below ? BELOW : 0);
  });
  return digits.join('');
}

/** A board as the fields of a link's fragment, which `readSolverLink` reads. */
export function solverLinkFields(board: LinkedBoard): Record<string, string> {
  const { game, width, height, givens } = board;
  const common = { [game]: `${width}x${height}`, givens: givens.map((given) => given ?? '-').join('') };
  if (game === 'suguru') return { ...common, borders: borderDigits(width, board.regions) };
  const { distinctLines, signs = [], extraDisc } = board;
  return {
    ...common,
    ...(!distinctLines && { lines: 'repeat' }),
    ...(signs.length > 0 && { signs: signDigits(givens.length, signs) }),
    ...(extraDisc && { extra: 'disc' }),
  };
}

/** The board in a link of the solver page, or in its fragment from the `#` on. `null` for any other text. */
export function readSolverLink(link: string): LinkedBoard | 'damaged' | null {
  const isCutAfter = (name: GameName): boolean => link === `#${name}` || link.endsWith(`/solver/#${name}`);
  const game =
    link.includes('#') && GAME_NAMES.find((name) => fieldOf(link, name) !== undefined || isCutAfter(name));
  if (!game) return null;
  const [, width = 0, height = 0] = /^(\d+)x(\d+)$/.exec(fieldOf(link, game) ?? '')?.map(Number) ?? [];
  if ([width, height].some((side) => side < READ_SIDES.min || side > READ_SIDES.max)) return 'damaged';
  const cellsIn = (name: string, pattern: RegExp): (number | null)[] | null => {
    const text = fieldOf(link, name) ?? '';
    if (text.length !== width * height || !pattern.test(text)) return null;
    return [...text].map((character) => (character === '-' ? null : Number(character)));
  };
  if (game === 'takuzu') {
    const givens = cellsIn('givens', /^[01-]*$/) as (0 | 1 | null)[] | null;
    const distinctLines = fieldOf(link, 'lines') !== 'repeat';
    const digits = fieldOf(link, 'signs') === undefined ? [] : cellsIn('signs', /^[0-8]*$/);
    const signs = digits && signsOf(digits, width);
    const extra = fieldOf(link, 'extra');
    const extraDisc = extra === 'disc';
    if (!givens || !signs || (extra !== undefined && !extraDisc)) return 'damaged';
    const rules = { ...(signs.length > 0 && { signs }), ...(extraDisc && { extraDisc }) };
    return { game, width, height, givens, distinctLines, ...rules };
  }
  const [givens, borders] = [cellsIn('givens', /^[1-9-]*$/), cellsIn('borders', /^[0-3]*$/)];
  if (!givens || !borders) return 'damaged';
  const isOpen = (cell: number, next: number): boolean =>
    (Number(borders[cell]) & (next === cell + 1 ? RIGHT : BELOW)) === 0;
  return { game, width, height, regions: connectRegions(width, height, isOpen), givens };
}

/** The daily puzzle that a link leads to. `null` for any other text. */
export function findDailyLink(link: string): DailyLink | 'damaged' | null {
  const name = /\/(takuzu|suguru)\/daily(?:\/(?:index\.html)?)?(?![\w/-])/.exec(link)?.[1];
  // An iframe's address has the date in its query.
  const frame = /\/embed\/(takuzu|suguru)[/.\w]*\?(?:\S*?[&;])?daily(?:=(\d[\d-]*)?)?(?![\w=])/.exec(link);
  const game = GAME_NAMES.find((each) => each === (name ?? frame?.[1]));
  if (!game) return null;
  const date = frame?.[2] ?? fieldOf(link, 'd') ?? null;
  return date === null || isCalendarDate(date) ? { game, date } : 'damaged';
}
