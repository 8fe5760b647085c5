import type { Level } from '@puzzles/grid';
import { prune, SwapCover, type PruneSolver, type Random } from '@puzzles/grid/internal';
import { EMPTY, type Bitboard } from '../bitboard';
import { NO_GOAL, type Deducer } from '../deduce';
import { opposite, type Piece } from '../puzzle';
import { isRefuted } from '../steps/deep-what-if';
import { techniquesUpTo, type TechniqueSet } from '../techniques';
import { ALL_ROUNDS } from '../techniques/basics';
import { findSwaps } from './swaps';

/** Places the solution's pieces in those of `cells` that are still empty. */
export function giveCells(board: Bitboard, solution: Uint8Array, cells: readonly number[]): void {
  for (let i = 0; i < cells.length; i++) {
    if (board.cells[cells[i]] === EMPTY) board.place(cells[i], solution[cells[i]] as Piece);
  }
}

/** What-ifs are limited to this many rounds here, so that most chains are short enough to keep. */
const WHAT_IF_ROUNDS = 3;

/** With more of these, a puzzle mostly has some chain that is too long. */
const MOST_DEEP_GIVENS = 1;

/** Chooses givens for one solution, such that the level's techniques always finish the board from them. */
export class GivenChooser implements PruneSolver {
  private readonly board: Bitboard;
  private readonly deducer: Deducer;
  private readonly swaps: SwapCover;
  private readonly solution: Uint8Array;
  private readonly techniques: TechniqueSet;
  private readonly deep: boolean;
  /** How many more givens may be taken away that only a deep what-if leads to. */
  private deepLeft = 0;

  /** The deducer's board must hold the solution. A `level` of `null` also allows `deep-what-if`. */
  constructor(deducer: Deducer, solution: Uint8Array, level: Level | null) {
    this.board = deducer.board;
    this.deducer = deducer;
    this.swaps = new SwapCover(findSwaps(deducer.board), solution.length);
    this.solution = solution;
    this.techniques = techniquesUpTo(level ?? 'expert');
    this.deep = level === null;
  }

  /**
   * Makes random cells givens until the whole board follows, then removes each given that follows from the
   * rest. The cells `first` are made givens before any other.
   */
  choose(random: Random, first: readonly number[] = []): number[] {
    const { board, swaps } = this;
    const givens: number[] = [];
    board.undoTo(0);
    swaps.clear();
    this.deepLeft = this.deep ? MOST_DEEP_GIVENS : 0;
    for (const cell of [...first, ...random.shuffle(board.emptyCells())]) {
      if (this.isFilled(cell)) continue;
      givens.push(cell);
      swaps.count(cell, 1);
      this.reveal([cell]);
    }
    board.undoTo(0);
    // Testing the latest givens first leaves more stuck points.
    return prune(givens.reverse(), swaps, this);
  }

  isFilled(cell: number): boolean {
    return this.board.cells[cell] !== EMPTY;
  }

  assuming(known: readonly number[], toTest: readonly number[], test: () => number[]): number[] {
    const start = this.board.filledCount;
    this.reveal(known, toTest.length === 1 ? toTest[0] : NO_GOAL);
    const answer = test();
    this.board.undoTo(start);
    return answer;
  }

  canDeduce(cell: number): boolean {
    this.deducer.runWhatIfs(this.techniques, WHAT_IF_ROUNDS, this.solution, cell);
    return this.isFilled(cell) || (this.deepLeft > 0 && this.needsDeepWhatIf(cell));
  }

  /** Whether a deep what-if leads to a cell, and no what-if does, however long. */
  private needsDeepWhatIf(cell: number): boolean {
    if (!isRefuted(this.deducer, { cell, value: opposite(this.solution[cell] as Piece) })) return false;
    this.deducer.runWhatIfs(this.techniques, ALL_ROUNDS, this.solution, cell);
    if (this.isFilled(cell)) return false;
    this.deepLeft--;
    return true;
  }

  /** Writes the true pieces of `cells` on the board, and deduces what follows, or enough to fill `goal`. */
  private reveal(cells: readonly number[], goal = NO_GOAL): void {
    const start = this.board.filledCount;
    giveCells(this.board, this.solution, cells);
    this.deducer.runLines(this.techniques, start, goal);
  }
}
