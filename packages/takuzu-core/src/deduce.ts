import { EMPTY, type Bitboard } from './bitboard';
import { opposite, type Piece } from './puzzle';
import type { TechniqueSet } from './techniques';
import { ALL_ROUNDS, followBasics, followSigns } from './techniques/basics';
import { Completions, type LineSearch } from './techniques/completions';
import { LineCache } from './techniques/line-cache';

/** Passed as `goal` when a run should not stop early. */
export const NO_GOAL = -1;

/**
 * The one search to run on a line, or `null` if none applies. One is enough, because they all analyse the
 * line in the same way, except that some also rule out copies of full lines (twins). Such a search is
 * preferred, since it finds all that the others would.
 */
function searchFor(board: Bitboard, line: number, searches: readonly LineSearch[]): LineSearch | null {
  let found: LineSearch | null = null;
  for (let i = 0; i < searches.length; i++) {
    const search = searches[i];
    if (search.avoidsTwins) {
      if (search.appliesTo(board, line)) return search;
    } else if (!found && search.appliesTo(board, line)) found = search;
  }
  return found;
}

/**
 * Runs the techniques on a board as far as they go, without describing them and without allocating.
 * Each method returns false once the board is known to have no solution.
 */
export class Deducer {
  readonly board: Bitboard;
  private readonly completions: Completions;
  private readonly cache: LineCache;
  /** A stack of the lines that changed since they were last looked at. */
  private readonly pending: Uint8Array;
  private readonly isPending: Uint8Array;
  private pendingCount = 0;

  constructor(board: Bitboard) {
    this.board = board;
    this.completions = new Completions(board);
    this.cache = new LineCache(board);
    this.pending = new Uint8Array(board.lineCount);
    this.isPending = new Uint8Array(board.lineCount);
  }

  /** Applies all of `techniques` until none finds more. */
  run(techniques: TechniqueSet): boolean {
    return this.runLines(techniques, 0, NO_GOAL, 0) && this.runWhatIfs(techniques);
  }

  /**
   * Applies all of `techniques` except what-if. Whatever follows from the pieces before `from` on the trail, and
   * the signs before `fromSign`, must be on the board already. It may stop early once the cell `goal` is filled.
   */
  runLines(
    techniques: TechniqueSet,
    from: number,
    goal = NO_GOAL,
    fromSign = this.board.signs.length,
  ): boolean {
    const { board } = this;
    while (this.pendingCount > 0) this.takePending();
    for (let sign = fromSign; sign < board.signs.length; sign++) {
      const line = board.lineOf(board.signs[sign]);
      if (!followSigns(board, line)) return false;
      this.addPending(line);
    }
    if (techniques.lines.length === 0) return followBasics(board, from);
    const twinsMatter = board.distinctLines && techniques.avoidsTwins;
    for (let next = from; next < board.filledCount || this.pendingCount > 0;) {
      if (!followBasics(board, next)) return false;
      if (this.hasReached(goal)) return true;
      for (; next < board.filledCount; next++) {
        this.addPending(board.rowOf(board.trail[next]));
        this.addPending(board.columnOf(board.trail[next]));
      }
      while (next === board.filledCount && this.pendingCount > 0) {
        const line = this.takePending();
        if (twinsMatter && board.emptyCount(line) === 0) this.addPossibleCopies(line);
        else if (!this.deduceLine(line, techniques)) return false;
      }
    }
    return true;
  }

  /**
   * After `runLines`, applies what-ifs of up to `rounds` rounds, if `techniques` has them, and all that follows
   * from each. With a known `solution` it supposes only wrong pieces. It starts at `goal`, and stops early once
   * that is filled or `lap` cells in a row give nothing.
   */
  runWhatIfs(
    techniques: TechniqueSet,
    rounds = ALL_ROUNDS,
    solution?: Uint8Array,
    goal = NO_GOAL,
    lap = this.board.cells.length,
  ): boolean {
    const { whatIf } = techniques;
    if (!whatIf) return true;
    const { board } = this;
    const { cells } = board;
    // Go round the board until a whole lap places nothing.
    let cell = Math.max(goal, 0);
    for (let unchanged = 0; unchanged < lap; unchanged++, cell = cell + 1 < cells.length ? cell + 1 : 0) {
      for (let kind = 0; kind <= 1 && cells[cell] === EMPTY; kind++) {
        if (solution?.[cell] === kind) continue;
        const start = board.filledCount;
        const refuted = whatIf.search(board, cell, kind as Piece, start, rounds);
        board.undoTo(start);
        if (!refuted) continue;
        if (!board.place(cell, opposite(kind as Piece)) || !this.runLines(techniques, start, goal))
          return false;
        if (this.hasReached(goal)) return true;
        unchanged = 0;
      }
    }
    return true;
  }

  /** Places what the line techniques conclude about one line. The basics must have been followed first. */
  deduceLine(line: number, techniques: TechniqueSet): boolean {
    const { board, completions } = this;
    const search = board.emptyCount(line) > 0 ? searchFor(board, line, techniques.lines) : null;
    if (!search) return true;
    const hasTwins = search.avoidsTwins && board.findTwin(line) >= 0;
    // Without twins or signs, the basics already find all that follows in a line with two empty cells or fewer.
    const isDone = board.emptyCount(line) <= 2 && !board.hasSigns(line);
    if (!hasTwins && (isDone || this.cache.has(line))) return true;
    completions.select(line, hasTwins);
    if (!completions.analyse()) return false;
    for (let at = completions.nextForced(0); at >= 0; at = completions.nextForced(at + 1)) {
      if (!board.place(board.cellAt(line, at), completions.pieceAt(at))) return false;
    }
    if (!hasTwins) this.cache.add(line);
    return true;
  }

  private hasReached(goal: number): boolean {
    return goal !== NO_GOAL && this.board.cells[goal] !== EMPTY;
  }

  private addPending(line: number): void {
    if (this.isPending[line]) return;
    this.isPending[line] = 1;
    this.pending[this.pendingCount++] = line;
  }

  /** Once a line is full, every line that could become a copy of it must be looked at again. */
  private addPossibleCopies(full: number): void {
    const { board } = this;
    const end = board.endOfParallels(full);
    for (let line = board.firstParallel(full); line < end; line++) {
      if (line !== full && board.fitsInto(line, full)) this.addPending(line);
    }
  }

  private takePending(): number {
    const line = this.pending[--this.pendingCount];
    this.isPending[line] = 0;
    return line;
  }
}
