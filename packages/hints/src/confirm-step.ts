import { findSteps, type DeepStep, type Position, type Puzzle } from '@puzzles/games';
import { PuzzleError, type GameName } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type { Placement } from './clue';

const struckBy = (step: DeepStep): Placement[] => ('eliminate' in step ? step.eliminate : []);

function includesAll(found: Placement[], asked: Placement[]): boolean {
  return (
    Array.isArray(asked) &&
    [...asked].every((entry) =>
      found.some(({ cell, value }) => cell === entry?.cell && value === entry.value),
    )
  );
}

/** Whether `asked` has the same data as `found`, whatever the order of its keys. */
function matches(found: unknown, asked: unknown): boolean {
  if (typeof found !== 'object' || found === null || typeof asked !== 'object' || asked === null)
    return found === asked;
  return Object.entries(found).every(
    ([key, value]) => key === 'eliminate' || matches(value, Reflect.get(asked, key)),
  );
}

/**
 * Makes the solver find the caller's step again, so that a step from another position is never explained as
 * if it held here. The step may strike fewer candidates than the solver's, as those from `nextUsefulStep` do.
 */
export function confirmStep<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  step: DeepStep<Game>,
): DeepStep<Game> {
  if (typeof step !== 'object' || step === null) {
    throw new PuzzleError('BAD_OPTION', `A step is an object, not ${quote(step)}.`);
  }
  const struck = struckBy(step);
  const proofs = findSteps(puzzle, position, step.technique).filter(
    (found) => includesAll(found.place, step.place) && includesAll(struckBy(found), struck),
  );
  if (proofs.length === 0 || step.place.length + struck.length === 0) {
    throw new PuzzleError('BAD_OPTION', `This ${step.technique} step does not hold in this position.`);
  }
  const proof = proofs.find((found) => matches(found, step)) ?? proofs[0];
  return 'eliminate' in proof ? { ...proof, eliminate: struck } : proof;
}
