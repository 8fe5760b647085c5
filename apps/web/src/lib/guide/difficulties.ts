import { LEVELS, type Level } from '@puzzles/grid';

/** What a player can choose: a level, or Master beyond them. */
export type Difficulty = Level | 'master';

export const DIFFICULTIES: readonly Difficulty[] = [...LEVELS, 'master'];
