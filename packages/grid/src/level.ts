/** How hard a puzzle is: the lowest level whose techniques, with those below it, finish the board. */
export type Level = 'easy' | 'medium' | 'hard' | 'expert';

/** Every level, easiest first. */
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert'];
