import type { Level, Random } from '@puzzles/grid';
import { Board } from '../board';
import { Deducer, eliminationsUpTo, type EliminationSet } from '../deduce';
import { hasTwoCandidates, otherCandidate, refute } from '../techniques/what-if';
import type { Layout } from './layout';

/** How many forced digits a what-if may follow while givens are chosen. It keeps the chains short. */
const REACH = 6;
const SINGLES_ONLY: EliminationSet = 0;

/** Finds few givens from which the techniques of a level finish a layout. */
export class Digger {
  readonly board: Board;
  readonly deducer: Deducer;
  readonly solution: readonly number[];
  private readonly eliminations: EliminationSet;
  private readonly usesWhatIf: boolean;

  constructor(layout: Layout, level: Level) {
    this.board = new Board(layout);
    this.deducer = new Deducer(this.board);
    this.solution = layout.solution;
    this.eliminations = eliminationsUpTo(level);
    this.usesWhatIf = level === 'expert';
    this.deducer.deduce(SINGLES_ONLY);
  }

  /** Writes the true digits of `cells` on the board, and deduces what follows. */
  reveal(cells: readonly number[], eliminations: EliminationSet): void {
    const { board } = this;
    for (const cell of cells) if (board.digits[cell] === 0) board.place(cell, this.solution[cell]);
    this.deducer.deduce(eliminations);
  }

  /** Givens that finish the board, picked at random among the cells that earlier ones do not settle. */
  scatter(random: Random): number[] {
    const { board } = this;
    const givens: number[] = [];
    board.checkpoint();
    for (const cell of random.shuffle(this.solution.map((_, index) => index))) {
      if (board.digits[cell] !== 0) continue;
      givens.push(cell);
      this.reveal([cell], SINGLES_ONLY);
    }
    board.rollBack();
    return givens;
  }

  /**
   * Takes `givens` away in order, each unless the board cannot be finished without it. The board holds every
   * other given. Halving the list lets the tests of one half share all that follows from the other.
   */
  prune(givens: readonly number[]): number[] {
    if (this.board.isFull) return [];
    if (givens.length === 1) return this.deduces(givens[0]) ? [] : [givens[0]];
    const early = givens.slice(0, givens.length >> 1);
    const late = givens.slice(early.length);
    const kept = this.pruneBeside(early, late);
    return kept.concat(this.pruneBeside(late, kept));
  }

  private pruneBeside(givens: readonly number[], others: readonly number[]): number[] {
    this.board.checkpoint();
    this.reveal(others, givens.length > 8 ? SINGLES_ONLY : this.eliminations);
    const kept = this.prune(givens);
    this.board.rollBack();
    return kept;
  }

  /** Whether the level's techniques get as far as `target`. From there on the board is known to be solvable. */
  private deduces(target: number): boolean {
    const { board, solution } = this;
    const cells = solution.length;
    if (this.usesWhatIf) {
      for (
        let cell = 0, idle = 0;
        idle < cells && board.digits[target] === 0;
        cell = (cell + 1) % cells, idle++
      ) {
        if (!hasTwoCandidates(board, cell)) continue;
        if (!refute(board, cell, otherCandidate(board, cell, solution[cell]), REACH)) continue;
        this.deducer.deduce(this.eliminations);
        idle = 0;
      }
    }
    return board.digits[target] !== 0;
  }
}
