// Looks ahead to the next digit, so that only the eliminations that lead to it are made.
import type { Bitboard } from '../bitboard';
import type { DeepStep, Placement, Step } from '../step';
import { hasDeadEnd } from './basics';
import { deepPremises, lightestDeepWhatIf, refutedSuppositions } from './deep-what-if';
import { applyStep, easiestToSee, premisesOf, simplestSteps, stepsOf } from './find';

/** A step, and how many steps of its technique could have been taken instead. A plain what-if counts as the only one. */
export interface OpenStep {
  step: DeepStep;
  open: number;
}

/** Some eliminations and the step that they lead to. The first relies on none, so it holds on the board as it is. */
export type Path = OpenStep[];

/** How far to look ahead. A known `solution` only saves time. */
export interface MoveOptions {
  deep?: boolean;
  solution?: readonly number[];
  /** Whether to take only those deep what-ifs that a generated puzzle may have. */
  lightOnly?: boolean;
}

/** The candidates that must be gone for a step of any technique to hold. */
export function premisesOfAny(board: Bitboard, step: DeepStep): Placement[] {
  return step.technique === 'deep-what-if' ? deepPremises(board, step) : premisesOf(board, step);
}

function keyOf({ cell, value }: Placement): number {
  return cell * 10 + value;
}

/**
 * The `eliminations` that `goal` relies on, directly or not, in order and followed by `goal`. Each keeps only
 * the struck candidates that are needed.
 */
function pathTowards(board: Bitboard, goal: OpenStep, eliminations: readonly OpenStep[]): Path {
  const needed = new Set(premisesOfAny(board, goal.step).map(keyOf));
  const path = [goal];
  for (let index = eliminations.length - 1; index >= 0; index--) {
    const { step, open } = eliminations[index];
    const eliminate = step.eliminate.filter((candidate) => needed.has(keyOf(candidate)));
    if (eliminate.length === 0) continue;
    path.push({ step: { ...step, eliminate }, open });
    for (const premise of premisesOfAny(board, step)) needed.add(keyOf(premise));
  }
  return path.reverse();
}

function lookAhead(board: Bitboard, { deep, solution, lightOnly }: MoveOptions): Path[] {
  const eliminations: OpenStep[] = [];
  let steps = simplestSteps(board, solution);
  while (steps[0]?.place.length === 0) {
    for (const step of steps) {
      // A candidate that several steps strike counts only for the first of them.
      const eliminate = step.eliminate.filter((candidate) => board.allows(candidate));
      eliminations.push({ step: { ...step, eliminate }, open: steps.length });
      applyStep(board, step);
    }
    // Only a position with a mistake in it gets here, and it has no next digit.
    if (hasDeadEnd(board)) return [];
    steps = simplestSteps(board, solution);
  }
  if (steps.length === 0 && deep) {
    const refuted = refutedSuppositions(board, solution);
    const step = lightestDeepWhatIf(board, refuted, lightOnly);
    return step ? [pathTowards(board, { step, open: refuted.length }, eliminations)] : [];
  }
  // A naked single may need fewer eliminations than any hidden one.
  if (steps[0]?.technique === 'hidden-single') steps.push(...stepsOf(board, 'naked-single'));
  return steps.map((step) => pathTowards(board, { step, open: steps.length }, eliminations));
}

/**
 * The shortest paths found to a next digit, on a board with no single. With `deep`, a path may also end in a
 * struck candidate. The board is left as it was.
 */
export function shortestPaths(board: Bitboard, options: MoveOptions): Path[] {
  board.checkpoint();
  const paths = lookAhead(board, options);
  board.rollBack();
  const fewest = Math.min(...paths.map(({ length }) => length));
  return paths.filter(({ length }) => length === fewest);
}

/** The hidden singles of a board, or its naked singles if it has none. */
export function simplestSingles(board: Bitboard): Step[] {
  const hidden = stepsOf(board, 'hidden-single');
  return hidden.length > 0 ? hidden : stepsOf(board, 'naked-single');
}

/** A single, or else the first step on the shortest path found to the next digit. */
export function usefulStep(board: Bitboard): Step | null {
  const singles = simplestSingles(board);
  if (singles.length > 0) return easiestToSee(board, singles);
  return (shortestPaths(board, {}).at(0)?.[0].step as Step | undefined) ?? null;
}
