import { encode, generate } from '@puzzles/games';

export const TAKUZU = generate({ game: 'takuzu', size: 6, level: 'medium', seed: 1 });
export const SUGURU = generate({ game: 'suguru', size: 5, level: 'hard', seed: 1 });
export const CODES = [encode(TAKUZU.puzzle), encode(SUGURU.puzzle)];

export const BEYOND_EXPERT = 'T18kduRFuVhBH5D0InRtyG';
export const SEVERAL = '..\n..\n';
export const NONE = '11\n..\n';
/** Its one solution has two equal rows. */
export const REPEATING = '1010\n0101\n1010\n010.\n';
/** Its one solution, with rows 1100, 0011, 1100 and 0011, has equal lines. */
export const WITH_SIGNS = {
  game: 'takuzu',
  width: 4,
  height: 4,
  givens: [1, null, null, null, null, null, null, null, 1, null, null, null, null, null, null, null],
  distinctLines: false,
  signs: [
    { cells: [0, 1], same: true },
    { cells: [6, 10], same: false },
    { cells: [8, 9], same: true },
  ],
};
/** It has one solution with the extra disc, and several without. */
export const NEEDS_EXTRA_DISC = '0..\n.0.\n...\n';
