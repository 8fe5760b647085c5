import type { Bitboard, DigitMask } from '../bitboard';

/**
 * Receives what an elimination finds: first the pattern, then each cell that loses candidates by it.
 * The solver strikes them at once; a hint writes them up as a `Step`.
 */
export interface EliminationListener {
  /** The pattern is the places left for `digits` in `region`. */
  places(region: number, digits: DigitMask): void;
  /** The pattern is two or three cells with only `digits` between them. In a pair, `third` is `second`. */
  group(digits: DigitMask, first: number, second: number, third: number): void;
  /** By the latest pattern, `cell` loses whichever of `digits` it has. */
  strike(cell: number, digits: DigitMask): void;
}

/** Reports every use of a technique whose pattern lies at least partly in `region`. */
export type EliminationSearch = (board: Bitboard, region: number, listener: EliminationListener) => void;
