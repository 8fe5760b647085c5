import type { SymmetricPairs, Random } from '@puzzles/grid/internal';
import { NONE, type Bitboard } from '../bitboard';
import type { Deducer } from '../deduce';
import type { Requirements } from './difficulty';

/**
 * A cell's crowding is a score of the givens near it. This is what one given adds, indexed by its squared
 * distance.
 */
const CROWDING = [0, 16, 9, 0, 4, 3, 0, 0, 1];
/** Added for each edge that a cell is on. Edge cells have fewer neighbours, and would otherwise be favoured. */
const EDGE_CROWDING = 5;
const REGION_CROWDING = 4;
const NOISE = 5;
/** Subtracted while no given is within two cells, so that empty areas get givens first. */
const FAR_FROM_GIVENS = 100;
/** The crowding of a cell that must not be chosen. */
const TAKEN = 10_000;

/** Picks cells for givens, each where there are fewest so far, so that givens are spread evenly. */
class GivenSpreader {
  private readonly board: Bitboard;
  private readonly crowding: Int16Array;

  constructor(board: Bitboard, random: Random) {
    const { width, height, columnOf, rowOf } = board;
    this.board = board;
    this.crowding = new Int16Array(width * height);
    for (let cell = 0; cell < width * height; cell++) {
      const edges = Number(columnOf[cell] % (width - 1) === 0) + Number(rowOf[cell] % (height - 1) === 0);
      // A given in a region of one cell tells nothing.
      const alone = board.regionSize(cell) === 1;
      this.crowding[cell] = alone ? TAKEN : EDGE_CROWDING * edges + random.below(NOISE) - FAR_FROM_GIVENS;
    }
  }

  /** Takes the least crowded cell that has not been taken yet, or `NONE`. */
  takeEmptiest(onlyIfFar: boolean): number {
    const { crowding } = this;
    let emptiest = NONE;
    let least = onlyIfFar ? 0 : TAKEN;
    for (let cell = 0; cell < crowding.length; cell++) {
      if (crowding[cell] >= least) continue;
      emptiest = cell;
      least = crowding[cell];
    }
    if (emptiest !== NONE) crowding[emptiest] = TAKEN;
    return emptiest;
  }

  addGiven(cell: number): void {
    const { width, height, columnOf, rowOf, regionCells, regionOf } = this.board;
    const column = columnOf[cell];
    const row = rowOf[cell];
    this.crowding[cell] = TAKEN;
    for (let y = Math.max(row - 2, 0); y <= Math.min(row + 2, height - 1); y++) {
      for (let x = Math.max(column - 2, 0); x <= Math.min(column + 2, width - 1); x++) {
        if (this.crowding[y * width + x] < 0) this.crowding[y * width + x] += FAR_FROM_GIVENS;
        this.crowding[y * width + x] += CROWDING[(x - column) * (x - column) + (y - row) * (y - row)];
      }
    }
    for (const mate of regionCells[regionOf[cell]]) this.crowding[mate] += REGION_CROWDING;
  }
}

/**
 * Adds to `givens` where there are fewest, until there are enough and every cell has one nearby.
 * It skips any cell that would let the lower levels deduce a proof cell, so the level stays the same.
 */
export function spreadGivens(
  deducer: Deducer,
  {
    solution,
    givens,
    proofCells,
    pairs,
  }: { solution: readonly number[]; givens: number[]; proofCells: readonly number[]; pairs: SymmetricPairs },
  requirements: Requirements,
  random: Random,
): void {
  const { board } = deducer;
  function levelHoldsWith(cells: readonly number[]): boolean {
    if (proofCells.length === 0 || cells.every((cell) => board.digits[cell] !== 0)) return true;
    board.checkpoint();
    deducer.give(cells, solution, requirements.below);
    if (requirements.deep) deducer.finishes(requirements.allowed);
    const hold = proofCells.every((proofCell) => board.digits[proofCell] === 0);
    if (hold) board.commit();
    else board.rollBack();
    return hold;
  }

  const spreader = new GivenSpreader(board, random);
  for (const cell of givens) spreader.addGiven(cell);
  board.checkpoint();
  if (proofCells.length > 0) deducer.give(givens, solution, requirements.below);
  for (let cell; (cell = spreader.takeEmptiest(givens.length >= requirements.givens)) !== NONE;) {
    const pair = pairs.withPartners([cell]);
    if (!levelHoldsWith(pair)) continue;
    givens.push(...pair);
    for (const given of pair) spreader.addGiven(given);
  }
  board.rollBack();
}
