import type { Level } from '@puzzles/grid';
import { EMPTY } from '../board';
import type { Deducer } from '../deduce';
import type { Piece } from '../puzzle';

/**
 * Takes the givens in `order` away one at a time, and returns those that have to stay. A given can
 * go if the others lead back to it, by the level's line techniques and by what-ifs of `rounds` rounds.
 *
 * Neighbours in `order` are tested against nearly the same givens, so the list is halved again and
 * again, and what follows from the givens outside a half is worked out once for all of that half.
 */
export function dig(
  deducer: Deducer,
  solution: Uint8Array,
  order: readonly number[],
  level: Level,
  rounds = 0,
): number[] {
  const { board } = deducer;
  const kept: number[] = [];

  function give(cells: readonly number[], from: number, to: number): void {
    const start = board.filled;
    for (let i = from; i < to; i++) {
      if (board.cells[cells[i]] === EMPTY) board.place(cells[i], solution[cells[i]] as Piece);
    }
    deducer.runLines(level, start);
  }

  /** On entry the board holds what follows from the givens kept before `from` and all those from `to` on. */
  function digRange(from: number, to: number): void {
    let first = from;
    while (first < to && board.cells[order[first]] !== EMPTY) first++;
    if (first === to) return;
    if (first === to - 1) {
      if (rounds > 0) deducer.runWhatIfs(rounds, solution, order[first]);
      if (board.cells[order[first]] === EMPTY) kept.push(order[first]);
      return;
    }
    const middle = (first + to) >> 1;
    const start = board.filled;
    const keptBefore = kept.length;
    give(order, middle, to);
    digRange(first, middle);
    board.undoTo(start);
    give(kept, keptBefore, kept.length);
    digRange(middle, to);
  }

  board.undoTo(0);
  digRange(0, order.length);
  return kept;
}
