import type { Random } from '@puzzles/grid';
import { Board, NONE } from '../board';
import { Deducer, SINGLES_ONLY, type EliminationSet } from '../deduce';
import { shortestWhatIf } from '../steps/what-if';
import { hasTwoCandidates, otherCandidate, refute } from '../techniques/what-if';
import type { Recipe } from './recipe';
import type { Layout } from './sketch';
import { Spread } from './spread';

/** How many forced digits a what-if may follow while givens are taken away. */
const REACH = 8;
const LONGEST_CHAIN = 10;
const MEDIAN_CHAIN = 5;
/** With more givens than this in doubt, eliminations get too little done to pay for themselves. */
const FEW_GIVENS = 4;

/** Chooses the givens of one layout. They always finish the board by the recipe's techniques. */
export class Digger {
  givens: number[] = [];
  /** Former givens that the techniques below the level cannot deduce. One is enough to prove the level. */
  readonly keys: number[] = [];

  private readonly board: Board;
  private readonly deducer: Deducer;
  private readonly solution: readonly number[];
  private readonly recipe: Recipe;
  private readonly random: Random;

  /** Starts with givens picked at random among the cells that earlier ones do not settle. */
  constructor(layout: Layout, recipe: Recipe, random: Random) {
    const board = (this.board = new Board(layout));
    this.deducer = new Deducer(board);
    this.solution = layout.solution;
    this.recipe = recipe;
    this.random = random;
    this.deducer.deduce(recipe.below);
    board.checkpoint();
    for (const cell of random.shuffle(layout.solution.map((_, index) => index))) {
      if (board.digits[cell] !== 0) continue;
      this.givens.push(cell);
      this.reveal([cell], SINGLES_ONLY);
    }
    board.rollBack();
  }

  /** Takes away, oldest first, every given that can be deduced from the others. */
  prune(): void {
    this.givens = this.needed(this.givens);
  }

  /** Adds givens where there are fewest, up to `total`, passing over any that would give a key away. */
  addSpares(total: number): void {
    const { board, givens, recipe } = this;
    const spread = new Spread(board, this.random);
    for (const cell of givens) spread.addGiven(cell);
    board.checkpoint();
    this.reveal(givens, recipe.below);
    while (givens.length < total) {
      const cell = spread.takeEmptiest();
      if (cell === NONE) break;
      if (board.digits[cell] === 0 && !this.revealIfKeysHold(cell)) continue;
      givens.push(cell);
      spread.addGiven(cell);
    }
    board.rollBack();
  }

  /** Whether the what-ifs that hints will offer are short enough. Hints offer them just where this stalls. */
  hasShortChains(): boolean {
    const { board, recipe } = this;
    const lengths: number[] = [];
    board.checkpoint();
    this.reveal(this.givens, recipe.allowed);
    for (let step; (step = shortestWhatIf(board, this.solution));) {
      lengths.push(step.chain.length);
      this.reveal([step.suppose.cell], recipe.allowed);
    }
    board.rollBack();
    const long = lengths.filter((length) => length > MEDIAN_CHAIN);
    return 2 * long.length < lengths.length && long.every((length) => length <= LONGEST_CHAIN);
  }

  /** Writes the true digits of `cells` on the board, and deduces what follows. */
  private reveal(cells: readonly number[], eliminations: EliminationSet): void {
    const { board } = this;
    for (const cell of cells) if (board.digits[cell] === 0) board.place(cell, this.solution[cell]);
    this.deducer.deduce(eliminations);
  }

  private revealIfKeysHold(cell: number): boolean {
    const { board } = this;
    board.checkpoint();
    this.reveal([cell], this.recipe.below);
    const keysHold = this.keys.every((key) => board.digits[key] === 0);
    if (keysHold) board.commit();
    else board.rollBack();
    return keysHold;
  }

  /**
   * Those of `givens` that must stay, when the board holds all the others. Halving the list lets the tests
   * of one half share what follows from the other, so that no test solves the board from the start.
   */
  private needed(givens: readonly number[]): number[] {
    const open = givens.filter((cell) => this.board.digits[cell] === 0);
    if (open.length <= 1) return open.filter((cell) => !this.canSpare(cell));
    const late = open.splice(open.length >> 1);
    const kept = this.neededBeside(open, late);
    return kept.concat(this.neededBeside(late, kept));
  }

  private neededBeside(givens: readonly number[], others: readonly number[]): number[] {
    this.board.checkpoint();
    this.reveal(others, givens.length > FEW_GIVENS ? SINGLES_ONLY : this.recipe.below);
    const kept = this.needed(givens);
    this.board.rollBack();
    return kept;
  }

  /** Whether the other givens lead to this one, from where the board is known to be solvable. */
  private canSpare(given: number): boolean {
    const { board, deducer, recipe, keys } = this;
    board.checkpoint();
    deducer.deduce(recipe.below);
    if (board.digits[given] === 0 && keys.length < recipe.mostKeys) {
      deducer.deduce(recipe.allowed);
      if (recipe.whatIf) this.refuteTowards(given);
      if (board.digits[given] !== 0) keys.push(given);
    }
    const deduced = board.digits[given] !== 0;
    board.rollBack();
    return deduced;
  }

  /** Only the wrong candidate can lead to a dead end, so only that one is supposed. */
  private refuteTowards(target: number): void {
    const { board, solution } = this;
    const cells = solution.length;
    for (
      let cell = 0, idle = 0;
      idle < cells && board.digits[target] === 0;
      cell = (cell + 1) % cells, idle++
    ) {
      if (!hasTwoCandidates(board, cell)) continue;
      if (!refute(board, cell, otherCandidate(board, cell, solution[cell]), REACH)) continue;
      this.deducer.deduce(this.recipe.allowed);
      idle = 0;
    }
  }
}
