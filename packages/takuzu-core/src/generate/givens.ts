import type { Level } from '@puzzles/grid';
import {
  LARGE_BOARD_CELLS,
  prune,
  SwapCover,
  type SymmetricPairs,
  type PruneSolver,
  type Random,
} from '@puzzles/grid/internal';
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
  return cells < LARGE_BOARD_CELLS ? 0.4 : 0.9;
}

/** With signs, swaps decide fewer clues. Trying what-ifs in more cells than this for each of the rest is slow. */
const NEARBY_CELLS = 14;

/** Chooses clues for one solution, such that the level's techniques always finish the board from them. */
export class ClueChooser implements PruneSolver {
  readonly pairs: SymmetricPairs;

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
  constructor(
    deducer: Deducer,
    solution: Uint8Array,
    level: Level | null,
    withSigns: boolean,
    pairs: SymmetricPairs,
  ) {
    const { board } = deducer;
    this.board = board;
    this.deducer = deducer;
    this.corners = findSwaps(board);
    this.pairs = pairs;
    this.swaps = new SwapCover(
      this.corners.map((corners) => pairs.leaders(withSigns ? cluesAgainst(board, corners) : corners)),
      (withSigns ? 3 : 1) * solution.length,
    );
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
    const { board, swaps, pairs } = this;
    const clues: number[] = [];
    board.clear();
    swaps.clear();
    this.deepLeft = this.deep ? MOST_DEEP_GIVENS : 0;
    const others = this.shuffled(random);
    for (const clue of first.length > 0 ? [...new Set([...first, ...others])] : others) {
      const leader = pairs.leader(clue);
      if (!isOpen(board, clue) || clues.includes(leader)) continue;
      clues.push(leader);
      swaps.count(leader, 1);
      this.reveal([leader]);
    }
    board.clear();
    // Testing the latest clues first leaves more stuck points.
    return pairs.withPartners(prune(clues.reverse(), swaps, this));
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
    return isKnown(this.board, clue) && isKnown(this.board, this.pairs.partner(clue));
  }

  assuming(known: readonly number[], toTest: readonly number[], test: () => number[]): number[] {
    const { board } = this;
    const start = board.filledCount;
    const signs = board.signs.length;
    const [goal] = toTest;
    const isOneCell = toTest.length === 1 && goal < board.cells.length && this.pairs.partner(goal) === goal;
    this.reveal(known, isOneCell ? goal : NO_GOAL);
    const answer = test();
    board.undoTo(start);
    board.undoSignsTo(signs);
    return answer;
  }

  canDeduce(clue: number): boolean {
    const { board, deepLeft } = this;
    const start = board.filledCount;
    const partner = this.pairs.partner(clue);
    if (!this.follows(clue)) return false;
    if (partner === clue) return true;
    this.deducer.runLines(this.techniques, start);
    if (this.follows(partner)) return true;
    this.deepLeft = deepLeft;
    return false;
  }

  private follows(clue: number): boolean {
    const { board } = this;
    const start = board.filledCount;
    const [first, last] = [firstCell(board, clue), lastCell(board, clue)];
    if (first !== last && isOpen(board, clue)) {
      if (!this.canFill(first)) return false;
      // That search stopped early, and left deductions undone that the sign's other cell may need.
      this.deducer.runLines(this.techniques, start);
    }
    const cell = isKnown(board, first) ? last : first;
    return this.canFill(cell) || (this.deepLeft > 0 && this.needsDeepWhatIf(cell));
  }

  private canFill(cell: number): boolean {
    if (!isKnown(this.board, cell))
      this.deducer.runWhatIfs(this.techniques, WHAT_IF_ROUNDS, this.solution, cell, this.lap);
    return isKnown(this.board, cell);
  }

  /** Whether a deep what-if leads to a cell, and no what-if does, however long. */
  private needsDeepWhatIf(cell: number): boolean {
    if (!isRefuted(this.deducer, { cell, value: opposite(this.solution[cell] as Piece) })) return false;
    this.deducer.runWhatIfs(this.techniques, ALL_ROUNDS, this.solution, cell);
    if (isKnown(this.board, cell)) return false;
    this.deepLeft--;
    return true;
  }

  /** Puts `clues` and their partners on the board, and deduces what follows, or enough to fill `goal`. */
  private reveal(clues: readonly number[], goal = NO_GOAL): void {
    const { board } = this;
    const start = board.filledCount;
    const signs = board.signs.length;
    giveClues(board, this.solution, this.pairs.withPartners(clues));
    this.deducer.runLines(this.techniques, start, goal, signs);
  }
}
