import { clueMarks, type Mark, type Marks } from '@puzzles/board/unstable';
import type { Analysis, Puzzle } from '@puzzles/games';
import { applyMoves, boardOf, type Board } from '@puzzles/play';
import type { SolvedPuzzle } from './solver-state.svelte';

/** What the board shows. */
export interface View {
  board: Board;
  marks?: Marks;
}

function marking(cells: readonly number[], mark: Mark): [number, Mark][] {
  return cells.map((cell) => [cell, mark]);
}

export function draftView({ givens }: Puzzle, stroke: readonly number[] | null): View {
  return { board: boardOf({ grid: givens }), marks: new Map(marking(stroke ?? [], { role: 'area' })) };
}

/** Of several solutions, the one at `shown` appears, and only in the cells where the two differ. */
export function analysisView(draft: Puzzle, { reason, cells, repairs }: Analysis, shown: number): View {
  const board = boardOf({ grid: reason && 'grid' in reason ? reason.grid : draft.givens });
  if (reason?.kind === 'region-too-large') return { board, marks: new Map(marking(cells, { role: 'area' })) };
  if (reason?.kind === 'two-solutions') {
    const solution = reason.solutions[shown];
    const mark = (cell: number): Mark => ({ role: 'focus', ghost: { value: Number(solution[cell]) } });
    return { board, marks: new Map(cells.map((cell) => [cell, mark(cell)])) };
  }
  const repairable = repairs.flatMap((repair) => repair.cells);
  const marks = new Map(marking(repairable, { role: 'focus' }));
  for (const cell of cells) marks.set(cell, { ...marks.get(cell), deadEnd: true });
  return { board, marks };
}

/** A step is drawn on the position before it, as a hint is. */
export function stepView(puzzle: Puzzle, { steps, solution }: SolvedPuzzle, step: number): View {
  if (step > steps.length) return { board: boardOf({ grid: solution }) };
  const start = boardOf({ grid: puzzle.givens });
  if (step === 0) return { board: start };
  const board = applyMoves(
    start,
    steps.slice(0, step - 1).map(({ move }) => move),
  );
  return { board, marks: clueMarks(puzzle, board.grid, steps[step - 1].clue) };
}
