import { READ_SIDES } from '@puzzles/grid';
import type { Draft } from './draft';
import { numberAreas } from './regions';

// A puzzle's code cannot hold a half-drawn Suguru, so the page has a form of its own:
//   takuzu=4x2&givens=1--0---1&lines=repeat
//   suguru=3x2&givens=1----2&borders=120010
// A cell's `borders` digit is 1 for a border on its right, plus 2 for one below it.
const RIGHT = 1;
const BELOW = 2;

function bordersOf(width: number, regions: readonly number[]): string {
  const digits = regions.map((region, cell) => {
    const right = (cell + 1) % width !== 0 && regions[cell + 1] !== region;
    const below = (regions[cell + width] ?? region) !== region;
    return (right ? RIGHT : 0) + (below ? BELOW : 0);
  });
  return digits.join('');
}

/** A draft as the fields of a link's fragment. */
export function writeDraft(draft: Draft): URLSearchParams {
  const fields = new URLSearchParams({
    [draft.game]: `${draft.width}x${draft.height}`,
    givens: draft.givens.map((given) => given ?? '-').join(''),
  });
  if (draft.game === 'suguru') fields.set('borders', bordersOf(draft.width, draft.regions));
  else if (!draft.distinctLines) fields.set('lines', 'repeat');
  return fields;
}

/** The draft in a link's fields; `null` if they name none. */
export function readDraft(fields: URLSearchParams): Draft | 'damaged' | null {
  const size = fields.get('takuzu') ?? fields.get('suguru');
  if (size === null) return null;
  const [width, height] = /^(\d+)x(\d+)$/.exec(size)?.slice(1).map(Number) ?? [0, 0];
  if ([width, height].some((side) => side < READ_SIDES.min || side > READ_SIDES.max)) return 'damaged';
  const cellsIn = (name: string, allowed: RegExp): (number | null)[] | null => {
    const text = fields.get(name) ?? '';
    if (text.length !== width * height || !allowed.test(text)) return null;
    return [...text].map((character) => (character === '-' ? null : Number(character)));
  };

  if (fields.has('takuzu')) {
    const givens = cellsIn('givens', /^[01-]*$/) as (0 | 1 | null)[] | null;
    const distinctLines = fields.get('lines') !== 'repeat';
    return givens ? { game: 'takuzu', width, height, givens, distinctLines } : 'damaged';
  }
  const givens = cellsIn('givens', /^[1-9-]*$/);
  const borders = cellsIn('borders', /^[0-3]*$/);
  if (!givens || !borders) return 'damaged';
  const regions = numberAreas(width, givens.length, (one, other) => {
    const between = Math.abs(one - other) === 1 ? RIGHT : BELOW;
    return (Number(borders[Math.min(one, other)]) & between) === 0;
  });
  return { game: 'suguru', width, height, givens, regions };
}
