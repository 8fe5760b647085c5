import type { Bitboard } from '../bitboard';
import type { Placement, Step, Technique } from '../step';
import { TABLE, type PremiseRows } from '../techniques';
import { hasDeadEnd } from './basics';
import { applyStep, simplestStep, simplestSteps, stepsOf } from './find';

/** The candidates that must be gone for a step to hold. */
function premisesOf<Id extends Technique>(board: Bitboard, step: Step & { technique: Id }): Placement[] {
  const rows: PremiseRows = TABLE;
  const id: Id = step.technique;
  return rows[id].premises(board, step);
}

function keyOf({ cell, value }: Placement): number {
  return cell * 10 + value;
}

/**
 * The `eliminations` that `goal` relies on, directly or not, in order and followed by `goal`. Each keeps only
 * the struck candidates that are needed.
 */
function stepsTowards(board: Bitboard, goal: Step, eliminations: Step[]): Step[] {
  const needed = new Set(premisesOf(board, goal).map(keyOf));
  const path = [goal];
  for (let index = eliminations.length - 1; index >= 0; index--) {
    const step = eliminations[index];
    const eliminate = step.eliminate.filter((candidate) => needed.has(keyOf(candidate)));
    if (eliminate.length === 0) continue;
    path.push({ ...step, eliminate });
    for (const premise of premisesOf(board, step)) needed.add(keyOf(premise));
  }
  return path.reverse();
}

/**
 * Looks ahead to the next digit, and returns the first step on the shortest way found to it.
 * That step relies on none before it, so it holds on the board as it was given. It changes the board.
 */
export function usefulStep(board: Bitboard): Step | null {
  const eliminations: Step[] = [];
  let steps = simplestSteps(board);
  if (steps[0]?.technique === 'what-if') return steps[0];
  if (steps[0]?.place.length > 0) return simplestStep(board);
  while (steps[0]?.place.length === 0) {
    for (const step of steps) {
      // A candidate that several steps strike counts only for the first of them.
      const eliminate = step.eliminate.filter(({ cell, value }) => board.candidates[cell] & (1 << value));
      eliminations.push({ ...step, eliminate });
      applyStep(board, step);
    }
    // Only a position with a mistake in it gets here, and it has no next digit.
    if (hasDeadEnd(board)) return null;
    steps = simplestSteps(board);
  }
  if (steps.length === 0) return null;
  // A naked single may need fewer eliminations than any hidden one.
  if (steps[0].technique === 'hidden-single') steps.push(...stepsOf(board, 'naked-single'));
  const paths = steps.map((goal) => stepsTowards(board, goal, eliminations));
  return paths.reduce((best, path) => (path.length < best.length ? path : best))[0];
}
