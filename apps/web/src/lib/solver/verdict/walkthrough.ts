import type { Stars } from '@puzzles/games';
import type { AnyPosition, Clue } from '@puzzles/hints/lazy';
import type { Move } from '@puzzles/play';

/** One step of the explained solution: why, and what it does to the board. */
interface WalkthroughStep {
  clue: Clue;
  move: Move;
}

/** What the page shows of a proper puzzle, besides its analysis. */
export interface Walkthrough {
  /** The player's position that the steps start from, or `null` if they start from the givens. */
  position: AnyPosition | null;
  /** Corrections come first. Where the techniques run out, a `stuck` step places a cell from the solution. */
  steps: WalkthroughStep[];
  stars: Stars | null;
  code: string;
  number: number;
}

/** The cells with a wrong entry, and those whose notes lack the true digit. */
export function cellsCorrected({ steps }: Walkthrough): { wrong: number[]; lostNotes: number[] } {
  const cellsOf = (kind: Clue['kind']): number[] =>
    steps.flatMap(({ clue }) => (clue.kind === kind ? clue.focus : []));
  return { wrong: cellsOf('mistake'), lostNotes: cellsOf('lost-note') };
}
