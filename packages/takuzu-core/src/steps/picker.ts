import { nearest } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import type { Piece, Position, Puzzle } from '../puzzle';
import type { DeepStep, Placement } from '../step';
import { Completions } from '../techniques/completions';
import { lightestDeepWhatIf, refutedSuppositions } from './deep-what-if';
import { simplestStep, stepsOf } from './find';
import { bestReveal } from './reveal';

/** Picks the steps to give as hints, one after another, from a checked position that has no mistake. */
export class StepPicker {
  private readonly board: Bitboard;
  private readonly completions: Completions;
  private readonly solution: readonly number[];

  constructor(puzzle: Puzzle, { grid }: Position, solution: readonly number[]) {
    this.board = new Bitboard(puzzle);
    this.board.load(grid);
    this.completions = new Completions(this.board);
    this.solution = solution;
  }

  /** The simplest step, and of equally simple ones the nearest to the cell `near`. `null` if there is none. */
  next(near?: number): DeepStep | null {
    const { board, completions } = this;
    const step = simplestStep(board, completions);
    if (!step) return lightestDeepWhatIf(board, refutedSuppositions(board, this.solution));
    // Generated puzzles are checked along their shortest what-ifs, so no other is given.
    if (near === undefined || step.technique === 'what-if') return step;
    return nearest(board, near, [step, ...stepsOf(board, completions, step.technique)], ({ place }) => place);
  }

  /** The piece to give away when there is no step. */
  reveal(): Placement {
    return bestReveal(this.board, this.solution);
  }

  /** Moves on past a hint. */
  apply(place: readonly { cell: number; value: number }[]): void {
    for (const { cell, value } of place) this.board.place(cell, value as Piece);
  }
}
