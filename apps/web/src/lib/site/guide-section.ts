import type { Sign } from '@puzzles/games';

const COUNTING_IN_A_LINE = ['last-of-kind', 'two-of-kind', 'line-analysis'];

/** The id of the guide's section on a step. The sections on counting in a line leave signs to the one on their patterns. */
export function guideSectionOf(technique: string, signs: readonly Sign[] = []): string {
  return signs.length > 0 && COUNTING_IN_A_LINE.includes(technique) ? 'sign-patterns' : technique;
}
