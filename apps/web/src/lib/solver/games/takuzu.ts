import { withSign, type Puzzle } from '@puzzles/games';
import { suitsExtraDisc } from '@puzzles/grid/internal';
import type { GameModule } from './game-module';

/** In a link, a cell's `signs` digit is 1 for = or 2 for × on its right, plus three times that for a sign below it. */
function signDigits({ givens, signs = [] }: Puzzle<'takuzu'>): string {
  const digits = givens.map(() => 0);
  for (const { cells, same } of signs)
    digits[cells[0]] += (same ? 1 : 2) * (cells[1] - cells[0] === 1 ? 1 : 3);
  return digits.join('');
}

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
    linkFields: () => ({
      ...(!draft.distinctLines && { lines: 'repeat' }),
      ...(draft.signs?.length ? { signs: signDigits(draft) } : {}),
      ...(draft.extraDisc && { extra: 'disc' }),
    }),
  }),
};
