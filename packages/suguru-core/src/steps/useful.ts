import { digitsOf, type Board } from '../board';
import type { Placement, Step, WhatIfStep } from '../step';
import { otherDigits, otherPlaces, premisesOfDeadEnd, premisesOfSingle, rulesOut } from './premises';
import { applyStep, simplestStep, simplestSteps, stepsOf } from './simplest';
import { hasDeadEnd } from './singles';

function premisesOfWhatIf(board: Board, { suppose, chain, deadEnd }: WhatIfStep): Placement[] {
  const trial = [suppose, ...chain];
  const notByTrial = (premises: Placement[], placed: number): Placement[] =>
    premises.filter((premise) => !trial.slice(0, placed).some((link) => rulesOut(board, link, premise)));
  return [
    ...otherDigits(board, [suppose.cell], digitsOf(board.candidates[suppose.cell])),
    ...chain.flatMap((link, index) => notByTrial(premisesOfSingle(board, link), index + 1)),
    ...notByTrial(premisesOfDeadEnd(board, deadEnd), trial.length),
  ];
}

/** The candidates that must be gone for a step to hold. */
function premisesOf(board: Board, step: Step): Placement[] {
  switch (step.technique) {
    case 'hidden-single':
    case 'naked-single':
      return premisesOfSingle(board, { technique: step.technique, ...step.place[0] });
    case 'pointing':
      return otherPlaces(board, step.region, step.cells, [step.digit]);
    case 'hidden-pair':
    case 'hidden-triple':
      return otherPlaces(board, step.region, step.cells, step.digits);
    case 'what-if':
      return premisesOfWhatIf(board, step);
    default:
      return otherDigits(board, step.cells, step.digits);
  }
}

function keyOf({ cell, value }: Placement): number {
  return cell * 10 + value;
}

/** The `eliminations` that `goal` relies on, directly or not, in order and cut down to what is relied on. */
function stepsTowards(board: Board, goal: Step, eliminations: Step[]): Step[] {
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
 * That step relies on none before it, so it holds on the board as it was given. The board is used up.
 */
export function usefulStep(board: Board): Step | null {
  const eliminations: Step[] = [];
  let steps = simplestSteps(board);
  if (steps[0]?.technique === 'what-if') return steps[0];
  if (steps[0]?.place.length > 0) return simplestStep(board);
  while (steps[0]?.place.length === 0) {
    for (const step of steps) {
      // Each candidate is put down to the first step that strikes it.
      const eliminate = step.eliminate.filter(({ cell, value }) => board.candidates[cell] & (1 << value));
      eliminations.push({ ...step, eliminate });
      applyStep(board, step);
    }
    // Only a position with a mistake in it gets here, and it has no next digit.
    if (hasDeadEnd(board)) return null;
    steps = simplestSteps(board);
  }
  if (steps.length === 0) return null;
  if (steps[0].technique === 'hidden-single') steps.push(...stepsOf(board, 'naked-single'));
  const paths = steps.map((goal) => stepsTowards(board, goal, eliminations));
  return paths.reduce((best, path) => (path.length < best.length ? path : best))[0];
}
