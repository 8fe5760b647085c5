import { cellName } from '@puzzles/grid';
import { settleCount } from '@puzzles/grid/internal';
import { CORES, type Grid, type Puzzle } from '../games';
import { NOT_UNIQUE } from '../status';
import type { Fault } from './outcome';

/** How many solutions a puzzle has. */
export interface Verdict {
  count: number;
  /** Whether the search ran out of work, so that there may be more. */
  gaveUp: boolean;
  /** The solution, if there is exactly one. */
  solution: Grid | null;
  /** What is wrong, if there is not. */
  fault?: Fault;
}

const MOST_NAMED = 8;

function nameCells(cells: readonly number[], { width }: Puzzle): string {
  const names = cells.slice(0, MOST_NAMED).map((cell) => cellName(cell, width));
  return names.join(', ') + (cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : '');
}

function describe(puzzle: Puzzle, [first, second]: readonly Grid[], gaveUp: boolean): string {
  if (second) {
    const differing = first.flatMap((value, cell) => (value === second[cell] ? [] : [cell]));
    return `This puzzle has several solutions; two of them differ at ${nameCells(differing, puzzle)}.`;
  }
  if (gaveUp) return 'The search gave up before it could tell whether this puzzle has exactly one solution.';
  const [conflict] = CORES[puzzle.game].conflicts(puzzle, puzzle.givens);
  return `This puzzle has no solution${conflict ? `: its givens break a rule at ${nameCells(conflict.cells, puzzle)}` : ''}.`;
}

/** Publishers differ on whether lines may repeat, and a grid does not say. */
function underOtherRule(puzzle: Puzzle, count: number): string {
  // Letting lines repeat can only add solutions, and forbidding it can only take some away.
  if (puzzle.game !== 'takuzu' || puzzle.distinctLines !== (count === 0)) return '';
  const other = CORES.takuzu.countSolutions({ ...puzzle, distinctLines: !puzzle.distinctLines });
  if (other.count !== 1 || other.gaveUp) return '';
  return puzzle.distinctLines
    ? ' It has exactly one if lines may repeat: add --repeat-lines.'
    : ' It has exactly one if all lines must differ, but was read with lines that may repeat.';
}

/** Counts a puzzle's solutions up to `limit`, which is at least 2. */
export function judge(puzzle: Puzzle, limit = 2): Verdict {
  const core = CORES[puzzle.game];
  const searched = core.countSolutions(puzzle, { limit });
  const { count, gaveUp, solutions } = settleCount(searched, () => core.solve(puzzle));
  if (count === 1 && !gaveUp) return { count, gaveUp, solution: solutions[0] };
  const message = describe(puzzle, solutions, gaveUp) + underOtherRule(puzzle, count);
  return { count, gaveUp, solution: null, fault: { status: NOT_UNIQUE, message } };
}
