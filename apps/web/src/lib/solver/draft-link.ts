import type { Puzzle } from '@puzzles/games';
import { inputFor } from './games';

/** A draft as the fields of a link's fragment, which `readSolverLink` reads. */
export function writeDraft(draft: Puzzle): URLSearchParams {
  return new URLSearchParams({
    [draft.game]: `${draft.width}x${draft.height}`,
    givens: draft.givens.map((given) => given ?? '-').join(''),
    ...inputFor(draft).linkFields(),
  });
}
