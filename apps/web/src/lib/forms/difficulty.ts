// How hard puzzles are: one level or number of stars, or a rise from one to another.
import { LEVEL_NAMES, type LevelName, type Messages } from '@puzzles/board/unstable';
import { STARS, type Level, type Stars } from '@puzzles/grid';
import type { FormMessages } from './messages';

/** A level, or a number of stars. */
export type Difficulty = LevelName | Stars;

/** Every difficulty that the forms offer. */
export const DIFFICULTIES: readonly Difficulty[] = [...LEVEL_NAMES, ...STARS];

/** Where a rise that starts at `first` can end: a higher level, or more stars. */
export function harderThan(first: Difficulty): Difficulty[] {
  const scale: readonly Difficulty[] = typeof first === 'number' ? STARS : LEVEL_NAMES;
  return scale.slice(scale.indexOf(first) + 1);
}

/** The end of a rise from `first`: `last` if it is harder, on the same scale. */
export function riseFrom(first: Difficulty, last: Difficulty | null): Difficulty | null {
  return harderThan(first).find((harder) => harder === last) ?? null;
}

/** The options of `risingSeries`. A pack that does not rise ends where it starts. */
export function difficultyOptions(
  first: Difficulty,
  last: Difficulty | null,
): { level: Level; toLevel: LevelName } | { stars: Stars; toStars: Stars } {
  if (first === 'master') return { stars: 7, toStars: 7 };
  return typeof first === 'number'
    ? { stars: first, toStars: typeof last === 'number' ? last : first }
    : { level: first, toLevel: typeof last === 'string' ? last : first };
}

/** What the forms call a difficulty. */
export function difficultyLabel(difficulty: Difficulty, messages: Messages, words: FormMessages): string {
  return typeof difficulty === 'number' ? words.stars(difficulty) : messages.levels[difficulty];
}

/** The options of a `Select`. */
export function labelledDifficulties(
  difficulties: readonly Difficulty[],
  messages: Messages,
  words: FormMessages,
): [Difficulty, string][] {
  return difficulties.map((each) => [each, difficultyLabel(each, messages, words)]);
}

/** For a file's name, such as `easy-hard` or `5-star`. */
export function difficultyName(first: Difficulty, last: Difficulty | null): string {
  return [first, last, typeof first === 'number' && 'star'].filter(Boolean).join('-');
}
