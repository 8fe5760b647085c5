import { digitsOf, type Board, type DigitMask } from '../board';
import type { Elimination, EliminationStep } from '../techniques/eliminations';
import type { Findings } from '../techniques/findings';

/** Writes what a technique finds as steps, leaving the board as it is. */
class StepWriter implements Findings {
  /** By pattern, since touching cells in several regions are found from each of their cells. */
  readonly steps = new Map<string, EliminationStep>();
  private readonly board: Board;
  private readonly technique: Elimination['technique'];
  private region = 0;
  private digits: DigitMask = 0;
  private cells: number[] | null = null;

  constructor(board: Board, technique: Elimination['technique']) {
    this.board = board;
    this.technique = technique;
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

  private stepOfPattern(): EliminationStep {
    const { board, technique, region } = this;
    const cells =
      this.cells?.sort((a, b) => a - b) ??
      board.regionCells[region].filter((cell) => board.candidates[cell] & this.digits);
    const key = `${this.digits} ${cells}`;
    let step = this.steps.get(key);
    if (step) return step;
    const digits = digitsOf(this.digits);
    const shared = { cells, place: [], eliminate: [] };
    if (technique === 'pointing') step = { technique, region, digit: digits[0], ...shared };
    else if (technique === 'touching-pair' || technique === 'touching-triple')
      step = { technique, digits, ...shared };
    else step = { technique, region, digits, ...shared };
    this.steps.set(key, step);
    return step;
  }
}

/** Every use of one eliminating technique on a board with no dead end. */
export function eliminationSteps(board: Board, { technique, search }: Elimination): EliminationStep[] {
  const writer = new StepWriter(board, technique);
  board.missing.forEach((digits, region) => {
    if (digits !== 0) search(board, region, writer);
  });
  return [...writer.steps.values()];
}
