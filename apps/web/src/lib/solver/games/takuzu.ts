import type { GameModule } from './game-module';

export const takuzu: GameModule<'takuzu'> = {
  inputFor: (draft) => ({
    letters: { x: 1, o: 0 },
    tapOrder: [null, 1, 0],
    distinctLines: { on: draft.distinctLines, toggled: { ...draft, distinctLines: !draft.distinctLines } },
    hasDrawing: false,
    linkFields: (): Record<string, string> => (draft.distinctLines ? {} : { lines: 'repeat' }),
  }),
};
