import { cellsBeside, cellsByRegion, MAX_REGION_SIZE } from '@puzzles/grid/internal';
import { regionAround, regionSizeByCell, regionsOfLabels } from '@puzzles/grid/internal';
import { candidates, type Puzzle, type Solved } from '@puzzles/suguru-core';
import type { GameAnalyser, LocatedReason } from '../analysis/types';
import { checkSuguruDraft } from '../edit';

/** Nearly all published Suguru have regions of up to this many cells. */
const USUAL_REGION_SIZE = 5;
/** The label of the moved cell's region, since no other has this number. */
const NEW_REGION = -1;

const digitsUpTo = (size: number): number[] => Array.from({ length: size }, (_, index) => index + 1);

function findMalformation(puzzle: Puzzle): LocatedReason<'suguru'> | null {
  checkSuguruDraft(puzzle);
  const sizes = regionSizeByCell(puzzle.regions);
  const cells = [...sizes.keys()].filter((cell) => sizes[cell] > MAX_REGION_SIZE);
  if (cells.length > 0) return { reason: { kind: 'region-too-large', size: sizes[cells[0]] }, cells };
  for (const [cell, digit] of puzzle.givens.entries()) {
    if (digit !== null && digit > sizes[cell])
      return { reason: { kind: 'digit-too-high', digit }, cells: [cell] };
  }
  return null;
}

function findDeadEnd(puzzle: Puzzle, { grid, steps }: Solved): LocatedReason<'suguru'> | null {
  const reached = { grid, deduced: steps.length > 0 };
  const left = candidates(puzzle, grid);
  for (const { cell, value } of steps.flatMap(({ eliminate }) => eliminate)) {
    left[cell] = left[cell].filter((digit) => digit !== value);
  }
  const stuck = grid.findIndex((value, cell) => value === null && left[cell].length === 0);
  if (stuck >= 0) return { reason: { kind: 'no-candidate', ...reached }, cells: [stuck] };
  for (const cells of cellsByRegion(puzzle.regions)) {
    const placeable = cells.flatMap((cell) => grid[cell] ?? left[cell]);
    const digit = digitsUpTo(cells.length).find((wanted) => !placeable.includes(wanted));
    if (digit) return { reason: { kind: 'no-place', digit, ...reached }, cells };
  }
  return null;
}

/** Every way to pick some of the items, from none to all. */
function subsetsOf(items: readonly number[]): number[][] {
  return items.reduce<number[][]>(
    (subsets, item) => [...subsets, ...subsets.map((some) => [...some, item])],
    [[]],
  );
}

/**
 * The cell joins one region beside it, or none, or several. Each undoes one wrong region letter: joining none
 * brings back a one-cell region, and joining several mends a region that the wrong letter had cut in pieces.
 */
function withCellMoved(puzzle: Puzzle, cell: number): Puzzle[] {
  const { width, regions } = puzzle;
  const beside = new Set(cellsBeside(puzzle, cell).map((other) => regions[other]));
  beside.delete(regions[cell]);
  return subsetsOf([...beside]).flatMap((joined) => {
    const labels = regions.map((region, other) =>
      other === cell || joined.includes(region) ? NEW_REGION : region,
    );
    if (labels.filter((label) => label === NEW_REGION).length > MAX_REGION_SIZE) return [];
    const moved = regionsOfLabels(width, labels);
    // A move that cuts the cell's old region in two would be more than one change.
    return new Set(moved).size === new Set(labels).size ? [{ ...puzzle, regions: moved }] : [];
  });
}

/** What can be wrong with a Suguru. */
export const suguruAnalyser: GameAnalyser<'suguru'> = {
  findMalformation,
  findDeadEnd,
  valuesAt: (puzzle, cell) => digitsUpTo(regionAround(puzzle, cell).length),
  underOtherRules: () => [],
  layoutChangesAt: (puzzle, cell) =>
    withCellMoved(puzzle, cell).map((moved) => ({ change: 'region', cells: [cell], puzzle: moved })),
  repairBudget: 200_000_000,
  layoutPenalty({ regions }) {
    const sizes = cellsByRegion(regions).map((cells) => cells.length);
    const oversized = sizes.filter((size) => size > USUAL_REGION_SIZE).length;
    // The score is capped, because many large regions suggest that the publisher allows them.
    return Math.min(oversized, 2);
  },
};
