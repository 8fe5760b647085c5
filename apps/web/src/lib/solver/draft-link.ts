import type { Puzzle } from '@puzzles/games';
import { solverLinkFields } from '@puzzles/grid/internal';

/** A draft as the fields of a link's fragment, which `readSolverLink` reads. */
export function writeDraft(draft: Puzzle): URLSearchParams {
  return new URLSearchParams(solverLinkFields(draft));
}
