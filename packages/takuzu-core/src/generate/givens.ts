import type { Level } from '@puzzles/grid';
import { FULL_BOARD_CELLS, prune, SwapCover, type PruneSolver, type Random } from '@puzzles/grid/internal';
import type { Bitboard } from '../bitboard';
import { NO_GOAL, type Deducer } from '../deduce';
import { opposite, type Piece } from '../puzzle';
import { isRefuted } from '../steps/deep-what-if';
import { techniquesUpTo, type TechniqueSet } from '../techniques';
import { ALL_ROUNDS } from '../techniques/basics';
import { firstCell, giveClues, isKnown, isOpen, lastCell, addSignsAfter } from './clues';
import { cluesAgainst, findSwaps, isRealSwap } from './swaps';

/** What-ifs are limited to this many rounds here, so that most chains are short enough to keep. */
const WHAT_IF_ROUNDS = 3;

/** With more of these, a puzzle mostly has some chain that is too long. */
const MOST_DEEP_GIVENS = 1;

/**
 * The share of the cells that are mixed in among the signs; the others are tried only after every sign. A larger
 * board gets about four givens to five signs, as published ones have. A small one would then have too few signs.
 */
function earlyGivens(cells: number): number {
  return cells < FULL_BOARD_CELLS ? 0.4 : 0.9;
}

/** With signs, swaps decide fewer clues. Trying what-ifs in more cells than this for each of the rest is slow. */
const NEARBY_CELLS = 14;

/** Chooses clues for one solution, such that the level's techniques always finish the board from them. */
export class ClueChooser implements PruneSolver {
  private readonly board: Bitboard;
  private readonly deducer: Deducer;
  /** The corners of each swap. */
  private readonly corners: number[][];
  private readonly swaps: SwapCover;
  private readonly solution: Uint8Array;
  private readonly techniques: TechniqueSet;
  private readonly deep: boolean;
  private readonly withSigns: boolean;
  /** How many cells the what-ifs try, from a clue on. */
  private readonly lap: number;
  /** How many more clues may be taken away that only a deep what-if leads to. */
  private deepLeft = 0;

  /** The deducer's board must hold the solution. A `level` of `null` also allows `deep-what-if`. */
  constructor(deducer: Deducer, solution: Uint8Array, level: Level | null, withSigns: boolean) {
    const { board } = deducer;
    this.board = board;
    this.deducer = deducer;
    this.corners = findSwaps(board);
    this.swaps = withSigns
      ? new SwapCover(
          this.corners.map((corners) => cluesAgainst(board, corners)),
          3 * solution.length,
        )
      : new SwapCover(this.corners, solution.length);
    this.solution = solution;
    this.techniques = techniquesUpTo(level ?? 'expert');
    this.deep = level === null;
    this.withSigns = withSigns;
    // Beyond expert the whole board is tried, to know that no what-if leads to a cell.
    this.lap = withSigns && level ? NEARBY_CELLS : solution.length;
  }

  /** The clues that could be added to the board, in a random order. */
  shuffled(random: Random): number[] {
    const { board } = this;
    const cells = random.shuffle(board.emptyCells());
    if (!this.withSigns) return cells;
    const early = cells.slice(0, cells.length * earlyGivens(board.cells.length));
    for (const cell of cells) addSignsAfter(board, cell, early);
    return random.shuffle(early).concat(cells);
  }

  /**
   * Adds random clues until the whole board follows, then removes each clue that follows from the rest. The
   * clues `first` are added before any other.
   */
  choose(random: Random, first: readonly number[] = []): number[] {
    const { board, swaps } = this;
    const clues: number[] = [];
    board.clear();
    swaps.clear();
    this.deepLeft = this.deep ? MOST_DEEP_GIVENS : 0;
    const others = this.shuffled(random);
    for (const clue of first.length > 0 ? [...new Set([...first, ...others])] : others) {
      if (!isOpen(board, clue)) continue;
      clues.push(clue);
      swaps.count(clue, 1);
      this.reveal([clue]);
    }
    board.clear();
    // Testing the latest clues first leaves more stuck points.
    return prune(clues.reverse(), swaps, this);
  }

  /** Whether the puzzle has no signs to choose, or would surely have a second solution without them. */
  needsItsSigns(clues: readonly number[]): boolean {
    if (!this.withSigns) return true;
    const given = new Set(clues);
    return this.corners.some(
      (corners) => !corners.some((cell) => given.has(cell)) && isRealSwap(this.board, this.solution, corners),
    );
  }

  isFilled(clue: number): boolean {
    return isKnown(this.board, clue);
  }

  assuming(known: readonly number[], toTest: readonly number[], test: () => number[]): number[] {
    const { board } = this;
    const start = board.filledCount;
    const signs = board.signs.length;
    this.reveal(known, toTest.length === 1 && toTest[0] < board.cells.length ? toTest[0] : NO_GOAL);
    const answer = test();
    board.undoTo(start);
    board.undoSignsTo(signs);
    return answer;
  }

  canDeduce(clue: number): boolean {
    const { board } = this;
    const start = board.filledCount;
    const [first, last] = [firstCell(board, clue), lastCell(board, clue)];
    if (first !== last && isOpen(board, clue)) {
      if (!this.canFill(first)) return false;
      // That search stopped early, and left deductions undone that the sign's other cell may need.
      this.deducer.runLines(this.techniques, start);
    }
    const cell = this.isFilled(first) ? last : first;
    return this.canFill(cell) || (this.deepLeft > 0 && this.needsDeepWhatIf(cell));
  }

  private canFill(cell: number): boolean {
    if (!this.isFilled(cell))
      this.deducer.runWhatIfs(this.techniques, WHAT_IF_ROUNDS, this.solution, cell, this.lap);
    return this.isFilled(cell);
  }

  /** Whether a deep what-if leads to a cell, and no what-if does, however long. */
  private needsDeepWhatIf(cell: number): boolean {
    if (!isRefuted(this.deducer, { cell, value: opposite(this.solution[cell] as Piece) })) return false;
    this.deducer.runWhatIfs(this.techniques, ALL_ROUNDS, this.solution, cell);
    if (this.isFilled(cell)) return false;
    this.deepLeft--;
    return true;
  }

  /** Puts `clues` on the board, and deduces what follows, or enough to fill `goal`. */
  private reveal(clues: readonly number[], goal = NO_GOAL): void {
    const { board } = this;
    const start = board.filledCount;
    const signs = board.signs.length;
    giveClues(board, this.solution, clues);
    this.deducer.runLines(this.techniques, start, goal, signs);
  }
}
