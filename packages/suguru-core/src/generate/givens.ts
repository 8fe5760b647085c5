import { prune, SwapCover, type SymmetricPairs, type PruneSolver, type Random } from '@puzzles/grid/internal';
import { digitsOf, type Bitboard } from '../bitboard';
import type { Deducer } from '../deduce';
import { isRefuted } from '../steps/deep-what-if';
import { SINGLES_ONLY } from '../techniques';
import { hasTwoCandidates, otherCandidate } from '../techniques/what-if';
import type { Requirements } from './difficulty';
import { findSwaps } from './swaps';

/** How many forced digits a what-if may follow while givens are taken away. */
const MOST_FORCED = 10;
/** To deduce a given, what-ifs are tried only within this many rows and columns of it. */
const NEARBY = 4;
/**
 * While more givens than this are being tested, only singles are used: eliminations cost more than they save.
 */
const FEW_GIVENS = 4;

/** Chooses givens for one layout, such that the level's techniques always finish the board from them. */
export class GivenChooser implements PruneSolver {
  /**
   * Removed givens that the lower levels cannot deduce but this level can. One such cell proves the puzzle's
   * level.
   */
  proofCells: number[] = [];
  readonly pairs: SymmetricPairs;

  private readonly board: Bitboard;
  private readonly deducer: Deducer;
  private readonly swaps: SwapCover;
  private readonly solution: readonly number[];
  private readonly requirements: Requirements;

  /** Between calls, the deducer's board holds only what follows from the regions alone. */
  constructor(
    deducer: Deducer,
    solution: readonly number[],
    requirements: Requirements,
    pairs: SymmetricPairs,
  ) {
    this.board = deducer.board;
    this.deducer = deducer;
    this.pairs = pairs;
    const swaps = findSwaps(deducer.board, solution).map((swap) => pairs.leaders(swap));
    this.swaps = new SwapCover(swaps, solution.length);
    this.solution = solution;
    this.requirements = requirements;
    deducer.deduce(requirements.below);
  }

  /**
   * Makes one cell of each swap a given, and adds random givens until the lower levels finish the board. Then
   * removes each given that follows from the rest. It starts from the givens `first`, one of each pair, if there are any.
   */
  choose(random: Random, first?: readonly number[]): number[] {
    const { board, swaps, pairs } = this;
    const cover = first ? swaps.completeGivens(random, first) : swaps.drawGivens(random);
    const extras: number[] = [];
    this.proofCells = [];
    board.checkpoint();
    this.reveal(pairs.withPartners(cover));
    for (const cell of random.shuffle(board.emptyCells())) {
      if (this.hasDigit(cell)) continue;
      extras.unshift(pairs.leader(cell));
      swaps.count(extras[0], 1);
      this.reveal(pairs.withPartners([cell]));
    }
    board.rollBack();
    return pairs.withPartners(prune(extras.concat(cover), swaps, this));
  }

  isFilled(cell: number): boolean {
    return this.hasDigit(cell) && this.hasDigit(this.pairs.partner(cell));
  }

  assuming(known: readonly number[], toTest: readonly number[], test: () => number[]): number[] {
    this.board.checkpoint();
    this.deducer.give(
      this.pairs.withPartners(known),
      this.solution,
      toTest.length > FEW_GIVENS ? SINGLES_ONLY : this.requirements.below,
    );
    const answer = test();
    this.board.rollBack();
    return answer;
  }

  canDeduce(given: number): boolean {
    const proofs = this.proofCells.length;
    const partner = this.pairs.partner(given);
    if (this.follows(given) && (partner === given || this.follows(partner))) return true;
    // Both of the pair stay, so the first is no proof cell after all.
    this.proofCells.length = proofs;
    return false;
  }

  private hasDigit(cell: number): boolean {
    return this.board.digits[cell] !== 0;
  }

  /**
   * Whether a given may be removed because the others lead to it. If that takes the level's own techniques,
   * it becomes a proof cell, unless there are enough of those already.
   */
  private follows(given: number): boolean {
    const { deducer, requirements, proofCells } = this;
    deducer.deduce(requirements.below);
    if (this.hasDigit(given)) return true;
    if (requirements.deep) return this.followsDeeply(given);
    if (
      proofCells.length >= (requirements.fewest + requirements.most) / 2 ||
      this.followsFromProofCells(given)
    )
      return false;
    deducer.deduce(requirements.allowed.eliminations);
    this.runWhatIfsNear(given);
    if (!this.hasDigit(given)) return false;
    proofCells.push(given);
    return true;
  }

  /** Writes the true digits of `cells` on the board, and deduces what follows below the level. */
  private reveal(cells: readonly number[]): void {
    this.deducer.give(cells, this.solution, this.requirements.below);
  }

  /** Whether a given follows easily once the proof cells are known. Taking it away would add no stuck point. */
  private followsFromProofCells(given: number): boolean {
    const { board, proofCells } = this;
    if (proofCells.length === 0) return false;
    board.checkpoint();
    this.reveal(proofCells);
    const follows = this.hasDigit(given);
    board.rollBack();
    return follows;
  }

  /** As `follows`, beyond expert. Only a given that no expert technique leads to becomes a proof cell. */
  private followsDeeply(given: number): boolean {
    const { board, deducer, solution, requirements, proofCells } = this;
    this.runWhatIfsNear(given);
    if (this.hasDigit(given)) return true;
    if (proofCells.length >= requirements.most) return false;
    const wrong = digitsOf(board.candidates[given]).filter((value) => value !== solution[given]);
    if (!wrong.every((value) => isRefuted(deducer, { cell: given, value }))) return false;
    deducer.finishes(requirements.allowed);
    if (!this.hasDigit(given)) proofCells.push(given);
    return true;
  }

  /** Applies what-ifs, if the level has them, until `target` is filled. It supposes only wrong candidates. */
  private runWhatIfsNear(target: number): void {
    const { board, solution } = this;
    const { eliminations, whatIf } = this.requirements.allowed;
    if (!whatIf) return;
    const cells = board.emptyCells().filter((cell) => board.distance(cell, target) <= NEARBY);
    for (let i = 0, unchanged = 0; unchanged < cells.length && !this.hasDigit(target); i++, unchanged++) {
      const cell = cells[i % cells.length];
      if (!hasTwoCandidates(board, cell)) continue;
      if (!whatIf.search(board, cell, otherCandidate(board, cell, solution[cell]), MOST_FORCED)) continue;
      this.deducer.deduce(eliminations);
      unchanged = 0;
    }
  }
}
