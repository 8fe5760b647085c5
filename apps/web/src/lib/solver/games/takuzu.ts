import type { GameModule } from './game-module';

const isPiece = (given: number | null): given is 0 | 1 | null => given === null || given === 0 || given === 1;

export const takuzu: GameModule<'takuzu'> = {
  inputFor: (draft) => ({
    letters: { x: 1, o: 0 },
    tapOrder: [null, 1, 0],
    distinctLines: { on: draft.distinctLines, toggled: { ...draft, distinctLines: !draft.distinctLines } },
    hasDrawing: false,
    linkFields: (): Record<string, string> => (draft.distinctLines ? {} : { lines: 'repeat' }),
  }),
  fromLink: (width, height, givens, fields) =>
    givens.every(isPiece)
      ? { game: 'takuzu', width, height, givens, distinctLines: fields.get('lines') !== 'repeat' }
      : null,
};
