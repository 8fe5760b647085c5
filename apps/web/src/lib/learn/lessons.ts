import type { GameName, Level, Puzzle, Technique } from '@puzzles/games';

/** The name under which a finished first game is saved. Practice is saved under the technique's id. */
export const FIRST_GAME = 'first-game';

/** What the learn page lists for one game. */
export interface Syllabus {
  firstPuzzle: Puzzle;
  levels: { level: Level; techniques: { id: Technique; summary: string }[] }[];
}

interface LessonControls {
  /** Whether values are entered with a keypad, instead of by tapping the cell. */
  keypad: boolean;
  /** Whether errors show before Check. Suguru compares them with the solution, which would give it away. */
  errorsAtOnce: boolean;
}

/** How each game's board behaves in a lesson. */
export const CONTROLS: Readonly<Record<GameName, LessonControls>> = {
  takuzu: { keypad: false, errorsAtOnce: true },
  suguru: { keypad: true, errorsAtOnce: false },
};
