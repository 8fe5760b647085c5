import type { Pairs } from '../generating/pairs';
import { levelOfStars, type Stars, type Symmetry } from '../terms';
import { ratingOf, sizeOf, starsOfEffort, type Move, type Scale } from './effort';

/** Smaller boards have too few puzzles to be held to more than their stars and level. */
export const FULL_BOARD_CELLS = 64;

/** How many times the usual budget a search gets. Symmetric puzzles are rarer, and a full board must not go without. */
export function budgetFactor(cells: number, symmetry: Symmetry | undefined): number {
  return symmetry && cells >= FULL_BOARD_CELLS ? 8 : 1;
}

/** How many steps of its own level the hints of a generated puzzle have at least. */
export function promisedSteps(stars: Stars, cells: number): number {
  return cells < FULL_BOARD_CELLS ? 1 : stars === 5 ? 2 : stars === 6 ? 3 : 1;
}

/** A puzzle after `fitToStars`. */
interface Fitted {
  /** Whether it has the stars asked for. */
  fits: boolean;
  moves: Move[];
  /** 0 if it has lost the level of those stars. */
  effort: number;
}

/** The moves up to the first one that is too hard, if there is one. */
function untilTooHard(moves: Iterable<Move>): Move[] {
  const taken: Move[] = [];
  for (const move of moves) {
    taken.push(move);
    if (move.tooHard) break;
  }
  return taken;
}

/** The cells of the costliest moves, which together cost about half of `excess`. There is at least one. */
function costliestCells(moves: readonly Move[], excess: number): Set<number> {
  const cells = new Set<number>();
  let saved = 0;
  for (const { cell, cost } of [...moves].sort((a, b) => b.cost - a.cost)) {
    if (cells.size > 0 && (saved + cost) * 2 > excess) break;
    cells.add(cell);
    saved += cost;
  }
  return cells;
}

/**
 * Adds to `givens` until the puzzle has exactly these stars, and no move that is too hard to follow. Gives
 * its moves then, or once it is too light. `solve` makes the moves from the givens so far.
 */
export function fitToStars(
  { stars, cells, scale }: { stars: Stars; cells: number; scale: Scale },
  givens: number[],
  solve: () => Iterable<Move>,
  pairs: Pairs,
): Fitted {
  for (;;) {
    const moves = untilTooHard(solve());
    const last = moves.at(-1);
    if (last?.tooHard) {
      givens.push(...pairs.whole([last.cell]));
      continue;
    }
    const rating = ratingOf(moves, cells, scale);
    if (rating.level !== levelOfStars(stars)) return { fits: false, moves, effort: 0 };
    // Where effort alone gives the stars, more stars at one size always mean more work.
    const found = cells < FULL_BOARD_CELLS ? rating.stars : starsOfEffort(rating.effort, cells, scale);
    if (found <= stars) return { fits: found === stars, moves, effort: rating.effort };
    const excess = rating.effort - scale.starts[stars - 1] * sizeOf(cells);
    givens.push(...pairs.whole([...costliestCells(moves, excess)]));
  }
}
