import { cellName } from '@puzzles/grid';
import { cellsBeside } from '@puzzles/grid/internal';
import type { AnalysisStatements } from '../game-modules';
import { nameCells } from '../names';

const CONFLICTS = { touching: 'digitsTouch', region: 'digitRepeats' } as const;

/** Words what is wrong with a Suguru. */
export const suguruStatements: AnalysisStatements<'suguru'> = {
  conflict: (puzzle, { rule, cells }) => [CONFLICTS[rule], nameCells(puzzle, cells)],
  repair(before, { change, cells: [cell], puzzle }) {
    const { width, givens, regions } = puzzle;
    const name = cellName(cell, width);
    if (change === 'given') return ['repairDigit', name, Number(givens[cell])];
    // Naming the region by the cell next door shows the reader which border to take away.
    const beside = cellsBeside(puzzle, cell).filter((other) => regions[other] === regions[cell]);
    const neighbours = beside
      .filter(
        (other, index) =>
          beside.findIndex((each) => before.regions[each] === before.regions[other]) === index,
      )
      .map((other) => cellName(other, width));
    if (neighbours.length === 0) return ['repairSeparate', name];
    return neighbours.length === 1 ? ['repairMove', name, neighbours[0]] : ['repairJoin', name, neighbours];
  },
  compare: () => ['compareGivensAndBorders'],
};
