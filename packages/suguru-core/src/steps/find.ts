// Finds steps in a position, by running each technique's search and then its description.
import { bitCount } from '@puzzles/grid/internal';
import { digitsOf, type Bitboard, type DigitMask } from '../bitboard';
import type { Step, Technique } from '../step';
import { isElimination, TABLE, techniqueIds } from '../techniques';
import type { BasicTechnique, EliminationRows, EliminationTechnique } from '../techniques';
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
): Step[] {
  const writer = new StepWriter(board, (pattern) => describe(id, pattern));
  board.missing.forEach((digits, region) => {
    if (digits !== 0) search(board, region, writer);
  });
  return [...writer.steps.values()];
}

function singleSteps(board: Bitboard, id: BasicTechnique): Step[] {
  const { search, describe } = TABLE[id];
  const steps: Step[] = [];
  board.missing.forEach((digits, region) => {
    if (digits !== 0) for (const single of search(board, region)) steps.push(describe(id, region, single));
  });
  return steps;
}

/** Every use of a technique on a board with no dead end. */
export function stepsOf(board: Bitboard, id: Technique): Step[] {
  if (id === 'what-if') return TABLE[id].describe(board);
  return isElimination(id) ? eliminationSteps(board, id, TABLE[id]) : singleSteps(board, id);
}

/** Every use of the simplest technique that has any; of what-if, only the shortest. */
export function simplestSteps(board: Bitboard): Step[] {
  for (const id of techniqueIds()) {
    const steps = id === 'what-if' ? [TABLE[id].describeShortest(board) ?? []].flat() : stepsOf(board, id);
    if (steps.length > 0) return steps;
  }
  return [];
}

/** The step of `simplestSteps` to take. A single is easiest to see where its region has fewest empty cells. */
export function simplestStep(board: Bitboard): Step | null {
  const effort = (step: Step): number => ('region' in step ? bitCount(board.missing[step.region]) : 0);
  const steps = simplestSteps(board);
  return steps.length === 0
    ? null
    : steps.reduce((best, step) => (effort(step) < effort(best) ? step : best));
}

/** Writes what a step concludes onto the board. */
export function applyStep(board: Bitboard, { place, eliminate }: Step): void {
  for (const { cell, value } of place) board.place(cell, value);
  for (const { cell, value } of eliminate) board.strike(cell, 1 << value);
}
