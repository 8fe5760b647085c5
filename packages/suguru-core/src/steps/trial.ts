// A trial is a supposed digit and what the techniques force after it, up to a dead end.
import { NONE, type Bitboard } from '../bitboard';
import type { DeadEnd, DeepWhatIfStep, Placement, Step, Technique } from '../step';
import { deadEndsIn } from './basics';
import { applyStep, premisesOf, stepsOf } from './find';
import { deadEndPremises, rulesOut } from './premises';

/** A step that follows from a supposition. */
export type ChainStep = DeepWhatIfStep['chain'][number];

/** The steps of a trial after its supposition, and the dead ends that they reach. */
export interface Trial {
  suppose: Placement;
  steps: ChainStep[];
  deadEnds: DeadEnd[];
}

/** Whether a step takes a candidate away. */
export function takesAway(
  board: Bitboard,
  step: Pick<Step, 'place' | 'eliminate'>,
  candidate: Placement,
): boolean {
  return (
    step.place.some((placed) => rulesOut(board, placed, candidate)) ||
    step.eliminate.some(({ cell, value }) => cell === candidate.cell && value === candidate.value)
  );
}

function takeChangedRegions(board: Bitboard): number[] {
  const regions: number[] = [];
  for (let region; (region = board.takeChanged()) !== NONE;) regions.push(region);
  return regions;
}

/**
 * Follows a supposition with the techniques `ids`, for up to `rounds` rounds. Each round takes all the steps
 * that the one before opened, so that the dead end found is a near one. The board is left as it was.
 */
export function runTrial(
  board: Bitboard,
  suppose: Placement,
  ids: readonly Technique[],
  rounds: number,
): Trial {
  const trial: Trial = { suppose, steps: [], deadEnds: [] };
  board.checkpoint();
  board.place(suppose.cell, suppose.value);
  for (let round = 0, regions; round <= rounds && (regions = takeChangedRegions(board)).length > 0; round++) {
    trial.deadEnds = regions.flatMap((region) => deadEndsIn(board, region));
    if (trial.deadEnds.length > 0) break;
    const changed = regions;
    const before = board.candidates.slice();
    for (const step of ids.flatMap((id) => stepsOf(board, id, changed)) as ChainStep[]) {
      // An earlier step of this round may have done the same, or left this one's digit no room.
      const eliminate = step.eliminate.filter((candidate) => board.allows(candidate));
      if (eliminate.length === 0 && !step.place.some((digit) => board.allows(digit))) continue;
      // Pointing from a single place says what placing that digit will say more simply.
      if (step.technique === 'pointing' && step.cells.length === 1) continue;
      // A pattern that has changed since it was found is found again in the next round.
      if ('cells' in step && step.cells.some((cell) => board.candidates[cell] !== before[cell])) continue;
      trial.steps.push({ ...step, eliminate });
      applyStep(board, step);
    }
  }
  board.rollBack();
  return trial;
}

/** The steps of a trial that one of its dead ends depends on. Each keeps only the strikes that are needed. */
export function shortenTrial(board: Bitboard, { suppose, steps }: Trial, deadEnd: DeadEnd): ChainStep[] {
  /** Each candidate that the trial must take away, with the index of the first step that does. */
  const withCauses = (premises: Placement[]): (Placement & { cause: number })[] =>
    premises
      .filter((premise) => board.allows(premise) && !rulesOut(board, suppose, premise))
      .map((premise) => ({ ...premise, cause: steps.findIndex((step) => takesAway(board, step, premise)) }));
  const chain: ChainStep[] = [];
  let open = withCauses(deadEndPremises(board, deadEnd));
  for (let index = steps.length - 1; index >= 0; index--) {
    const needed = open.filter(({ cause }) => cause === index);
    if (needed.length === 0) continue;
    const eliminate = steps[index].eliminate.filter((struck) =>
      needed.some(({ cell, value }) => cell === struck.cell && value === struck.value),
    );
    const step = { ...steps[index], eliminate };
    chain.unshift(step);
    open = open
      .filter((premise) => !takesAway(board, step, premise))
      .concat(withCauses(premisesOf(board, step)));
  }
  return chain;
}
