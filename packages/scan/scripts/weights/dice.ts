/** Random choices from a seed, so that every run makes the same weights. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  /** From 0 up to 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  /** Up to `reach` either side of 0, and mostly near it. */
  around(reach: number): number {
    return reach * (this.next() - this.next());
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[Math.floor(this.next() * items.length)];
  }
}
