import { withRegion } from '@puzzles/games';
import { MAX_REGION_SIZE, regionSizeByCell } from '@puzzles/grid/internal';
import type { GameModule } from './game-module';

const USUAL_DIGITS = 5;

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
  }),
};
