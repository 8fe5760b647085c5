// Tries every single change to an improper puzzle, and keeps those that leave exactly one solution.
import type { GameName } from '@puzzles/grid';
import { decideByCounting, type Verdict } from '../count';
import { replaceGivens } from '../edit';
import { grade } from '../solve';
import type { Grid, Puzzle } from '../types';
import type { Analysis, GameAnalyser, LocatedReason, Repair } from './types';

/** Most changes are ruled out within this much of the counter's budget for each cell of the board. */
const FIRST_BUDGET_PER_CELL = 50;
/** A change that stays undecided is tried again with this many times the budget, once all have had a turn. */
const BUDGET_GROWTH = 4;
/** Boards with sides up to this get several times the work, so that every change is decided. */
const SMALL_SIDE = 15;
const SMALL_BOARD_FACTOR = 4;
/** How far around a change `keepsSeveralSolutions` solves the board again. */
const NEARBY = 3;

/** How many steps by side or corner a cell is from the nearest of `cells`. */
function distanceFrom(cells: readonly number[], width: number, cell: number): number {
  const steps = (other: number): number =>
    Math.max(
      Math.abs((other % width) - (cell % width)),
      Math.abs(Math.floor(other / width) - Math.floor(cell / width)),
    );
  return cells.length === 0 ? 0 : cells.reduce((least, other) => Math.min(least, steps(other)), Infinity);
}

/** Every single change, nearest to the fault first, so that a search cut short has seen the likeliest. */
function* singleChanges<Game extends GameName>(
  puzzle: Puzzle<Game>,
  analyser: GameAnalyser<Game>,
  { reason, cells }: LocatedReason<Game>,
): Generator<Repair<Game>> {
  for (const other of analyser.underOtherRules(puzzle)) yield { change: 'rule', cells: [], puzzle: other };
  // Taking a given away only adds solutions.
  const removal = reason.kind === 'two-solutions' ? [] : [null];
  const distances = puzzle.givens.map((_, cell) => distanceFrom(cells, puzzle.width, cell));
  for (const cell of [...distances.keys()].sort((a, b) => distances[a] - distances[b])) {
    const given = puzzle.givens[cell];
    const values = given === null ? [] : [...analyser.valuesAt(puzzle, cell), ...removal];
    for (const value of values.filter((other) => other !== given)) {
      const givens = puzzle.givens.map((old, at) => (at === cell ? value : old));
      yield { change: 'given', cells: [cell], puzzle: replaceGivens(puzzle, givens) };
    }
    yield* analyser.layoutChangesAt(puzzle, cell);
  }
}

/**
 * A quick test for a puzzle that had several solutions, since counting a nearly empty board again for every
 * change is slow. It fills in one of those solutions, except near the change and where the two differ.
 * If even that board has two solutions, so has the changed puzzle.
 */
function keepsSeveralSolutions<Game extends GameName>(
  { cells, puzzle }: Repair<Game>,
  analyser: GameAnalyser<Game>,
  { reason }: LocatedReason<Game>,
  budget: number,
): boolean {
  if (reason.kind !== 'two-solutions' || cells.length === 0) return false;
  const [first, second]: Grid[] = reason.solutions;
  const staysOpen = (cell: number): boolean =>
    first[cell] !== second[cell] || distanceFrom(cells, puzzle.width, cell) <= NEARBY;
  const givens = puzzle.givens.map((given, cell) => (staysOpen(cell) ? given : first[cell]));
  const filled = replaceGivens(puzzle, givens);
  return !analyser.findMalformation(filled) && decideByCounting<Game>(filled, budget).verdict === 'several';
}

/** Whether a given or a sign is taken away. */
function isRemoval({ change, cells, puzzle }: Repair): boolean {
  if (change === 'given') return puzzle.givens[cells[0]] === null;
  return (
    change === 'sign' &&
    puzzle.game === 'takuzu' &&
    !puzzle.signs?.some((sign) => sign.cells.join() === cells.join())
  );
}

/** Kinds of repair, likeliest first. People copy a clue wrongly more often than they make one up. */
const KINDS = ['given', 'sign', 'region', 'removal'];

/** A repair's place in the list: the lower, the likelier it is what the publisher printed. */
function rankOf<Game extends GameName>(repair: Repair<Game>, analyser: GameAnalyser<Game>): number {
  const { change, puzzle } = repair;
  // A typed grid does not say which rule it was made for, so it may need the other rule though copied perfectly.
  if (change === 'rule') return -1;
  // A published puzzle has a usual layout and needs no guessing, and that counts for more than the kind.
  const penalty = analyser.layoutPenalty(puzzle) + (grade(puzzle) === null ? 1 : 0);
  return penalty * KINDS.length + KINDS.indexOf(isRemoval(repair) ? 'removal' : change);
}

/** The single changes that make a puzzle proper, the likeliest first, and whether all were decided. */
export function findRepairs<Game extends GameName>(
  puzzle: Puzzle<Game>,
  analyser: GameAnalyser<Game>,
  fault: LocatedReason<Game>,
  hasNoSolution: boolean,
): Pick<Analysis<Game>, 'repairs' | 'suspects' | 'repairsComplete'> {
  const cells = puzzle.givens.length;
  const isSmall = Math.max(puzzle.width, puzzle.height) <= SMALL_SIDE;
  let workLeft = analyser.repairBudget * (isSmall ? SMALL_BOARD_FACTOR : 1);
  // Two moves can give one layout, as when two one-cell regions join.
  const found = new Map<string, Repair<Game>>();
  const suspects: number[] = [];

  function verdictAfter(change: Repair<Game>, budget: number): Verdict {
    if (analyser.findMalformation(change.puzzle)) return 'none';
    if (keepsSeveralSolutions(change, analyser, fault, budget)) return 'several';
    const { verdict } = decideByCounting(change.puzzle, budget);
    // A level proves the solution unique, and is far quicker to find than the steps of a full solve.
    return verdict === 'unknown' && grade(change.puzzle) !== null ? 'unique' : verdict;
  }

  /** Gives each change one try. Returns those still undecided, or `null` once the work has run out. */
  function tryEach(changes: Iterable<Repair<Game>>, budget: number): Repair<Game>[] | null {
    const undecided: Repair<Game>[] = [];
    for (const change of changes) {
      workLeft -= budget;
      if (workLeft < 0) return null;
      const verdict = verdictAfter(change, budget);
      if (verdict === 'unknown') undecided.push(change);
      else if (verdict !== 'none' && hasNoSolution && change.change === 'given' && isRemoval(change))
        suspects.push(change.cells[0]);
      if (verdict !== 'unique') continue;
      const key = JSON.stringify(change.puzzle);
      if (!found.has(key)) found.set(key, change);
    }
    return undecided;
  }

  let budget = FIRST_BUDGET_PER_CELL * cells;
  let undecided = tryEach(singleChanges(puzzle, analyser, fault), budget);
  while (undecided !== null && undecided.length > 0) {
    budget *= BUDGET_GROWTH;
    undecided = tryEach(undecided, budget);
  }
  const ranked = [...found.values()].map((repair) => ({ repair, rank: rankOf(repair, analyser) }));
  return {
    repairs: ranked.sort((a, b) => a.rank - b.rank).map(({ repair }) => repair),
    suspects: suspects.sort((a, b) => a - b),
    repairsComplete: undecided !== null,
  };
}
