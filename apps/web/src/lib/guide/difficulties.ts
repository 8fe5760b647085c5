import { LEVELS, type GameName, type Level } from '@puzzles/grid';
import { deepTechniquesOf, techniquesOf, type DeepTechnique } from '@puzzles/practice';

/** What a player can choose: a level, or Master beyond them. */
export type Difficulty = Level | 'master';

export const DIFFICULTIES: readonly Difficulty[] = [...LEVELS, 'master'];

/** Every technique that is taught, simplest first, with the easiest choice that needs it. */
export function taughtTechniques(game: GameName): { id: DeepTechnique; level: Difficulty }[] {
  const levels = new Map<DeepTechnique, Level>(techniquesOf(game).map(({ id, level }) => [id, level]));
  return deepTechniquesOf(game).map((id) => ({ id, level: levels.get(id) ?? 'master' }));
}
