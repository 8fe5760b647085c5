// A trial is a supposed piece and what the techniques of a level force after it, up to a dead end.
import { lowestBit } from '@puzzles/grid/internal';
import { WORD_STEP, type Bitboard } from '../bitboard';
import { opposite, PIECES, type Piece } from '../puzzle';
import type { Placement } from '../step';
import { barredByPieces, barredBySigns } from '../techniques/basics';
import type { Completions, LineSearch } from '../techniques/completions';

/** A line, with the searches that may be used in it: the one that found something, and the simpler ones. */
interface LineReason {
  line: number;
  searches: readonly LineSearch[];
}

/** A piece that a trial forces. Without `searches`, the basics force it. */
export type Forced = Placement & LineReason;

/** The pieces of a trial after its supposition. The last one breaks a rule, unless a line is `unfinishable`. */
export interface Trial {
  forced: Forced[];
  unfinishable?: LineReason;
}

/** The empty cells of a line in which the basics force `value`. */
function cellsForcedByBasics(board: Bitboard, line: number, value: Piece): number[] {
  const kind = opposite(value);
  const cells: number[] = [];
  for (let word = 0; word < board.words; word++) {
    const barred = barredByPieces(board, line, kind, word) | barredBySigns(board, line, kind, word);
    for (let rest = barred; rest !== 0; rest &= rest - 1) {
      const cell = board.cellAt(line, word * WORD_STEP + lowestBit(rest));
      if (!cells.includes(cell)) cells.push(cell);
    }
  }
  return cells;
}

/** Runs trials on a board, and cuts them down to what their dead ends depend on. */
export class TrialRunner {
  private readonly board: Bitboard;
  private readonly completions: Completions;

  constructor(board: Bitboard, completions: Completions) {
    this.board = board;
    this.completions = completions;
  }

  /**
   * Follows the board's last piece with the basics and `searches`, simplest first, for up to `rounds` rounds.
   * Each round looks only at what the one before placed, so that the dead end found is a near one. The pieces
   * stay on the board. `null` if there is no dead end.
   */
  run(searches: readonly LineSearch[], rounds: number): Trial | null {
    const { board } = this;
    const forced: Forced[] = [];
    const breaksRule = (piece: Forced): boolean => {
      forced.push(piece);
      return !board.place(piece.cell, piece.value);
    };
    for (let next = board.filledCount - 1, round = 0; next < board.filledCount && round < rounds; round++) {
      const lines = this.linesChangedFrom(next);
      next = board.filledCount;
      for (const line of lines) {
        for (const value of PIECES) {
          const cells = cellsForcedByBasics(board, line, value);
          if (cells.some((cell) => breaksRule({ cell, value, line, searches: [] }))) return { forced };
        }
      }
      for (const line of lines) {
        for (let index = 0; index < searches.length; index++) {
          const pieces = this.piecesFound(line, searches[index]);
          if (pieces?.length === 0) continue;
          const reason = { line, searches: searches.slice(0, index + 1) };
          if (!pieces) return { forced, unfinishable: reason };
          if (pieces.some((piece) => breaksRule({ ...piece, ...reason }))) return { forced };
          break;
        }
      }
    }
    return null;
  }

  /**
   * Goes back through the trial that is on the board, and drops each piece without which the rest still meet
   * the dead end. `null` if more than `most` are needed. It takes the forced pieces off the board.
   */
  shorten({ forced, unfinishable }: Trial, most: number): Trial | null {
    const { board } = this;
    const start = board.filledCount - forced.length;
    const kept: Forced[] = [];
    for (let index = forced.length - 1; index >= 0 && kept.length <= most; index--) {
      board.undoTo(start + index);
      if (!this.meetsDeadEnd({ forced: kept, unfinishable })) kept.unshift(forced[index]);
    }
    board.undoTo(start);
    return kept.length <= most ? { forced: kept, unfinishable } : null;
  }

  /** Whether each piece of a trial follows in turn from this board, and its dead end after them. */
  private meetsDeadEnd({ forced, unfinishable }: Trial): boolean {
    for (const piece of forced) {
      if (!this.follows(piece)) return false;
      if (!this.board.place(piece.cell, piece.value)) return !unfinishable;
    }
    return !!unfinishable?.searches.some((search) => !this.piecesFound(unfinishable.line, search));
  }

  private follows({ cell, value, line, searches }: Forced): boolean {
    const { board } = this;
    return (
      cellsForcedByBasics(board, board.rowOf(cell), value).includes(cell) ||
      cellsForcedByBasics(board, board.columnOf(cell), value).includes(cell) ||
      searches.some((search) =>
        this.piecesFound(line, search)?.some((piece) => piece.cell === cell && piece.value === value),
      )
    );
  }

  /** What a search forces in a line, or `null` if it finds no way to finish the line. */
  private piecesFound(line: number, search: LineSearch): Placement[] | null {
    const { board, completions } = this;
    // A line with no room for one kind is left to `count`, which is simpler to read.
    if (board.emptyCount(line) === 0 || board.leastRoom(line) === 0 || !search.appliesTo(board, line))
      return [];
    completions.select(line, search.avoidsTwins);
    return completions.analyse() ? completions.forcedPieces(line) : null;
  }

  /** The lines of the pieces from `from` on the trail, and those that could now become copies of them. */
  private linesChangedFrom(from: number): Set<number> {
    const { board } = this;
    const lines = new Set<number>();
    for (const cell of board.trail.subarray(from, board.filledCount)) {
      for (const line of [board.rowOf(cell), board.columnOf(cell)]) {
        lines.add(line);
        if (board.emptyCount(line) > 0 || !board.distinctLines) continue;
        for (let other = board.firstParallel(line); other < board.endOfParallels(line); other++) {
          if (board.fitsInto(other, line)) lines.add(other);
        }
      }
    }
    return lines;
  }
}
