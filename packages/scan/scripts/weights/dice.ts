import { Chance } from '../../src/testing/chance';

/** Random choices from a seed, so that every run makes the same weights. */
export class Dice extends Chance {
  /** From 0 up to 1. */
  share(): number {
    return this.between(0, 1);
  }

  /** Up to `reach` either side of 0, and mostly near it. */
  around(reach: number): number {
    return reach * (this.share() - this.share());
  }
}
