import type { Grid, Puzzle } from '@puzzles/games';
import type { Clue, Placement } from '@puzzles/hints/lazy';
import { puzzleUiFor } from '../per-game';

/** What a hint draws on one cell. */
export interface Mark {
  /** Where to look, what the reasoning uses, what changes, or what is wrong. Each has its own shape. */
  role?: 'area' | 'evidence' | 'focus' | 'wrong';
  /** A value that the hint shows but has not entered. In a what-if, `order` counts the steps from 0, the supposition. */
  ghost?: { value: number; order?: number };
  /** Whether a what-if runs into a contradiction here. */
  deadEnd?: boolean;
  /** Shown in place of notes where the player has none. */
  candidates?: readonly number[];
  /** The candidates that the hint rules out, or that go along the chain of a deep what-if. */
  struck?: readonly number[];
  /** The candidates that the hint puts back among the player's notes. */
  restored?: readonly number[];
}

/** What a hint draws on the board, by cell. */
export type Marks = ReadonlyMap<number, Mark>;

/** The first stage of a hint: where to look, and nothing of the answer. */
export function nudgeMarks({ area }: Clue): Marks {
  return new Map(area.map((cell) => [cell, { role: 'area' }]));
}

/**
 * The candidates that go along a deep what-if's chain. Those that its entries take are among them, or a cell with
 * no digit left would still show some. The conclusion's own cell is left as it is.
 */
function strikesAlong(
  puzzle: Puzzle,
  { suppose, chain, chainStrikes, focus }: Clue,
  marks: Marks,
): Placement[] {
  if (!suppose || !chainStrikes?.length) return [];
  const taken = [suppose, ...chain].flatMap(({ cell: entered, value }) =>
    [...puzzleUiFor(puzzle).shades(entered).keys()]
      .filter((cell) => !focus.includes(cell) && marks.get(cell)?.candidates?.includes(value))
      .map((cell) => ({ cell, value })),
  );
  return [...chainStrikes, ...taken];
}

/** A whole hint. A what-if shows only the first `links` steps of its chain, and its strikes and dead end once all are shown. */
export function clueMarks(puzzle: Puzzle, grid: Grid, clue: Clue, links = clue.chain.length): Marks {
  const marks = new Map<number, Mark>(nudgeMarks(clue));
  const mark = (cell: number, more: Mark): void => void marks.set(cell, { ...marks.get(cell), ...more });
  if (clue.suppose) marks.clear();
  for (const cell of clue.evidence) mark(cell, { role: 'evidence' });
  for (const cell of clue.focus) mark(cell, { role: clue.kind === 'mistake' ? 'wrong' : 'focus' });
  for (const [cell, candidates] of puzzleUiFor(puzzle).candidatesFor(grid, clue)) mark(cell, { candidates });
  const isWhole = links >= clue.chain.length;
  for (const { cell, value } of [...clue.eliminate, ...(isWhole ? strikesAlong(puzzle, clue, marks) : [])])
    mark(cell, { struck: [...(marks.get(cell)?.struck ?? []), value] });
  for (const { cell, value } of clue.restore)
    mark(cell, { restored: [...(marks.get(cell)?.restored ?? []), value] });
  if (clue.suppose) {
    [clue.suppose, ...clue.chain.slice(0, links)].forEach(({ cell, value }, order) =>
      mark(cell, { ghost: { value, order } }),
    );
    if (isWhole) for (const cell of clue.deadEnd) mark(cell, { deadEnd: true });
  } else {
    for (const { cell, value } of clue.place) mark(cell, { ghost: { value } });
  }
  return marks;
}
