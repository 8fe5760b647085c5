import type { Position, Puzzle, Stars } from '@puzzles/games';
import { daily } from '@puzzles/games/lazy';
import type { Clue, Technique } from '@puzzles/hints/lazy';
import { defaultDealer } from '@puzzles/play';

/** What the board's worker does. Each part loads when first needed, so a first puzzle waits for one generator only. */
export const work = {
  generate: defaultDealer.generate,
  daily,
  prove: defaultDealer.prove,
  clue: async (puzzle: Puzzle, position: Position, near?: number): Promise<Clue> =>
    (await import('./reasoning')).findClue(puzzle, position, { near }),
  techniques: async (puzzle: Puzzle): Promise<Technique[]> =>
    (await import('./reasoning')).techniquesUsedBy(puzzle),
  stars: async (puzzle: Puzzle): Promise<Stars | null> => (await import('./reasoning')).starsOf(puzzle),
};

/** The type of `work`, for the page's side. */
export type Work = typeof work;
