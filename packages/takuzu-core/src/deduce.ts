import type { Level } from '@puzzles/grid';
import { EMPTY, type Board } from './board';
import { ExhaustedLines } from './exhausted';
import { opposite, type Piece } from './puzzle';
import { ALL_ROUNDS, followBasics } from './techniques/basics';
import { Completions } from './techniques/completions';
import { LAST_OF_KIND } from './techniques/last-of-kind';
import { LINE_ANALYSIS } from './techniques/line-analysis';
import type { LineTechnique } from './techniques/line-technique';
import { TWIN_LINES } from './techniques/twin-lines';
import { TWO_OF_KIND } from './techniques/two-of-kind';
import { meetsDeadEnd } from './techniques/what-if';

/** The goal of a run that goes as far as it can. */
export const NO_GOAL = -1;

/** The strongest technique of a level for a line. It finds all that the weaker ones would. */
function techniqueFor(board: Board, line: number, level: Level): LineTechnique | null {
  if (level === 'expert') return LINE_ANALYSIS;
  if (level === 'hard' && TWIN_LINES.appliesTo(board, line)) return TWIN_LINES;
  if (level === 'hard' && TWO_OF_KIND.appliesTo(board, line)) return TWO_OF_KIND;
  return LAST_OF_KIND.appliesTo(board, line) ? LAST_OF_KIND : null;
}

/**
 * Runs the techniques on a board as far as they go, with no steps and no allocation. Each method
 * returns false once the board is known to have no solution.
 */
export class Deducer {
  readonly board: Board;
  private readonly ways: Completions;
  private readonly exhausted: ExhaustedLines;
  /** A stack of the lines that changed since they were last looked at. */
  private readonly waiting: Uint8Array;
  private readonly isWaiting: Uint8Array;
  private waitingCount = 0;

  constructor(board: Board) {
    this.board = board;
    this.ways = new Completions(board);
    this.exhausted = new ExhaustedLines(board);
    this.waiting = new Uint8Array(board.lineCount);
    this.isWaiting = new Uint8Array(board.lineCount);
  }

  /** Every technique up to a level. */
  run(level: Level): boolean {
    return this.runLines(level, 0) && (level !== 'expert' || this.runWhatIfs());
  }

  /**
   * Every technique up to a level but what-if. They are done with the trail before `from`. It may
   * stop early once the cell `goal` is filled.
   */
  runLines(level: Level, from: number, goal = NO_GOAL): boolean {
    const { board } = this;
    if (level === 'easy') return followBasics(board, from);
    const twinsMatter = board.distinctLines && level !== 'medium';
    while (this.waitingCount > 0) this.nextWaiting();
    for (let next = from; next < board.filled;) {
      if (!followBasics(board, next)) return false;
      if (this.hasReached(goal)) return true;
      for (; next < board.filled; next++) {
        this.wait(board.rowOf(board.trail[next]));
        this.wait(board.columnOf(board.trail[next]));
      }
      while (next === board.filled && this.waitingCount > 0) {
        const line = this.nextWaiting();
        if (twinsMatter && board.emptyCount(line) === 0) this.waitForCopies(line);
        else if (!this.finishLine(line, level)) return false;
      }
    }
    return true;
  }

  /**
   * What-ifs of up to `rounds` rounds, with all that follows from each, after `runLines` at expert.
   * A known `solution` saves supposing the true pieces. It stops early once `goal` is filled.
   */
  runWhatIfs(rounds = ALL_ROUNDS, solution?: Uint8Array, goal = NO_GOAL): boolean {
    const { board } = this;
    const { cells } = board;
    let cell = Math.max(goal, 0);
    for (let quiet = 0; quiet < cells.length; quiet++, cell = cell + 1 < cells.length ? cell + 1 : 0) {
      for (let kind = 0; kind <= 1 && cells[cell] === EMPTY; kind++) {
        if (solution?.[cell] === kind) continue;
        const start = board.filled;
        const refuted = meetsDeadEnd(board, cell, kind as Piece, start, rounds);
        board.undoTo(start);
        if (!refuted) continue;
        if (!board.place(cell, opposite(kind as Piece)) || !this.runLines('expert', start, goal))
          return false;
        if (this.hasReached(goal)) return true;
        quiet = 0;
      }
    }
    return true;
  }

  /** Places what a level above easy concludes about one line, once the basics are done. */
  finishLine(line: number, level: Level): boolean {
    const { board, ways } = this;
    const technique = board.emptyCount(line) > 0 ? techniqueFor(board, line, level) : null;
    if (!technique) return true;
    const hasTwins = technique.avoidsTwins && board.findTwin(line) >= 0;
    // Without twins, the basics have said all there is about a line's last two cells.
    if (!hasTwins && (board.emptyCount(line) <= 2 || this.exhausted.has(line))) return true;
    ways.select(line, hasTwins);
    if (!ways.survey()) return false;
    for (let at = ways.nextForced(0); at >= 0; at = ways.nextForced(at + 1)) {
      if (!board.place(board.cellAt(line, at), ways.pieceAt(at))) return false;
    }
    if (!hasTwins) this.exhausted.add(line);
    return true;
  }

  private hasReached(goal: number): boolean {
    return goal !== NO_GOAL && this.board.cells[goal] !== EMPTY;
  }

  private wait(line: number): void {
    if (this.isWaiting[line]) return;
    this.isWaiting[line] = 1;
    this.waiting[this.waitingCount++] = line;
  }

  /** A line that has just been filled is news to every line that could copy it. */
  private waitForCopies(full: number): void {
    const { board } = this;
    const end = board.endOfParallels(full);
    for (let line = board.firstParallel(full); line < end; line++) {
      if (line !== full && board.fitsInto(line, full)) this.wait(line);
    }
  }

  private nextWaiting(): number {
    const line = this.waiting[--this.waitingCount];
    this.isWaiting[line] = 0;
    return line;
  }
}
