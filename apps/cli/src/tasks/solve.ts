import type { Locale } from '@puzzles/grid';
import { walkthrough, type Hint } from '@puzzles/hints';
import { CORES, type Puzzle } from '../games';
import { drawBoard, type Look } from '../output/board';
import type { Outcome } from './outcome';
import { judge } from './verdict';

/** Solve each puzzle. */
export interface SolveTask extends Look {
  name: 'solve';
  json: boolean;
  /** The language to explain every step in, if any. */
  explain: Locale | null;
  terminal: boolean;
}

function listSteps(hints: readonly Hint[]): string {
  const digits = String(hints.length).length;
  return hints
    .map(({ title, text }, index) => `${String(index + 1).padStart(digits)}. [${title}] ${text}`)
    .join('\n');
}

/** Solves one puzzle. Where there is not exactly one solution, none is shown as if it were the answer. */
export function solveOne(puzzle: Puzzle, task: SolveTask): Outcome {
  const { json, explain, terminal, symbols } = task;
  const core = CORES[puzzle.game];
  const { solution, fault } = judge(puzzle);
  const steps = solution && explain ? walkthrough(puzzle, { locale: explain, symbols }) : undefined;
  if (json) return { text: JSON.stringify({ puzzle, solution, level: core.grade(puzzle), steps }), fault };
  if (solution === null) return { fault };
  if (!steps && !terminal && !symbols) {
    return { text: core.format({ ...puzzle, givens: solution } as Puzzle, 'text') };
  }
  const lead = steps ? [drawBoard(puzzle, puzzle.givens, task), listSteps(steps)] : [];
  return { text: [...lead, drawBoard(puzzle, solution, task)].filter(Boolean).join('\n\n') };
}
