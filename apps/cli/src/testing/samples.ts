import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

export const TAKUZU = takuzu.generate({ size: 6, level: 'medium', seed: 1 });
export const SUGURU = suguru.generate({ size: 5, level: 'hard', seed: 1 });
export const CODES = [takuzu.encode(TAKUZU.puzzle), suguru.encode(SUGURU.puzzle)];

export const SEVERAL = '..\n..\n';
export const NONE = '11\n..\n';
/** Its one solution has two equal rows. */
export const REPEATING = '1010\n0101\n1010\n010.\n';
