import { decode } from '@puzzles/takuzu-core';
import type { GameModule } from '../game-module';

export const takuzuModule: GameModule<'takuzu'> = {
  decode,
  valuesAt: () => [0, 1],
  candidates: ({ givens }) => givens.map(() => []),
  // With the extra disc, a line has more discs than rings, so the kinds cannot be swapped.
  flips: ({ extraDisc }) => (extraDisc ? ['mirror'] : ['mirror', 'swap']),
  // Without notes there is nothing to point at, so the feedback names the line to look at instead.
  objectionTo: () => null,
  firstGame: {
    code: 'T11DbslwRClbgrNvcY6',
    moves: [
      { rule: 0, technique: 'pair', cell: 'D4' },
      { rule: 0, technique: 'gap', cell: 'C4' },
      { rule: 1, technique: 'count', cell: 'F6' },
      { rule: 2, technique: 'twin-lines', cell: 'B4' },
    ],
  },
};
