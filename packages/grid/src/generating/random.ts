/** Any text or finite number. A number gives the same puzzle as its digits: `7` is `'7'`. */
export type Seed = number | string;

/** A well-mixed unsigned 32-bit hash, the same on every JavaScript engine. */
export function hashText(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b1);
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A seed for callers who gave none. */
export function freshSeed(): string {
  return Math.floor(Math.random() * 2 ** 52).toString(36);
}

/** Seeded random numbers (the SFC32 algorithm) in integer arithmetic, so every engine draws the same. */
export class Random {
  private readonly state: Int32Array;

  constructor(seed: Seed) {
    this.state = Int32Array.from([1, 2, 3, 4], (salt) => hashText(String(seed), salt));
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return (this.bits() >>> 2) % bound;
  }

  /** Shuffles the first `length` items in place, and returns `items`. */
  shuffle<List extends { length: number; [index: number]: unknown }>(
    items: List,
    length = items.length,
  ): List {
    for (let i = length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}
