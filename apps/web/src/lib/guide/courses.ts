// The order in which the guides and the lessons teach the techniques.
import type { GameName, Level } from '@puzzles/grid';
import { practiceTechniques, type PracticeTechnique } from '@puzzles/practice';
import { techniquesOf } from '@puzzles/games';
import type { Difficulty } from './difficulties';

/** A technique, with the easiest choice that needs it. */
export interface TaughtTechnique {
  id: PracticeTechnique;
  level: Difficulty;
}

const NEED_SIGNS: readonly PracticeTechnique[] = ['sign', 'equal-pair'];

/** A game's techniques, simplest first. Those that need signs are a course apart, since most puzzles have none. */
export function coursesOf(game: GameName): Record<'plain' | 'signs', TaughtTechnique[]> {
  const levels = new Map<PracticeTechnique, Level>(techniquesOf(game).map(({ id, level }) => [id, level]));
  const all = practiceTechniques(game).map((id): TaughtTechnique => ({
    id,
    level: levels.get(id) ?? 'master',
  }));
  return {
    plain: all.filter(({ id }) => !NEED_SIGNS.includes(id)),
    signs: all.filter(({ id }) => NEED_SIGNS.includes(id)),
  };
}

/** The technique that follows another in its course, or `null` after the last. */
export function techniqueAfter(game: GameName, technique: PracticeTechnique): PracticeTechnique | null {
  const course = coursesOf(game)[NEED_SIGNS.includes(technique) ? 'signs' : 'plain'].map(({ id }) => id);
  return course.at(course.indexOf(technique) + 1) ?? null;
}
