import { cellsOfLine } from '@puzzles/grid/internal';
import { checkPuzzle, type Grid, type Line, type Puzzle } from '@puzzles/takuzu-core';
import type { GameAnalyser } from '../analysis/types';

function linesOf({ width, height }: Puzzle): Line[] {
  return [
    ...Array.from({ length: height }, (_, index): Line => ({ direction: 'row', index })),
    ...Array.from({ length: width }, (_, index): Line => ({ direction: 'column', index })),
  ];
}

/** Whether the empty cells can be filled with no three alike together and no kind over its share. */
function canBeFinished(line: Grid): boolean {
  // A filled line is runs of one or two alike, in alternating kinds. For each place and kind, this holds the
  // disc counts (as bits) that the cells before that place can have if a run of that kind begins there.
  const counts = [[1, 1], ...line.map(() => [0, 0])];
  for (let start = 0; start < line.length; start++) {
    for (const kind of [0, 1]) {
      for (
        let run = 1;
        run <= 2 && (line[start + run - 1] ?? kind) === kind && start + run <= line.length;
        run++
      ) {
        counts[start + run][1 - kind] |= counts[start][kind] << (kind * run);
      }
    }
  }
  const [beforeRing, beforeDisc] = counts[line.length];
  const legal = (1 << Math.floor(line.length / 2)) | (1 << Math.ceil(line.length / 2));
  return ((beforeRing | beforeDisc) & legal) !== 0;
}

/** What can be wrong with a Takuzu. */
export const takuzuAnalyser: GameAnalyser<'takuzu'> = {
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
  layoutPenalty: () => 0,
};
