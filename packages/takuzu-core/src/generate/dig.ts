import type { Level } from '@puzzles/grid';
import { EMPTY, type Board } from '../board';
import { NO_GOAL, type Deducer } from '../deduce';
import type { Piece } from '../puzzle';

/** Places the solution's pieces in those of `cells`, from `from` up to `to`, that are still empty. */
export function giveCells(
  board: Board,
  solution: Uint8Array,
  cells: readonly number[],
  from = 0,
  to = cells.length,
): void {
  for (let i = from; i < to; i++) {
    if (board.cells[cells[i]] === EMPTY) board.place(cells[i], solution[cells[i]] as Piece);
  }
}

/** What-ifs this shallow give chains that are mostly short enough to keep. */
const WHAT_IF_ROUNDS = 3;

/**
 * Takes the givens in `order` away one at a time, and returns those that have to stay. A given can
 * go if the level's techniques lead back to it from the others, so they still finish the board.
 *
 * Neighbours in `order` are tested against nearly the same givens, so the list is halved again and
 * again, and what follows from the givens outside a half is worked out once for all of that half.
 */
export function dig(
  deducer: Deducer,
  solution: Uint8Array,
  order: readonly number[],
  level: Level,
): number[] {
  const { board } = deducer;
  const kept: number[] = [];

  function give(cells: readonly number[], from: number, to: number, goal: number): void {
    const start = board.filled;
    giveCells(board, solution, cells, from, to);
    deducer.runLines(level, start, goal);
  }

  /** On entry the board holds what follows from the givens kept before `from` and all those from `to` on. */
  function digRange(from: number, to: number): void {
    let first = from;
    while (first < to && board.cells[order[first]] !== EMPTY) first++;
    if (first === to) return;
    if (first === to - 1) {
      if (level === 'expert') deducer.runWhatIfs(WHAT_IF_ROUNDS, solution, order[first]);
      if (board.cells[order[first]] === EMPTY) kept.push(order[first]);
      return;
    }
    const middle = (first + to) >> 1;
    const start = board.filled;
    const keptBefore = kept.length;
    give(order, middle, to, middle === first + 1 ? order[first] : NO_GOAL);
    digRange(first, middle);
    board.undoTo(start);
    give(kept, keptBefore, kept.length, to === middle + 1 ? order[middle] : NO_GOAL);
    digRange(middle, to);
  }

  board.undoTo(0);
  digRange(0, order.length);
  return kept;
}

/**
 * The cells of `order` that do not follow from those after it. `dig` would take all the others away,
 * and finding them here costs one solve.
 */
export function sift(
  deducer: Deducer,
  solution: Uint8Array,
  order: readonly number[],
  level: Level,
): number[] {
  const { board } = deducer;
  const needed: number[] = [];
  board.undoTo(0);
  for (let i = order.length - 1; !board.isFull(); i--) {
    const cell = order[i];
    if (board.cells[cell] !== EMPTY) continue;
    needed.push(cell);
    board.place(cell, solution[cell] as Piece);
    deducer.runLines(level, board.filled - 1);
  }
  return needed.reverse();
}
