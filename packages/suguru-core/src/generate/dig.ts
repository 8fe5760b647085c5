import { prune, SwapCover, type PruningBoard, type Random } from '@puzzles/grid/internal';
import type { Board } from '../board';
import { SINGLES_ONLY, type Deducer } from '../deduce';
import { hasTwoCandidates, otherCandidate, refute } from '../techniques/what-if';
import type { Recipe } from './difficulty';
import { findSwaps } from './swaps';

/** How many forced digits a what-if may follow while givens are taken away. */
const REACH = 10;
/** How many rows and columns from a given a what-if that leads back to it is looked for. */
const NEARBY = 4;
/** With more givens than this in doubt, eliminations get too little done to pay for themselves. */
const FEW_GIVENS = 4;

/** Takes givens of one layout away. What it leaves always finishes the board by the recipe's techniques. */
export class Digger implements PruningBoard {
  /** Former givens that the techniques below the level cannot deduce. One is enough to prove the level. */
  keys: number[] = [];

  private readonly board: Board;
  private readonly deducer: Deducer;
  private readonly swaps: SwapCover;
  private readonly solution: readonly number[];
  private readonly recipe: Recipe;

  /** Between calls, the deducer's board holds only what follows from the regions alone. */
  constructor(deducer: Deducer, solution: readonly number[], recipe: Recipe) {
    this.board = deducer.board;
    this.deducer = deducer;
    this.swaps = new SwapCover(findSwaps(deducer.board, solution), solution.length);
    this.solution = solution;
    this.recipe = recipe;
    deducer.deduce(recipe.below);
  }

  /** Puts a given in each swap and more wherever the lower levels stall, then keeps as few as will do. */
  dig(random: Random): number[] {
    const { board, swaps } = this;
    const cover = swaps.draw(random);
    const extras: number[] = [];
    this.keys = [];
    board.checkpoint();
    this.reveal(cover);
    for (const cell of random.shuffle(board.emptyCells())) {
      if (this.isFilled(cell)) continue;
      extras.unshift(cell);
      swaps.count(cell, 1);
      this.reveal([cell]);
    }
    board.rollBack();
    return prune(extras.concat(cover), swaps, this);
  }

  isFilled(cell: number): boolean {
    return this.board.digits[cell] !== 0;
  }

  withGivens(known: readonly number[], doubted: readonly number[], ask: () => number[]): number[] {
    this.board.checkpoint();
    this.deducer.give(known, this.solution, doubted.length > FEW_GIVENS ? SINGLES_ONLY : this.recipe.below);
    const answer = ask();
    this.board.rollBack();
    return answer;
  }

  /** Whether the other givens lead to this one. If that takes the level's own techniques, it is a new key. */
  canSpare(given: number): boolean {
    const { deducer, recipe, keys } = this;
    deducer.deduce(recipe.below);
    if (this.isFilled(given)) return true;
    if (keys.length >= (recipe.fewest + recipe.most) / 2 || this.followsFromKeys(given)) return false;
    deducer.deduce(recipe.allowed);
    if (recipe.level === 'expert') this.refuteTowards(given);
    if (!this.isFilled(given)) return false;
    keys.push(given);
    return true;
  }

  /** Writes the true digits of `cells` on the board, and deduces what follows below the level. */
  private reveal(cells: readonly number[]): void {
    this.deducer.give(cells, this.solution, this.recipe.below);
  }

  /** Such a given would only lie behind a hurdle that is already there. */
  private followsFromKeys(given: number): boolean {
    const { board, keys } = this;
    if (keys.length === 0) return false;
    board.checkpoint();
    this.reveal(keys);
    const follows = this.isFilled(given);
    board.rollBack();
    return follows;
  }

  /** Only the wrong candidate can lead to a dead end, so only that one is supposed. */
  private refuteTowards(target: number): void {
    const { board, solution } = this;
    const cells = board.emptyCells().filter((cell) => board.distance(cell, target) <= NEARBY);
    for (let i = 0, idle = 0; idle < cells.length && !this.isFilled(target); i++, idle++) {
      const cell = cells[i % cells.length];
      if (!hasTwoCandidates(board, cell)) continue;
      if (!refute(board, cell, otherCandidate(board, cell, solution[cell]), REACH)) continue;
      this.deducer.deduce(this.recipe.allowed);
      idle = 0;
    }
  }
}
