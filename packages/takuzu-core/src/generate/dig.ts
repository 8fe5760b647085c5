import type { Level } from '@puzzles/grid';
import { prune, SwapCover, type PruningBoard, type Random } from '@puzzles/grid/internal';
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
export class Digger implements PruningBoard {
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
      if (this.isFilled(cell)) continue;
      givens.push(cell);
      swaps.count(cell, 1);
      this.reveal([cell]);
    }
    board.undoTo(0);
    // Trying the latest first leaves more hurdles.
    return prune(givens.reverse(), swaps, this);
  }

  isFilled(cell: number): boolean {
    return this.board.cells[cell] !== EMPTY;
  }

  withGivens(known: readonly number[], doubted: readonly number[], ask: () => number[]): number[] {
    const start = this.board.filled;
    this.reveal(known, doubted.length === 1 ? doubted[0] : NO_GOAL);
    const answer = ask();
    this.board.undoTo(start);
    return answer;
  }

  canSpare(cell: number): boolean {
    if (this.level === 'expert') this.deducer.runWhatIfs(WHAT_IF_ROUNDS, this.solution, cell);
    return this.isFilled(cell);
  }

  /** Writes the true pieces of `cells` on the board, and deduces what follows, or enough to fill `goal`. */
  private reveal(cells: readonly number[], goal = NO_GOAL): void {
    const start = this.board.filled;
    giveCells(this.board, this.solution, cells);
    this.deducer.runLines(this.level, start, goal);
  }
}
