// Loaded on demand, since a game needs the solvers only for its first hint or after it is won.
import { rate, techniquesOf, type Puzzle, type Stars } from '@puzzles/games';
import { findClues, type Technique } from '@puzzles/hints/lazy';

export { findClue } from '@puzzles/hints/lazy';

/** The techniques that the hints use from the givens to the solution, simplest first. */
export function techniquesUsedBy(puzzle: Puzzle): Technique[] {
  const used = new Set(findClues(puzzle).map(({ technique }) => technique));
  const all: Technique[] = [...techniquesOf(puzzle.game).map(({ id }) => id), 'deep-what-if'];
  return all.filter((id) => used.has(id));
}

/** The stars of a puzzle, or `null` unless it has one solution. */
export function starsOf(puzzle: Puzzle): Stars | null {
  return rate(puzzle)?.stars ?? null;
}
