import { clueMarks, withSignMarks, type Mark, type Marks, type Reading } from '@puzzles/board/unstable';
import type { Analysis, Puzzle } from '@puzzles/games';
import { applyMoves, boardOf, type Board } from '@puzzles/play';
import type { GivensRefusal } from './givens/make-givens';
import type { SolvedPuzzle } from './solver-state.svelte';
import { cellsCorrected } from './verdict/walkthrough';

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

/** The regions that are the reason why no givens were made are marked. */
export function refusalView({ givens }: Puzzle, refusal: GivensRefusal): View {
  const cells = refusal.kind === 'unfillable' || refusal.kind === 'too-large' ? refusal.regions.flat() : [];
  const mark: Mark = refusal.kind === 'unfillable' ? { deadEnd: true } : { role: 'area' };
  return { board: boardOf({ grid: givens }), marks: new Map(marking(cells, mark)) };
}

/** The sign that is broken, or those that leave a line no way to finish. */
function signsAtFault({ reason }: Analysis): { cells: readonly number[] }[] {
  if (reason?.kind === 'no-completion') return reason.signs ?? [];
  return reason?.kind === 'conflict' && reason.conflict.rule === 'sign' ? [reason.conflict] : [];
}

/**
 * The cells and signs to check against the original are marked, and so is a dead end. Of several solutions, the
 * one at `shown` appears, and only in the cells where the two differ.
 */
export function analysisView(draft: Puzzle, analysis: Analysis, shown: number): View {
  const { reason, cells, repairs, suspects } = analysis;
  const board = boardOf({ grid: reason && 'grid' in reason ? reason.grid : draft.givens });
  const toCheck = repairs.length > 0 ? repairs.flatMap((repair) => repair.cells) : suspects;
  const marks = new Map(marking(toCheck, { role: 'focus' }));
  // A dead end's mark hides any other, so the cells to check keep theirs while other cells still show the dead end.
  const others = cells.filter((cell) => !marks.has(cell));
  for (const cell of reason?.kind !== 'two-solutions' && others.length > 0 ? others : cells) {
    let mark: Mark = { deadEnd: true };
    if (reason?.kind === 'region-too-large') mark = { role: 'area' };
    if (reason?.kind === 'two-solutions')
      mark = { role: 'area', ghost: { value: Number(reason.solutions[shown][cell]) } };
    marks.set(cell, { ...mark, ...marks.get(cell) });
  }
  const lit = withSignMarks(
    marks,
    repairs.filter(({ change }) => change === 'sign'),
    'evidence',
  );
  return { board, marks: withSignMarks(lit, signsAtFault(analysis), 'wrong') };
}

/** A step is drawn on the position before it, as a hint is. The start marks what the player has to correct. */
export function stepView(puzzle: Puzzle, solved: SolvedPuzzle, step: number, reading?: Reading | null): View {
  const { steps, solution, position } = solved;
  if (step > steps.length) return { board: boardOf({ grid: solution }) };
  const start = boardOf(position ?? { grid: puzzle.givens });
  if (step === 0) {
    const { wrong, lostNotes } = cellsCorrected(solved);
    const marks = [...marking(wrong, { role: 'wrong' }), ...marking(lostNotes, { role: 'focus' })];
    return { board: start, marks: new Map(marks) };
  }
  const board = applyMoves(
    start,
    steps.slice(0, step - 1).map(({ move }) => move),
  );
  return { board, marks: clueMarks(puzzle, board.grid, steps[step - 1].clue, reading) };
}
