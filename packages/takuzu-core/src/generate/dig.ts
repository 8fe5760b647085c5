import { SwapCover, type Level, type Random } from '@puzzles/grid';
import { EMPTY, type Board } from '../board';
import { NO_GOAL, type Deducer } from '../deduce';
import type { Piece } from '../puzzle';
import { findSwaps } from './swaps';

/** Places the solution's pieces in those of `cells` that are still empty. */
export function giveCells(board: Board, solution: Uint8Array, cells: readonly number[]): void {
  for (let i = 0; i < cells.length; i++) {
    if (board.cells[cells[i]] === EMPTY) board.place(cells[i], solution[cells[i]] as Piece);
  }
}

/** What-ifs this shallow give chains that are mostly short enough to keep. */
const WHAT_IF_ROUNDS = 3;

/** Takes givens of one solution away. What it leaves always finishes the board by the level's techniques. */
export class Digger {
  private readonly board: Board;
  private readonly deducer: Deducer;
  private readonly swaps: SwapCover;
  private readonly solution: Uint8Array;
  private readonly level: Level;

  /** The deducer's board must hold the solution. */
  constructor(deducer: Deducer, solution: Uint8Array, level: Level) {
    this.board = deducer.board;
    this.deducer = deducer;
    this.swaps = new SwapCover(findSwaps(deducer.board), solution.length);
    this.solution = solution;
    this.level = level;
  }

  /** Picks givens at random among the cells that earlier ones do not settle, then keeps as few as will do. */
  dig(random: Random): number[] {
    const { board, swaps } = this;
    const givens: number[] = [];
    board.undoTo(0);
    swaps.clear();
    for (const cell of random.shuffle(board.emptyCells())) {
      if (board.cells[cell] !== EMPTY) continue;
      givens.push(cell);
      swaps.count(cell, 1);
      this.reveal([cell]);
    }
    board.undoTo(0);
    const sure = givens.filter((cell) => swaps.needs(cell));
    // Trying the latest first leaves more hurdles.
    const doubted = givens.filter((cell) => !swaps.needs(cell)).reverse();
    return sure.concat(this.neededBeside(doubted, sure));
  }

  /** Writes the true pieces of `cells` on the board, and deduces what follows, or enough to fill `goal`. */
  private reveal(cells: readonly number[], goal = NO_GOAL): void {
    const start = this.board.filled;
    giveCells(this.board, this.solution, cells);
    this.deducer.runLines(this.level, start, goal);
  }

  /**
   * Those of `givens` that must stay, when the board holds all the others. Halving the list lets the tests
   * of one half share what follows from the other, so that no test solves the board from the start.
   */
  private needed(givens: readonly number[]): number[] {
    const open: number[] = [];
    for (const cell of givens) {
      if (this.board.cells[cell] === EMPTY) open.push(cell);
      else this.swaps.count(cell, -1);
    }
    if (open.length === 0) return open;
    if (open.length === 1) {
      if (this.swaps.needs(open[0]) || !this.whatIfsReach(open[0])) return open;
      this.swaps.count(open[0], -1);
      return [];
    }
    const late = open.splice(open.length >> 1);
    const kept = this.neededBeside(open, late);
    return kept.concat(this.neededBeside(late, kept));
  }

  private neededBeside(givens: number[], others: readonly number[]): number[] {
    if (givens.every((cell) => this.swaps.needs(cell))) return givens;
    const start = this.board.filled;
    this.reveal(others, givens.length === 1 ? givens[0] : NO_GOAL);
    const kept = this.needed(givens);
    this.board.undoTo(start);
    return kept;
  }

  private whatIfsReach(cell: number): boolean {
    if (this.level === 'expert') this.deducer.runWhatIfs(WHAT_IF_ROUNDS, this.solution, cell);
    return this.board.cells[cell] !== EMPTY;
  }
}
