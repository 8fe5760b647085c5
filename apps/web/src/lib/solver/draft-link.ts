// A puzzle's code cannot hold a half-drawn Suguru, so the page has a form of its own:
//   takuzu=4x2&givens=1--0---1&lines=repeat
//   suguru=3x2&givens=1----2&borders=120010
import { GAME_NAMES, type Puzzle } from '@puzzles/games';
import { READ_SIDES } from '@puzzles/grid';
import { GAME_MODULES, inputFor } from './games';

/** A draft as the fields of a link's fragment. */
export function writeDraft(draft: Puzzle): URLSearchParams {
  return new URLSearchParams({
    [draft.game]: `${draft.width}x${draft.height}`,
    givens: draft.givens.map((given) => given ?? '-').join(''),
    ...inputFor(draft).linkFields(),
  });
}

/** The draft in a link's fields; `null` if they name none. */
export function readDraft(fields: URLSearchParams): Puzzle | 'damaged' | null {
  const game = GAME_NAMES.find((name) => fields.has(name));
  if (!game) return null;
  const [width, height] = /^(\d+)x(\d+)$/
    .exec(fields.get(game) ?? '')
    ?.slice(1)
    .map(Number) ?? [0, 0];
  if ([width, height].some((side) => side < READ_SIDES.min || side > READ_SIDES.max)) return 'damaged';
  const text = fields.get('givens') ?? '';
  if (text.length !== width * height || !/^[\d-]*$/.test(text)) return 'damaged';
  const givens = [...text].map((character) => (character === '-' ? null : Number(character)));
  return GAME_MODULES[game].fromLink(width, height, givens, fields) ?? 'damaged';
}
