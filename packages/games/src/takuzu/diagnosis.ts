import { cellsOfLine } from '@puzzles/grid/internal';
import { checkPuzzle, countSolutions, type Grid, type Line, type Puzzle } from '@puzzles/takuzu-core';
import type { Diagnosis } from '../analysis/types';

function linesOf({ width, height }: Puzzle): Line[] {
  return [
    ...Array.from({ length: height }, (_, index): Line => ({ direction: 'row', index })),
    ...Array.from({ length: width }, (_, index): Line => ({ direction: 'column', index })),
  ];
}

/** A board of this line above an empty one has a solution just when the line can be finished. */
function canBeFinished(line: Grid): boolean {
  const givens = [...line, ...line.map(() => null)];
  const board: Puzzle = { game: 'takuzu', width: line.length, height: 2, givens, distinctLines: false };
  return countSolutions(board, { limit: 1 }).count > 0;
}

/** What can be wrong with a Takuzu. */
export const takuzuDiagnosis: Diagnosis<'takuzu'> = {
  findMalformation(puzzle) {
    checkPuzzle(puzzle);
    return null;
  },
  findDeadEnd(puzzle, { grid, steps }) {
    for (const line of linesOf(puzzle)) {
      const cells = cellsOfLine(puzzle, line);
      if (canBeFinished(cells.map((cell) => grid[cell]))) continue;
      return { reason: { kind: 'no-completion', line, grid, deduced: steps.length > 0 }, cells };
    }
    return null;
  },
  valuesAt: () => [0, 1],
  underOtherRules: (puzzle) => [{ ...puzzle, distinctLines: !puzzle.distinctLines }],
  withCellMoved: () => [],
  repairBudget: 60_000_000,
  oddness: () => 0,
};
