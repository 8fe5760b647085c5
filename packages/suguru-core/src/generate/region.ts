import { lowestBit, type Random } from '@puzzles/grid/internal';
import { digitsUpTo, NONE, type DigitMask } from '../bitboard';
import type { PartialLayout } from './layout';

/** How many digits are tried in growing one region, before the caller falls back to a smaller region. */
const TRIES = 25;
// Cells and digits are tried cheapest first. The costs were tuned to the shapes in published puzzles.
const ROOM_COST = 4;
const BLOCK_COST = 40;
const BAR_COST = 6;
const DENIAL_COST = 2;
const NOISE = 8;

/** Grows one region and its digits in a small depth-first search that leaves every free cell some digit. */
export class RegionGrower {
  private readonly partial: PartialLayout;
  private readonly random: Random;
  private readonly members: number[] = [];
  /** Cells that the search has decided to leave out of the region. */
  private readonly skipped: Uint8Array;
  private tries = 0;
  private blockCost = 0;

  constructor(partial: PartialLayout, random: Random) {
    this.partial = partial;
    this.random = random;
    this.skipped = new Uint8Array(partial.regionOf.length);
  }

  /**
   * Tries to grow a region of `size` cells from `start`, and says whether it did. With `slender` it avoids
   * 2×2 blocks, although regions that have them are the easiest to fit together.
   */
  grow(start: number, size: number, slender: boolean): boolean {
    this.tries = TRIES;
    this.blockCost = slender ? BLOCK_COST : 0;
    this.members[0] = start;
    return this.take(start, 0, digitsUpTo(size));
  }

  /** Gives `cell` one of `digits`, as the member after `count` others, and finds cells for the rest. */
  private take(cell: number, count: number, digits: DigitMask): boolean {
    const { partial, members } = this;
    for (let untried = digits & partial.allowed[cell]; untried !== 0 && this.tries-- > 0;) {
      const digit = this.cheapestDigit(cell, untried);
      if (digit === 0) break;
      untried ^= digit;
      members[count] = cell;
      partial.write(cell, lowestBit(digit), members[0]);
      if (digits === digit || this.extend(count + 1, digits ^ digit)) return true;
      partial.erase(cell);
    }
    return false;
  }

  private extend(count: number, digits: DigitMask): boolean {
    const cell = this.tries > 0 ? this.cheapestCell(count, digits) : NONE;
    if (cell === NONE) return false;
    if (this.take(cell, count, digits)) return true;
    this.skipped[cell] = 1;
    const grown = this.extend(count, digits);
    this.skipped[cell] = 0;
    return grown;
  }

  /** The neighbour that would be hardest to fill later, unless it makes a 2×2 block or a long bar. */
  private cheapestCell(count: number, digits: DigitMask): number {
    const { partial, members } = this;
    let cheapest = NONE;
    let least = 1000;
    for (let i = 0; i < count; i++) {
      for (let side = 0; side < 4; side++) {
        const cell = members[i] + partial.beside[side];
        if (!partial.isFree(cell) || this.skipped[cell] || (partial.allowed[cell] & digits) === 0) continue;
        let cost = ROOM_COST * partial.room(cell) + this.random.below(NOISE);
        if (count > 2 && partial.sidesOn(cell, members[0]) > 1) cost += this.blockCost;
        if (count > 2 && partial.endsBar(members[i], partial.beside[side])) cost += BAR_COST;
        if (cost >= least) continue;
        cheapest = cell;
        least = cost;
      }
    }
    return cheapest;
  }

  /** The digit that the fewest free cells would lose, with a preference for low ones; 0 if none will do. */
  private cheapestDigit(cell: number, digits: DigitMask): DigitMask {
    let cheapest = 0;
    let least = 1000;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      const denied = this.partial.cellsDenied(cell, digit);
      const cost = DENIAL_COST * denied + lowestBit(digit) + this.random.below(NOISE);
      if (denied < 0 || cost >= least) continue;
      cheapest = digit;
      least = cost;
    }
    return cheapest;
  }
}
