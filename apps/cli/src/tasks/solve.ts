import type { Locale } from '@puzzles/grid';
import { walkthrough, type Hint } from '@puzzles/hints';
import { CORES, type Puzzle } from '../games';
import { drawBoard } from '../output/board';
import type { Outcome } from './outcome';
import { judge } from './verdict';

/** Solve each puzzle. */
export interface SolveTask {
  name: 'solve';
  json: boolean;
  /** The language to explain every step in, if any. */
  explain: Locale | null;
  terminal: boolean;
  colour: boolean;
}

function listSteps(hints: readonly Hint[]): string {
  const digits = String(hints.length).length;
  return hints
    .map(({ title, text }, index) => `${String(index + 1).padStart(digits)}. [${title}] ${text}`)
    .join('\n');
}

/** Solves one puzzle. Where there is not exactly one solution, none is shown as if it were the answer. */
export function solveOne(puzzle: Puzzle, { json, explain, terminal, colour }: SolveTask): Outcome {
  const core = CORES[puzzle.game];
  const { solution, fault } = judge(puzzle);
  const steps = solution && explain ? walkthrough(puzzle, { locale: explain }) : undefined;
  if (json) return { text: JSON.stringify({ puzzle, solution, level: core.grade(puzzle), steps }), fault };
  if (solution === null) return { fault };
  if (!steps && !terminal) return { text: core.format({ ...puzzle, givens: solution } as Puzzle, 'text') };
  const lead = steps ? [drawBoard(puzzle, puzzle.givens, colour), listSteps(steps)] : [];
  return { text: [...lead, drawBoard(puzzle, solution, colour)].filter(Boolean).join('\n\n') };
}
