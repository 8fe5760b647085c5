import type { GameName } from '@puzzles/grid';
import type { AnyPosition, Clue, Technique } from '@puzzles/hints/lazy';
import type { AnyPuzzle, Deal, DealOptions } from '@puzzles/play';

interface Maker {
  generate(options: DealOptions): Deal;
  daily(date: string): Deal;
}

// Each part loads when first needed, so that a first puzzle waits for one generator only.
const MAKERS: Record<GameName, () => Promise<Maker>> = {
  takuzu: () => import('./make-takuzu'),
  suguru: () => import('./make-suguru'),
};

/** The work that is too heavy, or too much code, for a page's main thread. */
export const work = {
  generate: async (game: GameName, options: DealOptions): Promise<Deal> =>
    (await MAKERS[game]()).generate(options),
  daily: async (game: GameName, date: string): Promise<Deal> => (await MAKERS[game]()).daily(date),
  prove: async (puzzle: AnyPuzzle): Promise<Deal> => (await import('./reason')).prove(puzzle),
  clue: async (puzzle: AnyPuzzle, position: AnyPosition): Promise<Clue> =>
    (await import('./reason')).findClue(puzzle, position),
  techniques: async (puzzle: AnyPuzzle): Promise<Technique[]> =>
    (await import('./reason')).techniquesOf(puzzle),
};

export type Work = typeof work;
