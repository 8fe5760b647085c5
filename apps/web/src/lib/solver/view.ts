import { clueMarks, type Mark, type Marks } from '@puzzles/board/unstable';
import { applyMoves, boardOf, type Board } from '@puzzles/play';
import type { Draft } from './draft';
import type { Solved } from './inquiry.svelte';
import type { Flaw } from './verdict';

/** What the board shows. */
export interface View {
  board: Board;
  marks?: Marks;
}

function marking(cells: readonly number[], mark: Mark): [number, Mark][] {
  return cells.map((cell) => [cell, mark]);
}

export function draftView({ givens }: Draft, stroke: readonly number[] | null): View {
  return { board: boardOf({ grid: givens }), marks: new Map(marking(stroke ?? [], { role: 'area' })) };
}

/** Of several solutions, the one at `shown` appears, and only in the cells where the two differ. */
export function flawView(draft: Draft, flaw: Flaw, shown: number): View {
  const board = boardOf({ grid: draft.givens });
  if (flaw.kind === 'undecided') return { board };
  if (flaw.kind === 'unfinished') return { board, marks: new Map(marking(flaw.cells, { role: 'area' })) };
  if (flaw.kind === 'several') {
    const solution = flaw.solutions[shown];
    const mark = (cell: number): Mark => ({ role: 'focus', ghost: { value: Number(solution[cell]) } });
    return { board, marks: new Map(flaw.cells.map((cell) => [cell, mark(cell)])) };
  }
  const marks = new Map(marking(flaw.suspects, { role: 'focus' }));
  for (const cell of flaw.breach?.cells ?? []) marks.set(cell, { ...marks.get(cell), deadEnd: true });
  return { board: flaw.breach ? boardOf(flaw.breach) : board, marks };
}

/** A step is drawn on the position before it, as a hint is. */
export function stepView(puzzle: Draft, { strides, solution }: Solved, step: number): View {
  if (step > strides.length) return { board: boardOf({ grid: solution }) };
  const start = boardOf({ grid: puzzle.givens });
  if (step === 0) return { board: start };
  const board = applyMoves(
    start,
    strides.slice(0, step - 1).map(({ move }) => move),
  );
  return { board, marks: clueMarks(puzzle, board.grid, strides[step - 1].clue) };
}
