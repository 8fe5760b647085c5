import type { Random } from './random';

/**
 * Keeps track of the givens in a solution's swaps. A swap is a set of cells whose values could trade places
 * and give a second solution, so each needs a given. A given that is alone in a swap must stay, which decides
 * most givens without any solving.
 */
export class SwapCover {
  private readonly swaps: readonly (readonly number[])[];
  private readonly swapsOf: number[][] = [];
  /** How many givens each swap holds. */
  private readonly givenCounts: Int16Array;

  constructor(swaps: readonly (readonly number[])[], cells: number) {
    this.swaps = swaps;
    this.givenCounts = new Int16Array(swaps.length);
    for (let cell = 0; cell < cells; cell++) this.swapsOf.push([]);
    swaps.forEach((swap, index) => swap.forEach((cell) => this.swapsOf[cell].push(index)));
  }

  /** Starts again with `first` and random givens, so that every swap has one, and returns them all. */
  completeGivens(random: Random, first: readonly number[]): number[] {
    const givens = [...first];
    this.clear();
    for (const cell of first) this.count(cell, 1);
    this.swaps.forEach((swap, index) => {
      if (this.givenCounts[index] > 0) return;
      const cell = swap[random.below(swap.length)];
      givens.push(cell);
      this.count(cell, 1);
    });
    return givens;
  }

  /** Starts again with random givens, so that every swap has one and each is alone in some swap. */
  drawGivens(random: Random): number[] {
    return this.completeGivens(random, []).filter((cell) => {
      const needed = this.needs(cell);
      if (!needed) this.count(cell, -1);
      return needed;
    });
  }

  /** Forgets every given. */
  clear(): void {
    this.givenCounts.fill(0);
  }

  /** Notes that `cell` has become a given (1), or is one no longer (-1). */
  count(cell: number, change: 1 | -1): void {
    const swaps = this.swapsOf[cell];
    for (let i = 0; i < swaps.length; i++) this.givenCounts[swaps[i]] += change;
  }

  /** Whether a given is the only one in some swap. */
  needs(cell: number): boolean {
    const swaps = this.swapsOf[cell];
    for (let i = 0; i < swaps.length; i++) if (this.givenCounts[swaps[i]] === 1) return true;
    return false;
  }
}
