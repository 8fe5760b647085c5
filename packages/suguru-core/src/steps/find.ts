// Finds steps in a position, by running each technique's search and then its description.
import { bitCount } from '@puzzles/grid/internal';
import { digitsOf, type Bitboard, type DigitMask } from '../bitboard';
import type { Placement, Step, Technique } from '../step';
import { isElimination, TABLE, techniqueIds } from '../techniques';
import type { BasicTechnique, EliminationRows, EliminationTechnique, PremiseRows } from '../techniques';
import type { EliminationListener } from '../techniques/listener';
import type { Pattern } from './eliminations';

/** Writes what an elimination finds as steps, leaving the board as it is. */
class StepWriter implements EliminationListener {
  /** Keyed by pattern, since a group of touching cells is found once from each of its cells. */
  readonly steps = new Map<string, Step>();
  private readonly board: Bitboard;
  private readonly describe: (pattern: Pattern) => Step;
  private region = 0;
  private digits: DigitMask = 0;
  private cells: number[] | null = null;

  constructor(board: Bitboard, describe: (pattern: Pattern) => Step) {
    this.board = board;
    this.describe = describe;
  }

  places(region: number, digits: DigitMask): void {
    this.region = region;
    this.digits = digits;
    this.cells = null;
  }

  group(digits: DigitMask, first: number, second: number, third: number): void {
    this.region = this.board.regionOf[first];
    this.digits = digits;
    this.cells = second === third ? [first, second] : [first, second, third];
  }

  strike(cell: number, digits: DigitMask): void {
    const lost = this.board.candidates[cell] & digits;
    if (lost === 0) return;
    const { eliminate } = this.stepOfPattern();
    if (eliminate.some((struck) => struck.cell === cell)) return;
    for (const value of digitsOf(lost)) eliminate.push({ cell, value });
    eliminate.sort((a, b) => a.cell - b.cell);
  }

  private stepOfPattern(): Step {
    const { board, region } = this;
    const cells =
      this.cells?.sort((a, b) => a - b) ??
      board.regionCells[region].filter((cell) => board.candidates[cell] & this.digits);
    const key = `${this.digits} ${cells}`;
    const step = this.steps.get(key) ?? this.describe({ region, cells, digits: digitsOf(this.digits) });
    this.steps.set(key, step);
    return step;
  }
}

function eliminationSteps<Id extends EliminationTechnique>(
  board: Bitboard,
  id: Id,
  { search, describe }: EliminationRows[Id],
  regions: Iterable<number>,
): Step[] {
  const writer = new StepWriter(board, (pattern) => describe(id, pattern));
  for (const region of regions) if (board.missing[region] !== 0) search(board, region, writer);
  return [...writer.steps.values()];
}

function singleSteps(board: Bitboard, id: BasicTechnique, regions: Iterable<number>): Step[] {
  const { search, describe } = TABLE[id];
  const steps: Step[] = [];
  for (const region of regions) {
    if (board.missing[region] === 0) continue;
    for (const single of search(board, region)) steps.push(describe(id, region, single));
  }
  return steps;
}

/** Every use of a technique on a board with no dead end. All but what-if can be kept to some `regions`. */
export function stepsOf(
  board: Bitboard,
  id: Technique,
  regions: Iterable<number> = board.missing.keys(),
): Step[] {
  if (id === 'what-if') return TABLE[id].describe(board);
  return isElimination(id)
    ? eliminationSteps(board, id, TABLE[id], regions)
    : singleSteps(board, id, regions);
}

/** Every use of the simplest technique that has any; of what-if, only the shortest. A `solution` saves time. */
export function simplestSteps(board: Bitboard, solution?: readonly number[]): Step[] {
  for (const id of techniqueIds()) {
    const steps =
      id === 'what-if' ? [TABLE[id].describeShortest(board, solution) ?? []].flat() : stepsOf(board, id);
    if (steps.length > 0) return steps;
  }
  return [];
}

/** The step to take, of some of one technique. A single is easiest to see where its region has fewest empty cells. */
export function easiestToSee(board: Bitboard, steps: readonly Step[]): Step {
  const effort = (step: Step): number => ('region' in step ? bitCount(board.missing[step.region]) : 0);
  return steps.reduce((best, step) => (effort(step) < effort(best) ? step : best));
}

/** The step of `simplestSteps` to take. */
export function simplestStep(board: Bitboard): Step | null {
  const steps = simplestSteps(board);
  return steps.length === 0 ? null : easiestToSee(board, steps);
}

/** Writes what a step concludes onto the board. */
export function applyStep(board: Bitboard, { place, eliminate }: Pick<Step, 'place' | 'eliminate'>): void {
  for (const { cell, value } of place) board.place(cell, value);
  for (const { cell, value } of eliminate) board.strike(cell, 1 << value);
}

/** The candidates that must be gone for a step to hold. */
export function premisesOf<Id extends Technique>(
  board: Bitboard,
  step: Step & { technique: Id },
): Placement[] {
  const rows: PremiseRows = TABLE;
  const id: Id = step.technique;
  return rows[id].premises(board, step);
}
