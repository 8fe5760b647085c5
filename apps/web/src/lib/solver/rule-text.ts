import type { Symbols } from '@puzzles/grid';
import type { DraftInput } from './games/game-module';
import type { SolverMessages } from './messages';

/**
 * The rules that a draft may have got without anyone choosing them, from a first sign, a text or a repair. It is
 * empty for a plain puzzle.
 */
export function ruleText(
  { signs, distinctLines, extraDisc }: DraftInput,
  words: SolverMessages,
  symbols: Symbols,
): string {
  return [
    ...(signs.length > 0 ? [distinctLines?.on ? words.distinctLines : words.repeatedLines] : []),
    ...(extraDisc?.on ? [words.extraDisc[symbols]] : []),
  ].join(' · ');
}
