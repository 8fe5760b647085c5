// How hard a pack is: one level or number of stars, or a rise from one to another.
import { LEVELS, STARS, type Level, type Stars } from '@puzzles/grid';

/** A level, or a number of stars. */
export type Difficulty = Level | Stars;

/** Every difficulty that the form offers. */
export const DIFFICULTIES: readonly Difficulty[] = [...LEVELS, ...STARS];

/** Where a pack that starts at `first` can end: a higher level, or more stars. */
export function harderThan(first: Difficulty): Difficulty[] {
  const scale: readonly Difficulty[] = typeof first === 'number' ? STARS : LEVELS;
  return scale.slice(scale.indexOf(first) + 1);
}

/** The options of `risingSeries`. A pack that does not rise ends where it starts. */
export function difficultyOptions(
  first: Difficulty,
  last: Difficulty | null,
): { level: Level; toLevel: Level } | { stars: Stars; toStars: Stars } {
  return typeof first === 'number'
    ? { stars: first, toStars: typeof last === 'number' ? last : first }
    : { level: first, toLevel: typeof last === 'string' ? last : first };
}

/** For a file's name, such as `easy-hard` or `5-star`. */
export function difficultyName(first: Difficulty, last: Difficulty | null): string {
  return [first, last, typeof first === 'number' && 'star'].filter(Boolean).join('-');
}
