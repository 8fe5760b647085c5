import { lowestBit, type Random } from '@puzzles/grid/internal';
import { digitsUpTo, NONE, type DigitMask } from '../board';
import type { Sketch } from './sketch';

/** Digits tried in growing one region. A search that needs more is better spent elsewhere. */
const TRIES = 25;
// Cells and digits are tried cheapest first. The costs were tuned to the shapes in published puzzles.
const ROOM_COST = 4;
const BLOCK_COST = 40;
const BAR_COST = 6;
const DENIAL_COST = 2;
const NOISE = 8;

/** Grows one region and its digits in a small depth-first search that leaves every free cell some digit. */
export class RegionGrower {
  private readonly sketch: Sketch;
  private readonly random: Random;
  private readonly members: number[] = [];
  /** Cells that the search has decided to leave out of the region. */
  private readonly skipped: Uint8Array;
  private tries = 0;
  private blockCost = 0;

  constructor(sketch: Sketch, random: Random) {
    this.sketch = sketch;
    this.random = random;
    this.skipped = new Uint8Array(sketch.regionOf.length);
  }

  /** Whether it grew `size` cells from `start`. Compact regions pack best, so `slender` shapes must be asked for. */
  grow(start: number, size: number, slender: boolean): boolean {
    this.tries = TRIES;
    this.blockCost = slender ? BLOCK_COST : 0;
    this.members[0] = start;
    return this.take(start, 0, digitsUpTo(size));
  }

  /** Gives `cell` one of `digits`, as the member after `count` others, and finds cells for the rest. */
  private take(cell: number, count: number, digits: DigitMask): boolean {
    const { sketch, members } = this;
    for (let untried = digits & sketch.allowed[cell]; untried !== 0 && this.tries-- > 0;) {
      const digit = this.cheapestDigit(cell, untried);
      if (digit === 0) break;
      untried ^= digit;
      members[count] = cell;
      sketch.write(cell, lowestBit(digit), members[0]);
      if (digits === digit || this.extend(count + 1, digits ^ digit)) return true;
      sketch.erase(cell);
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
    const { sketch, members } = this;
    let cheapest = NONE;
    let least = 1000;
    for (let i = 0; i < count; i++) {
      for (let side = 0; side < 4; side++) {
        const cell = members[i] + sketch.beside[side];
        if (!sketch.isFree(cell) || this.skipped[cell] || (sketch.allowed[cell] & digits) === 0) continue;
        let cost = ROOM_COST * sketch.room(cell) + this.random.below(NOISE);
        if (count > 2 && sketch.sidesOn(cell, members[0]) > 1) cost += this.blockCost;
        if (count > 2 && sketch.endsBar(members[i], sketch.beside[side])) cost += BAR_COST;
        if (cost >= least) continue;
        cheapest = cell;
        least = cost;
      }
    }
    return cheapest;
  }

  /** The digit that free cells will miss least, low ones first as every region needs them; 0 if none will do. */
  private cheapestDigit(cell: number, digits: DigitMask): DigitMask {
    let cheapest = 0;
    let least = 1000;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      const denied = this.sketch.cellsDenied(cell, digit);
      const cost = DENIAL_COST * denied + lowestBit(digit) + this.random.below(NOISE);
      if (denied < 0 || cost >= least) continue;
      cheapest = digit;
      least = cost;
    }
    return cheapest;
  }
}
