import { bitCount } from '@puzzles/grid/internal';
import type { Board } from '../board';
import { TECHNIQUES, type Step, type Technique } from '../step';
import { ELIMINATIONS } from '../techniques/eliminations';
import { eliminationSteps } from './eliminations';
import { singlesIn } from './singles';
import { shortestWhatIf, whatIfSteps } from './what-if';

/** Every use of a technique on a board with no dead end. */
export function stepsOf(board: Board, technique: Technique): Step[] {
  const elimination = ELIMINATIONS.find((entry) => entry.technique === technique);
  if (elimination) return eliminationSteps(board, elimination);
  if (technique !== 'hidden-single' && technique !== 'naked-single') return whatIfSteps(board);
  const steps: Step[] = [];
  board.missing.forEach((digits, region) => {
    if (digits !== 0) steps.push(...singlesIn(board, region, technique));
  });
  return steps;
}

/** Every use of the simplest technique that has any; of what-if, only the shortest. */
export function simplestSteps(board: Board): Step[] {
  for (const technique of Object.keys(TECHNIQUES) as Technique[]) {
    const steps = technique === 'what-if' ? [] : stepsOf(board, technique);
    if (steps.length > 0) return steps;
  }
  const whatIf = shortestWhatIf(board);
  return whatIf ? [whatIf] : [];
}

/** The step of `simplestSteps` to take. A single is easiest to see where its region has fewest empty cells. */
export function simplestStep(board: Board): Step | null {
  const effort = (step: Step): number => ('region' in step ? bitCount(board.missing[step.region]) : 0);
  const steps = simplestSteps(board);
  return steps.length === 0
    ? null
    : steps.reduce((best, step) => (effort(step) < effort(best) ? step : best));
}

/** Writes what a step concludes onto the board. */
export function applyStep(board: Board, { place, eliminate }: Step): void {
  for (const { cell, value } of place) board.place(cell, value);
  for (const { cell, value } of eliminate) board.strike(cell, 1 << value);
}
