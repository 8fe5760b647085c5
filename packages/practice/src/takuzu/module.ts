import { decode } from '@puzzles/takuzu-core';
import type { GameModule } from '../game-module';

export const takuzuModule: GameModule<'takuzu'> = {
  decode,
  valuesAt: () => [0, 1],
  candidates: ({ givens }) => givens.map(() => []),
  // The extra disc tells the two kinds apart, so they cannot change places.
  flips: ({ extraDisc }) => (extraDisc ? ['mirror'] : ['mirror', 'swap']),
  // Without notes there is nothing to point at, so the feedback names the line to look at instead.
  objectionTo: () => null,
  suppositionSentences: 1,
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
