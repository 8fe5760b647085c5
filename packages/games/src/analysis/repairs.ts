// Tries every single change to an improper puzzle, and keeps those that leave exactly one solution.
import type { GameName } from '@puzzles/grid';
import { findVerdict } from '../count';
import { replaceGiven } from '../edit';
import { grade } from '../solve';
import type { Puzzle } from '../types';
import type { Diagnosis, Fault, Repair } from './types';

/** Work is counted in cells examined, as the counter's budget is. Most changes are decided within this much for each cell. */
const FIRST_BUDGET_PER_CELL = 200;
/** A change that stays undecided is tried again with this many times the budget, once all have had a turn. */
const BUDGET_GROWTH = 8;
/** Up to 15×15 the total leaves room to decide every change; above, it ends the search within seconds. */
const SMALL_BOARD_CELLS = 225;
const TOTAL_BUDGET = { small: 1_000_000_000, large: 150_000_000 };

/** How many steps by side or corner a cell is from the nearest cell of the fault. */
function distanceFrom(faulty: readonly number[], width: number, cell: number): number {
  const steps = (other: number): number =>
    Math.max(
      Math.abs((other % width) - (cell % width)),
      Math.abs(Math.floor(other / width) - Math.floor(cell / width)),
    );
  return faulty.length === 0 ? 0 : faulty.reduce((least, other) => Math.min(least, steps(other)), Infinity);
}

/** Every single change, nearest to the fault first, so that a search cut short has seen the likeliest. */
function* singleChanges<Game extends GameName>(
  puzzle: Puzzle<Game>,
  diagnosis: Diagnosis<Game>,
  { reason, cells }: Fault<Game>,
): Generator<Repair<Game>> {
  for (const other of diagnosis.underOtherRules(puzzle)) yield { change: 'rule', cells: [], puzzle: other };
  const distances = puzzle.givens.map((_, cell) => distanceFrom(cells, puzzle.width, cell));
  for (const cell of [...distances.keys()].sort((a, b) => distances[a] - distances[b])) {
    const given = puzzle.givens[cell];
    // Taking a given away only adds solutions.
    const values = [...diagnosis.valuesAt(puzzle, cell), ...(reason.kind === 'two-solutions' ? [] : [null])];
    for (const value of given === null ? [] : values.filter((other) => other !== given)) {
      yield { change: 'given', cells: [cell], puzzle: replaceGiven(puzzle, cell, value) };
    }
    for (const moved of diagnosis.withCellMoved(puzzle, cell))
      yield { change: 'region', cells: [cell], puzzle: moved };
  }
}

/** Lower for a likelier repair. A published puzzle has a usual layout and needs no guessing. */
function unlikeliness<Game extends GameName>(repair: Repair<Game>, diagnosis: Diagnosis<Game>): number {
  const { change, cells, puzzle } = repair;
  // A typed grid does not say which rule it was made for, so the other rule takes no slip at all.
  if (change === 'rule') return 0;
  // People copy a given wrongly more often than they make one up.
  const isRemoval = change === 'given' && puzzle.givens[cells[0]] === null;
  const kind = isRemoval ? 3 : change === 'given' ? 1 : 2;
  return kind + 3 * (diagnosis.oddness(puzzle) + (grade(puzzle) === null ? 1 : 0));
}

/** The single changes that make a puzzle proper, the likeliest first, and whether all were decided. */
export function findRepairs<Game extends GameName>(
  puzzle: Puzzle<Game>,
  diagnosis: Diagnosis<Game>,
  fault: Fault<Game>,
): { repairs: Repair<Game>[]; repairsComplete: boolean } {
  const cells = puzzle.givens.length;
  let workLeft = cells <= SMALL_BOARD_CELLS ? TOTAL_BUDGET.small : TOTAL_BUDGET.large;
  // Two moves can give one layout, as when two one-cell regions join.
  const found = new Map<string, Repair<Game>>();

  /** Gives each change one try. Returns those still undecided, or `null` once the work has run out. */
  function tryEach(changes: Iterable<Repair<Game>>, budget: number): Repair<Game>[] | null {
    const undecided: Repair<Game>[] = [];
    for (const change of changes) {
      workLeft -= budget;
      if (workLeft < 0) return null;
      if (diagnosis.findMalformation(change.puzzle)) continue;
      const { verdict } = findVerdict(change.puzzle, budget);
      if (verdict === 'unknown') undecided.push(change);
      if (verdict !== 'unique') continue;
      const key = JSON.stringify(change.puzzle);
      if (!found.has(key)) found.set(key, change);
    }
    return undecided;
  }

  let budget = FIRST_BUDGET_PER_CELL * cells;
  let undecided = tryEach(singleChanges(puzzle, diagnosis, fault), budget);
  while (undecided !== null && undecided.length > 0) {
    budget *= BUDGET_GROWTH;
    undecided = tryEach(undecided, budget);
  }
  const ranked = [...found.values()].map((repair) => ({ repair, rank: unlikeliness(repair, diagnosis) }));
  return {
    repairs: ranked.sort((a, b) => a.rank - b.rank).map(({ repair }) => repair),
    repairsComplete: undecided !== null,
  };
}
