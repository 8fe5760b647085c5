// What both games' generators do to give a draft exactly the stars asked for.
import type { SymmetricPairs } from './pairs';
import { levelOfStars, type Stars, type Symmetry } from '../terms';
import { ratingOf, effortScale, starsOfEffort, type Move, type StarBorders } from '../rating/effort';
import type { Random } from './random';

/** Boards with fewer cells have so few puzzles that only their stars and level are promised. */
export const LARGE_BOARD_CELLS = 64;

/** How many times the usual budget a search gets. Symmetric puzzles are rarer, so a large board gets more. */
export function budgetFactor(cells: number, symmetry: Symmetry | undefined): number {
  return symmetry && cells >= LARGE_BOARD_CELLS ? 8 : 1;
}

/** How many steps of its own level the hints of a generated puzzle have at least. */
export function promisedSteps(stars: Stars, cells: number): number {
  return cells < LARGE_BOARD_CELLS ? 1 : stars === 5 ? 2 : stars === 6 ? 3 : 1;
}

/** How many givens go each time a draft is varied. */
const GIVENS_VARIED = 3;

/** The givens that a variation of a draft starts from: one of each pair, less a few at random. */
export function keptInVariation(givens: readonly number[], pairs: SymmetricPairs, random: Random): number[] {
  return random.shuffle([...pairs.leaders(givens)]).slice(GIVENS_VARIED);
}

/** A puzzle after `fitToStars`. */
export interface Fitted {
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
 * Adds to `givens` until the puzzle has exactly these stars, and no move that is too hard to follow. It also
 * stops once the puzzle has too few stars. `solve` makes the moves from the givens so far.
 */
export function fitToStars(
  { stars, cells, borders }: { stars: Stars; cells: number; borders: StarBorders },
  givens: number[],
  solve: () => Iterable<Move>,
  pairs: SymmetricPairs,
): Fitted {
  for (;;) {
    const moves = untilTooHard(solve());
    const last = moves.at(-1);
    if (last?.tooHard) {
      givens.push(...pairs.withPartners([last.cell]));
      continue;
    }
    const rating = ratingOf(moves, cells, borders);
    if (rating.level !== levelOfStars(stars)) return { fits: false, moves, effort: 0 };
    // Where effort alone gives the stars, more stars at one size always mean more work.
    const found = cells < LARGE_BOARD_CELLS ? rating.stars : starsOfEffort(rating.effort, cells, borders);
    if (found <= stars) return { fits: found === stars, moves, effort: rating.effort };
    const excess = rating.effort - borders.starts[stars - 1] * effortScale(cells);
    givens.push(...pairs.withPartners([...costliestCells(moves, excess)]));
  }
}

/** What `fitWithPromisedSteps` needs to know of one draft. */
interface Fitting {
  /** Calls `fitToStars`. */
  fit: () => Fitted;
  /** Whether any solve takes two hard steps, whichever comes first. */
  needsSecondHardStep: () => boolean;
  /** How many expert steps any solve takes at least. */
  fewestExpertSteps: (moves: readonly Move[]) => number;
}

/** As `fitToStars`, but the draft fits only if it also has its `promisedSteps`. */
export function fitWithPromisedSteps(
  stars: Stars,
  cells: number,
  { fit, needsSecondHardStep, fewestExpertSteps }: Fitting,
): Omit<Fitted, 'moves'> {
  const promised = promisedSteps(stars, cells);
  const hasHardSteps = (): boolean => stars !== 5 || promised === 1 || needsSecondHardStep();
  // Testing this first saves a rating. The small effort ranks the draft above those that lack the level.
  if (!hasHardSteps()) return { fits: false, effort: 1 };
  const { fits, moves, effort } = fit();
  return { fits: fits && hasHardSteps() && (stars !== 6 || fewestExpertSteps(moves) >= promised), effort };
}
