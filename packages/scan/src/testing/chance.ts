import { Random } from '@puzzles/grid/internal';

/** Random choices that follow from a seed. */
export class Chance extends Random {
  between(least: number, most: number): number {
    return least + ((this.bits() >>> 0) / 2 ** 32) * (most - least);
  }

  /** A number within `reach` of 0, on either side. */
  within(reach: number): number {
    return this.between(-reach, reach);
  }

  /** Both ends included. */
  whole(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  happens(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
