import type { SwapCover } from './swaps';

/** A board on which `prune` finds out what follows from some of the givens. */
export interface PruningBoard {
  isFilled(cell: number): boolean;
  /** Gives `known` as well, deduces what follows, asks about the `doubted` givens, and takes it all back. */
  withGivens(known: readonly number[], doubted: readonly number[], ask: () => number[]): number[];
  /** Whether a last, harder try deduces a given that all the others have left empty. */
  canSpare(cell: number): boolean;
}

/**
 * Takes away, first to last, each of `givens` that follows from the others, and returns the rest. Halving
 * the list lets the tests of one half share what follows from the other, so that no test solves the board
 * from the start. `swaps` must have counted every given.
 */
export function prune(givens: readonly number[], swaps: SwapCover, board: PruningBoard): number[] {
  function needed(doubted: readonly number[]): number[] {
    const open: number[] = [];
    for (const cell of doubted) {
      if (board.isFilled(cell)) swaps.count(cell, -1);
      else open.push(cell);
    }
    if (open.length === 0) return open;
    if (open.length === 1) {
      if (swaps.needs(open[0]) || !board.canSpare(open[0])) return open;
      swaps.count(open[0], -1);
      return [];
    }
    const late = open.splice(open.length >> 1);
    const kept = neededBeside(open, late);
    return kept.concat(neededBeside(late, kept));
  }

  function neededBeside(doubted: number[], known: readonly number[]): number[] {
    if (doubted.every((cell) => swaps.needs(cell))) return doubted;
    return board.withGivens(known, doubted, () => needed(doubted));
  }

  const sure = givens.filter((cell) => swaps.needs(cell));
  const others = givens.filter((cell) => !swaps.needs(cell));
  return sure.concat(neededBeside(others, sure));
}
