import { applyMoves, moveBetween, type Board, type Grid, type Move } from './board';

/** The undo history: a list of moves, of which the first `played` are on the board and the rest can be redone. */
export class History {
  board: Board;

  constructor(
    readonly start: Board,
    public moves: readonly Move[] = [],
    public played = moves.length,
  ) {
    this.board = this.boardAfter(played);
  }

  boardAfter(count: number): Board {
    return applyMoves(this.start, this.moves.slice(0, count));
  }

  /** Makes one move of whatever differs in `board`, and says whether anything did. */
  advance(board: Board): boolean {
    const move = moveBetween(this.board, board);
    if (move.length === 0) return false;
    this.moves = [...this.moves.slice(0, this.played), move];
    this.played++;
    this.board = board;
    return true;
  }

  /** Undoes or redoes until `count` moves are on the board, and returns what that changed. */
  goTo(count: number): Move {
    if (count < 0 || count > this.moves.length) return [];
    const before = this.board;
    this.played = count;
    this.board = this.boardAfter(count);
    return moveBetween(before, this.board);
  }

  /** Those of `cells` that the latest move to touch any of them changed. */
  lastChanged(cells: readonly number[]): readonly number[] {
    for (let index = this.played - 1; index >= 0 && cells.length > 1; index--) {
      const changed = this.moves[index].map(([cell]) => cell).filter((cell) => cells.includes(cell));
      if (changed.length > 0) return changed;
    }
    return cells;
  }

  /**
   * The cell that both the last move and the next one to redo change, and nothing else, if there is one. Its value is
   * one that the player tapped through on the way to another.
   */
  get cellInPassing(): number | null {
    const [last, next] = [this.moves[this.played - 1], this.moves[this.played]];
    return last?.length === 1 && next?.length === 1 && last[0][0] === next[0][0] ? last[0][0] : null;
  }

  /** The number of moves after which the board last held no wrong entry. */
  lastCorrect(solution: Grid): number {
    const wrong = new Set<number>();
    let count = 0;
    this.moves.slice(0, this.played).forEach((move, index) => {
      for (const [cell, value] of move) {
        if (value === null || value === solution[cell]) wrong.delete(cell);
        else wrong.add(cell);
      }
      if (wrong.size === 0) count = index + 1;
    });
    return count;
  }
}
