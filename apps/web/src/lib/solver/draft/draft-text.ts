// What the page says about a draft: how to go on entering it, and its unusual rules.
import type { Symbols } from '@puzzles/grid';
import type { DraftInput } from '../games/game-module';
import type { SolverMessages } from '../messages';
import type { Editor } from './editor.svelte';

/** A board with a longer side may no longer fit a phone once the Signs tool has enlarged its cells. */
const LARGEST_FITTING = 8;

/** How to go on entering the draft. `madeLevel` names the level of its givens, if they have just been made. */
export function draftHelp(
  { draft, makingGivens, enteringSigns, typedSign }: Editor,
  words: SolverMessages,
  { madeLevel, hasTouch }: { madeLevel: string | null; hasTouch: boolean },
): string {
  if (makingGivens) return madeLevel ? words.givens.made(madeLevel) : words.givens.help;
  if (!enteringSigns) return words.help[draft.game].pointer;
  if (typedSign !== null) return words.signs.whichSide(typedSign ? '=' : '×');
  const mayPan = hasTouch && Math.max(draft.width, draft.height) > LARGEST_FITTING;
  return mayPan ? `${words.signs.pointer} ${words.signs.pans}` : words.signs.pointer;
}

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
    ...(signs.length > 0 ? [distinctLines?.on ? words.distinctLines : words.signs.repeatedLines] : []),
    ...(extraDisc?.on ? [words.extraDisc[symbols]] : []),
  ]
    .map((rule) => `${rule}.`)
    .join(' ');
}
