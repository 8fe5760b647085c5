import type { Random } from '@puzzles/grid';
import type { Board } from '../board';

/** The cells that must change if `start` trades its digit for `other`, or `null` if one cannot. */
function swapFrom(
  board: Board,
  solution: readonly number[],
  start: number,
  other: number,
  done: number[],
): number[] | null {
  const both = solution[start] + other;
  const cells = [start];
  let fits = true;
  done[start] |= 1 << other;
  for (let at = 0; at < cells.length; at++) {
    const digit = solution[cells[at]];
    const seen = board.seen[cells[at]];
    if (both - digit > board.regionSize(cells[at])) fits = false;
    for (let i = 0; i < seen.length; i++) {
      const cell = seen[i];
      if (solution[cell] !== both - digit || done[cell] & (1 << digit)) continue;
      done[cell] |= 1 << digit;
      cells.push(cell);
    }
  }
  return fits ? cells : null;
}

/**
 * A swap is a set of cells in which two digits could trade places and give a second solution, so each
 * needs a given. Nine in ten givens are needed for just that, and here it shows without any solving.
 */
export class Swaps {
  /** Smallest first. */
  private readonly swaps: number[][] = [];
  private readonly swapsOf: number[][];
  /** How many givens each swap holds. */
  private readonly held: Int16Array;

  constructor(board: Board, solution: readonly number[]) {
    // For each cell, the digits that it has been traded for.
    const done = solution.map(() => 0);
    for (let cell = 0; cell < solution.length; cell++) {
      for (let other = board.regionSize(cell); other > solution[cell]; other--) {
        const swap = done[cell] & (1 << other) ? null : swapFrom(board, solution, cell, other, done);
        if (swap) this.swaps.push(swap);
      }
    }
    this.swaps.sort((a, b) => a.length - b.length);
    this.swapsOf = solution.map(() => []);
    this.swaps.forEach((swap, index) => swap.forEach((cell) => this.swapsOf[cell].push(index)));
    this.held = new Int16Array(this.swaps.length);
  }

  /** Starts afresh with random givens that leave no swap empty, and of which none is spare. */
  cover(random: Random): number[] {
    const givens: number[] = [];
    this.held.fill(0);
    this.swaps.forEach((swap, index) => {
      if (this.held[index] > 0) return;
      const cell = swap[random.below(swap.length)];
      givens.push(cell);
      this.count(cell, 1);
    });
    return givens.filter((cell) => {
      const needed = this.needs(cell);
      if (!needed) this.count(cell, -1);
      return needed;
    });
  }

  /** Notes that `cell` has become a given (1), or is one no longer (-1). */
  count(cell: number, change: 1 | -1): void {
    const swaps = this.swapsOf[cell];
    for (let i = 0; i < swaps.length; i++) this.held[swaps[i]] += change;
  }

  /** Whether a given is the only one in some swap. */
  needs(cell: number): boolean {
    const swaps = this.swapsOf[cell];
    for (let i = 0; i < swaps.length; i++) if (this.held[swaps[i]] === 1) return true;
    return false;
  }
}
