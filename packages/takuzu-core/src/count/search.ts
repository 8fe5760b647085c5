import type { Piece, Puzzle } from '../puzzle';
import { DISC, EITHER, RING, SearchState, type SearchLine } from './state';

/** High for a line that is nearly full or has met many dead ends; 0 for a full one. */
function priority({ weight, open }: SearchLine): number {
  return open === 0 ? 0 : weight / open;
}

/**
 * The cell to branch on, where a wrong try fails soonest: in the line of highest priority, the open cell
 * whose crossing line has the highest priority.
 */
export function cellToTry(state: SearchState): number {
  const higher = (a: SearchLine, b: SearchLine): SearchLine => (priority(b) > priority(a) ? b : a);
  const line = higher(state.rows.reduce(higher), state.columns.reduce(higher));
  const crossings = line.parallels === state.rows ? state.columns : state.rows;
  let best = -1;
  line.cells.forEach((cell, i) => {
    if (state.kinds[cell] !== EITHER) return;
    if (best < 0 || priority(crossings[i]) > priority(crossings[best])) best = i;
  });
  return line.cells[best];
}

/** Both kinds. The one that the cell's lines have fewer of comes first, which solves sparse boards sooner. */
export function kindsToTry(state: SearchState, cell: number): number[] {
  let surplus = 0;
  for (const { cells } of [state.rowOf(cell), state.columnOf(cell)]) {
    for (const other of cells)
      surplus += Number(state.kinds[other] === RING) - Number(state.kinds[other] === DISC);
  }
  return surplus > 0 ? [DISC, RING] : [RING, DISC];
}

/** How many ways there are to fill a line of this length, counted no further than `enough`. */
function waysToFill(length: number, enough: number, line = ''): number {
  const share = Math.ceil(length / 2);
  if (/000$|111$/.test(line) || ['0', '1'].some((kind) => line.split(kind).length - 1 > share)) return 0;
  if (line.length === length) return 1;
  const withRing = waysToFill(length, enough, `${line}0`);
  return withRing >= enough ? withRing : withRing + waysToFill(length, enough - withRing, `${line}1`);
}

/** Lines of more cells can be filled in more ways than any board has lines. */
const SHORT_LINE = 8;

/** Whether the board has more lines than there are different ones. A search takes ages to find that out. */
function hasTooManyLines({ width, height, distinctLines }: Puzzle): boolean {
  const [length, lines] = [Math.min(width, height), Math.max(width, height)];
  return distinctLines && length <= SHORT_LINE && length < lines && waysToFill(length, lines) < lines;
}

/** Whether the rows ask for another number of discs than the columns. A search takes ages to find that out too. */
function hasUnequalTotals({ width, height, extraDisc }: Puzzle): boolean {
  return !!extraDisc && height * Math.ceil(width / 2) !== width * Math.ceil(height / 2);
}

/** What `countSolutions` found. */
export interface Count {
  /** The number of solutions, up to the limit. If `gaveUp` is set, there may be more. */
  count: number;
  /** Whether the budget ran out before the search ended. */
  gaveUp: boolean;
  /** The first two solutions found. */
  solutions: (readonly Piece[])[];
}

/** A depth-first search for up to `limit` solutions, which gives up once its work passes `budget`. */
export function searchSolutions(puzzle: Puzzle, limit: number, budget: number): Count {
  const state = new SearchState(puzzle);
  const result: Count = { count: 0, gaveUp: false, solutions: [] };

  function search(): void {
    if (!state.propagate()) return;
    const decided = state.decided.length;
    if (decided === state.kinds.length) {
      if (++result.count <= 2)
        result.solutions.push(Array.from(state.kinds, (kind) => (kind === DISC ? 1 : 0)));
      return;
    }
    const cell = cellToTry(state);
    for (const kind of kindsToTry(state, cell)) {
      if (result.count === limit) return;
      if (state.work >= budget) return void (result.gaveUp = true);
      state.decide(cell, kind);
      search();
      state.reopen(decided);
    }
  }

  if (!hasTooManyLines(puzzle) && !hasUnequalTotals(puzzle)) search();
  return result;
}
