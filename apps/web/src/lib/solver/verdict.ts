import type { Level } from '@puzzles/grid';
import { settleCount } from '@puzzles/grid/internal';
import type { Grid } from '@puzzles/play';
import { digitTooHigh, findBreach, type Breach } from './breach';
import { CORES } from './cores';
import { withGiven, type Draft } from './draft';
import { LARGEST_REGION, regionSizes } from './regions';

/** A puzzle with exactly one solution. Without a level it needs more than our techniques. */
export interface Proper {
  kind: 'one';
  solution: Grid;
  level: Level | null;
  code: string;
  number: number;
}

/** What is wrong with any other draft. `otherRule` says that the other rule about equal lines would mend it. */
export type Flaw =
  | { kind: 'unfinished'; cells: number[] }
  | { kind: 'none'; breach: Breach | null; suspects: number[]; otherRule: boolean }
  | { kind: 'several'; cells: number[]; solutions: readonly Grid[]; otherRule: boolean }
  | { kind: 'undecided' };

/** The work that the search for a slip shares among the givens: a second or two. */
const SLIP_BUDGET = 20_000_000;
/** With more givens, each one's share would decide nothing. */
const MOST_SUSPECTS = 400;

function cellsWhere({ givens }: Draft, holds: (cell: number) => boolean): number[] {
  return [...givens.keys()].filter(holds);
}

/** The givens without any one of which there is a solution. A single slip in copying is among them. */
function suspectsOf(draft: Draft): number[] {
  const given = cellsWhere(draft, (cell) => draft.givens[cell] !== null);
  if (given.length > MOST_SUSPECTS) return [];
  const options = { limit: 1, budget: Math.ceil(SLIP_BUDGET / given.length) };
  return given.filter(
    (cell) => CORES[draft.game].countSolutions(withGiven(draft, cell, null), options).count > 0,
  );
}

/** Publishers differ on whether lines may repeat. Allowing it only adds solutions, and forbidding it takes some. */
function properUnderOtherRule(draft: Draft, count: number): boolean {
  if (draft.game !== 'takuzu' || draft.distinctLines !== (count === 0)) return false;
  const other = CORES.takuzu.countSolutions({ ...draft, distinctLines: !draft.distinctLines });
  return other.count === 1 && !other.gaveUp;
}

function malformed(draft: Draft): Flaw | null {
  if (draft.game !== 'suguru') return null;
  const sizes = regionSizes(draft);
  const cells = cellsWhere(draft, (cell) => sizes[cell] > LARGEST_REGION);
  if (cells.length > 0) return { kind: 'unfinished', cells };
  const breach = digitTooHigh(draft);
  return breach && { kind: 'none', breach, suspects: [], otherRule: false };
}

/** Counts a draft's solutions, and finds out what its owner will want to know next. */
export function judge(draft: Draft): Proper | Flaw {
  const flaw = malformed(draft);
  if (flaw) return flaw;
  const core = CORES[draft.game];
  const { count, gaveUp, solutions } = settleCount(core.countSolutions(draft), () => core.solve(draft));
  if (count > 1) {
    const cells = cellsWhere(draft, (cell) => solutions[0][cell] !== solutions[1][cell]);
    return { kind: 'several', cells, solutions, otherRule: properUnderOtherRule(draft, count) };
  }
  if (gaveUp) return { kind: 'undecided' };
  if (count === 0) {
    const breach = findBreach(draft);
    const otherRule = properUnderOtherRule(draft, count);
    const explained = otherRule || breach?.deduced === false;
    return { kind: 'none', breach, suspects: explained ? [] : suspectsOf(draft), otherRule };
  }
  const [solution] = solutions;
  const level = core.grade(draft);
  return { kind: 'one', solution, level, code: core.encode(draft), number: core.puzzleNumber(draft) };
}
