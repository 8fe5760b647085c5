import type { Editor } from './editor.svelte';
import type { SolverMessages } from './messages';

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
