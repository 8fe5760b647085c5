import type { SwapCover } from './swaps';

/** What `prune` needs of a game's solver, to find out what follows from some of the givens. */
export interface PruneSolver {
  isFilled(cell: number): boolean;
  /**
   * Adds the givens `known` to the board, deduces what follows, calls `test`, and undoes it all. `test` will
   * look only at the cells `toTest`, so the solver may stop early.
   */
  assuming(known: readonly number[], toTest: readonly number[], test: () => number[]): number[];
  /** Whether the slower techniques deduce a cell that `assuming` has left empty. */
  canDeduce(cell: number): boolean;
}

/**
 * Takes away, first to last, each of `givens` that follows from the others, and returns the rest. It tests
 * one half of the list while assuming the other, and so on down to single givens. Tests thereby share most
 * of their deductions, and none solves the board from the start. `swaps` must have counted every given.
 */
export function prune(givens: readonly number[], swaps: SwapCover, solver: PruneSolver): number[] {
  /** Those of `toTest` that must stay, when all other givens are on the board. */
  function needed(toTest: readonly number[]): number[] {
    const empty: number[] = [];
    for (const cell of toTest) {
      if (solver.isFilled(cell)) swaps.count(cell, -1);
      else empty.push(cell);
    }
    if (empty.length === 0) return empty;
    if (empty.length === 1) {
      if (swaps.needs(empty[0]) || !solver.canDeduce(empty[0])) return empty;
      swaps.count(empty[0], -1);
      return [];
    }
    const secondHalf = empty.splice(empty.length >> 1);
    const kept = neededAssuming(empty, secondHalf);
    return kept.concat(neededAssuming(secondHalf, kept));
  }

  function neededAssuming(toTest: number[], known: readonly number[]): number[] {
    if (toTest.every((cell) => swaps.needs(cell))) return toTest;
    return solver.assuming(known, toTest, () => needed(toTest));
  }

  const essential = givens.filter((cell) => swaps.needs(cell));
  const others = givens.filter((cell) => !swaps.needs(cell));
  return essential.concat(neededAssuming(others, essential));
}
