import { GENERATED_SIDES } from '@puzzles/grid';
import { MAX_REGION_SIZE, spanName } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';
import type { GivensRefusal } from './make-givens';

/** More regions than this are only marked, since their names would not fit under the board. */
const MOST_NAMED = 6;

/** Why a layout on a board of this width got no givens, in words. */
export function refusalText(
  refusal: GivensRefusal,
  width: number,
  { givens: words }: SolverMessages,
): string {
  switch (refusal.kind) {
    case 'unfillable': {
      const names = refusal.regions.slice(0, MOST_NAMED).map((cells) => spanName(cells, width));
      return words.unfillable([...names, ...(refusal.regions.length > MOST_NAMED ? ['…'] : [])].join(', '));
    }
    case 'too-large':
      return words.tooLarge(MAX_REGION_SIZE);
    case 'size':
      return words.size(GENERATED_SIDES.min, GENERATED_SIDES.max);
    case 'undecided':
      return words.undecided;
    case 'no-puzzle':
      return words.noPuzzle;
    case 'no-other':
      return words.noOther;
  }
}
