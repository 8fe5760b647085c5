import { withRegion, type Puzzle } from '@puzzles/games';
import { MAX_REGION_SIZE, regionSizeByCell } from '@puzzles/grid/internal';
import type { GameModule } from './game-module';

const USUAL_DIGITS = 5;
// In a link, a cell's `borders` digit is 1 for a border on its right, plus 2 for one below it.
const RIGHT = 1;
const BELOW = 2;

function bordersOf({ width, regions }: Puzzle<'suguru'>): string {
  const digits = regions.map((region, cell) => {
    const right = (cell + 1) % width !== 0 && regions[cell + 1] !== region;
    const below = (regions[cell + width] ?? region) !== region;
    return (right ? RIGHT : 0) + (below ? BELOW : 0);
  });
  return digits.join('');
}

export const suguru: GameModule<'suguru'> = {
  inputFor: (draft) => ({
    letters: {},
    signs: [],
    // A region that is too large has not been drawn yet, so it asks for no more keys.
    keypadDigits: Math.max(
      USUAL_DIGITS,
      ...regionSizeByCell(draft.regions).filter((size) => size <= MAX_REGION_SIZE),
    ),
    withRegion: (cells) => withRegion(draft, cells),
    layout: draft,
    hasDrawing: draft.regions.includes(1),
    linkFields: () => ({ borders: bordersOf(draft) }),
  }),
};
