import type { Level } from '@puzzles/grid';
import type { Technique } from '@puzzles/hints/lazy';
import type { AnyPuzzle } from '@puzzles/play';

/** The name under which a finished first game is saved. Practice goes by the technique's id. */
export const FIRST_GAME = 'first-game';

/** What there is to learn about one game. */
export interface Syllabus {
  firstPuzzle: AnyPuzzle;
  levels: { level: Level; techniques: { id: Technique; summary: string }[] }[];
}
