import type { Grid, Puzzle } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import type { Clue, Placement } from '@puzzles/hints/lazy';
import { puzzleUiFor } from '../per-game';
import type { Reading } from './reading';

/** Why a sign is marked: the reasoning uses it, or it is broken. */
export type SignRole = 'evidence' | 'wrong';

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
  /** The marked signs to the right of this cell and under it, by the cell on their other side. */
  signs?: Readonly<Record<number, SignRole>>;
}

/** What a hint draws on the board, by cell. */
export type Marks = ReadonlyMap<number, Mark>;

/** The same marks, with these signs marked too. */
export function withSignMarks(
  marks: Marks,
  signs: readonly { cells: readonly number[] }[],
  role: SignRole,
): Marks {
  const all = new Map(marks);
  for (const { cells } of signs) {
    const mark = all.get(cells[0]);
    all.set(cells[0], { ...mark, signs: { ...mark?.signs, [cells[1]]: role } });
  }
  return all;
}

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
  { suppose, chain, chainStrikes }: Clue,
  focus: number[],
  marks: Marks,
): Placement[] {
  if (!suppose || !chainStrikes) return [];
  const taken = [suppose, ...chain].flatMap(({ cell: entered, value }) =>
    [...puzzleUiFor(puzzle).shades(entered).keys()]
      .filter((cell) => !focus.includes(cell) && marks.get(cell)?.candidates?.includes(value))
      .map((cell) => ({ cell, value })),
  );
  return [...chainStrikes, ...taken];
}

/** A what-if as far as it has been read. Its evidence is what the present part names or strikes from. */
function readSoFar({ width }: Puzzle, clue: Clue, { parts, at, isLast }: Reading): Clue {
  const { text, chain, strikes } = parts[at];
  const words = text.split(/\W/);
  const struckNow = clue.chainStrikes?.slice(parts[at - 1]?.strikes, strikes) ?? [];
  return {
    ...clue,
    ...(!isLast && { focus: [], eliminate: [], restore: [], deadEnd: [] }),
    evidence: [...clue.evidence, ...clue.focus].filter(
      (cell) => words.includes(cellName(cell, width)) || struckNow.some((strike) => strike.cell === cell),
    ),
    chain: clue.chain.slice(0, chain),
    chainStrikes: clue.chainStrikes?.slice(0, strikes),
  };
}

/** A whole hint, or with `reading` as much of it as has been read. */
export function clueMarks(puzzle: Puzzle, grid: Grid, whole: Clue, reading?: Reading | null): Marks {
  const clue = reading ? readSoFar(puzzle, whole, reading) : whole;
  const marks = new Map<number, Mark>(nudgeMarks(clue));
  const mark = (cell: number, more: Mark): void => void marks.set(cell, { ...marks.get(cell), ...more });
  if (clue.suppose) marks.clear();
  for (const cell of clue.evidence) mark(cell, { role: 'evidence' });
  for (const cell of clue.focus) mark(cell, { role: clue.kind === 'mistake' ? 'wrong' : 'focus' });
  for (const [cell, candidates] of puzzleUiFor(puzzle).candidatesFor(grid, whole)) mark(cell, { candidates });
  const along = whole.chainStrikes?.length ? strikesAlong(puzzle, clue, whole.focus, marks) : [];
  for (const { cell, value } of [...clue.eliminate, ...along])
    mark(cell, { struck: [...(marks.get(cell)?.struck ?? []), value] });
  for (const { cell, value } of clue.restore)
    mark(cell, { restored: [...(marks.get(cell)?.restored ?? []), value] });
  if (clue.suppose) {
    [clue.suppose, ...clue.chain].forEach(({ cell, value }, order) =>
      mark(cell, { ghost: { value, order } }),
    );
    for (const cell of clue.deadEnd) mark(cell, { deadEnd: true });
  } else {
    for (const { cell, value } of clue.place) mark(cell, { ghost: { value } });
  }
  return withSignMarks(marks, clue.signs ?? [], clue.kind === 'mistake' ? 'wrong' : 'evidence');
}
