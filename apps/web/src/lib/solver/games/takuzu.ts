import { withSign, type Puzzle } from '@puzzles/games';
import { suitsExtraDisc } from '@puzzles/grid/internal';
import type { GameModule } from './game-module';

function withOtherCount({ extraDisc, ...draft }: Puzzle<'takuzu'>): Puzzle<'takuzu'> {
  return extraDisc ? draft : { ...draft, extraDisc: true };
}

export const takuzu: GameModule<'takuzu'> = {
  inputFor: (draft) => ({
    letters: { x: 1, o: 0 },
    tapOrder: [null, 1, 0],
    signs: draft.signs ?? [],
    withSign: (place, same, distinctLines) => withSign({ ...draft, distinctLines }, place, same),
    distinctLines: { on: draft.distinctLines, toggled: { ...draft, distinctLines: !draft.distinctLines } },
    extraDisc:
      draft.extraDisc || suitsExtraDisc(draft)
        ? { on: draft.extraDisc === true, toggled: withOtherCount(draft) }
        : undefined,
    hasDrawing: Boolean(draft.signs?.length),
  }),
};
