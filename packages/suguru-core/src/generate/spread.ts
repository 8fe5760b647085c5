import type { Random } from '@puzzles/grid/internal';
import { NONE, type Board } from '../board';
import type { Deducer } from '../deduce';
import type { Recipe } from './difficulty';

/** How much a given crowds a cell, by the square of their distance. */
const CROWDING = [0, 16, 9, 0, 4, 3, 0, 0, 1];
/** Stands in for the givens beyond an edge, or every puzzle would have a frame of them. */
const EDGE_CROWDING = 5;
const REGION_CROWDING = 4;
const NOISE = 5;
/** Taken off until there is a given within two cells, so that bare patches come first. */
const BARE = 100;
const TAKEN = 10_000;

/** Hands out cells for givens, each where there are fewest so far, so that they neither clump nor leave bare patches. */
class Spread {
  private readonly board: Board;
  private readonly crowding: Int16Array;

  constructor(board: Board, random: Random) {
    const { width, height, columnOf, rowOf } = board;
    this.board = board;
    this.crowding = new Int16Array(width * height);
    for (let cell = 0; cell < width * height; cell++) {
      const edges = Number(columnOf[cell] % (width - 1) === 0) + Number(rowOf[cell] % (height - 1) === 0);
      // A given in a region of one cell tells nothing.
      const alone = board.regionSize(cell) === 1;
      this.crowding[cell] = alone ? TAKEN : EDGE_CROWDING * edges + random.below(NOISE) - BARE;
    }
  }

  /** Takes the least crowded cell that has not been taken yet, or `NONE`. */
  takeEmptiest(onlyIfBare: boolean): number {
    const { crowding } = this;
    let emptiest = NONE;
    let least = onlyIfBare ? 0 : TAKEN;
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
        if (this.crowding[y * width + x] < 0) this.crowding[y * width + x] += BARE;
        this.crowding[y * width + x] += CROWDING[(x - column) * (x - column) + (y - row) * (y - row)];
      }
    }
    for (const mate of regionCells[regionOf[cell]]) this.crowding[mate] += REGION_CROWDING;
  }
}

/**
 * Adds to `givens` where there are fewest, until the recipe has enough and no patch is bare.
 * It passes over any cell that would give a key away, so the level stays the same.
 */
export function addSpares(
  deducer: Deducer,
  { solution, givens, keys }: { solution: readonly number[]; givens: number[]; keys: readonly number[] },
  recipe: Recipe,
  random: Random,
): void {
  const { board } = deducer;
  function keysHoldWith(cell: number): boolean {
    if (keys.length === 0 || board.digits[cell] !== 0) return true;
    board.checkpoint();
    deducer.give([cell], solution, recipe.below);
    const hold = keys.every((key) => board.digits[key] === 0);
    if (hold) board.commit();
    else board.rollBack();
    return hold;
  }

  const spread = new Spread(board, random);
  for (const cell of givens) spread.addGiven(cell);
  board.checkpoint();
  if (keys.length > 0) deducer.give(givens, solution, recipe.below);
  for (let cell; (cell = spread.takeEmptiest(givens.length >= recipe.givens)) !== NONE;) {
    if (!keysHoldWith(cell)) continue;
    givens.push(cell);
    spread.addGiven(cell);
  }
  board.rollBack();
}
