import type { Sides } from '../cells/geometry';
import type { Symmetry } from '../terms';

/** The cell that a symmetry puts in the place of `cell`. */
export function imageOf({ width, height }: Sides, symmetry: Symmetry, cell: number): number {
  return symmetry === 'rotate' ? width * height - 1 - cell : cell + width - 1 - 2 * (cell % width);
}

/**
 * The givens that a symmetry makes come and go together. While givens are chosen, the lower number of a pair, its
 * leader, stands for both. Without a symmetry, or on its axis, a given is its own partner.
 */
export class SymmetricPairs {
  private readonly imageOf?: (given: number) => number;

  constructor(imageOf?: (given: number) => number) {
    this.imageOf = imageOf;
  }

  partner(given: number): number {
    return this.imageOf ? this.imageOf(given) : given;
  }

  leader(given: number): number {
    return Math.min(given, this.partner(given));
  }

  /** One leader for each pair that `givens` has any of. */
  leaders(givens: readonly number[]): readonly number[] {
    return this.imageOf ? [...new Set(givens.map((given) => this.leader(given)))] : givens;
  }

  /** `givens` and their partners. Without a symmetry this is the same list and not a copy. */
  withPartners<List extends readonly number[]>(givens: List): List | number[] {
    return this.imageOf ? [...new Set([...givens, ...givens.map(this.imageOf)])] : givens;
  }
}
