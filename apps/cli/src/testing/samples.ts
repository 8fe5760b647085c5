import { encode, generate } from '@puzzles/games';

export const TAKUZU = generate({ game: 'takuzu', size: 6, level: 'medium', seed: 1 });
export const SUGURU = generate({ game: 'suguru', size: 5, level: 'hard', seed: 1 });
export const CODES = [encode(TAKUZU.puzzle), encode(SUGURU.puzzle)];

export const BEYOND_EXPERT = 'T18kduRFuVhBH5D0InRtyG';
export const SEVERAL = '..\n..\n';
export const NONE = '11\n..\n';
/** Its one solution has two equal rows. */
export const REPEATING = '1010\n0101\n1010\n010.\n';
