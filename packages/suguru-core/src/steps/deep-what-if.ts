// Finds and describes `deep-what-if`. It is in no level, and so not in the table of techniques.
import { digitsOf, type Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import type { DeepWhatIfStep, Placement } from '../step';
import { eliminationIds, TABLE, techniquesUpTo } from '../techniques';
import { hasTwoCandidates, otherCandidate } from '../techniques/what-if';
import { premisesOf } from './find';
import { deadEndPremises, otherDigits, otherPlaces, premisesBeforeTrial } from './premises';
import { runTrial, shortenTrial, takesAway, type ChainStep } from './trial';

/** How hard a step of each level is to read in a chain. */
const WEIGHTS = { easy: 2, medium: 4, hard: 6, expert: 8 };
/** A deep what-if that weighs less than this has at most 12 links, and places a digit. */
const LIGHT = 25;
/**
 * Added to the weight of a step that only strikes a candidate, so that steps which place a digit are preferred. It is
 * added twice if a second such strike would not place a digit either.
 */
const STRIKE_PENALTY = 36;

/** The search stops once its suppositions have placed this many digits. No generated board gets there. */
const BUDGET = 4_000_000;

/** How hard a deep what-if is to read. The lower its weight, the lighter it is. */
export function weightOf({ chain }: DeepWhatIfStep): number {
  return chain.reduce((sum, { technique }) => sum + WEIGHTS[TABLE[technique].level], 0);
}

/** The digit that follows at once if a candidate goes: its cell's other candidate, or its other place. */
function alternativeTo(board: Bitboard, { cell, value }: Placement): Placement | null {
  if (hasTwoCandidates(board, cell)) return { cell, value: otherCandidate(board, cell, value) };
  const others = board.placesOf(board.regionOf[cell], value).filter((place) => place !== cell);
  return others.length === 1 ? { cell: others[0], value } : null;
}

/** The lightest way found from a supposition to a dead end, if it weighs less than `limit`. */
function describe(board: Bitboard, suppose: Placement, limit: number): DeepWhatIfStep | null {
  const alternative = alternativeTo(board, suppose);
  const ending = alternative ? { place: [alternative], eliminate: [] } : { place: [], eliminate: [suppose] };
  const singles = ['naked-single', 'hidden-single'] as const;
  let best: DeepWhatIfStep | null = null;
  // Singles are the simplest to read, so eliminations are used only where singles are not enough.
  for (const ids of [singles, [...singles, ...eliminationIds()]]) {
    if (best || limit <= 0) break;
    const trial = runTrial(board, suppose, ids, limit / WEIGHTS.easy);
    for (const deadEnd of trial.deadEnds) {
      const chain = shortenTrial(board, trial, deadEnd);
      const step: DeepWhatIfStep = { technique: 'deep-what-if', suppose, chain, deadEnd, ...ending };
      if (weightOf(step) < (best ? weightOf(best) : limit)) best = step;
    }
  }
  return best;
}

/** Whether supposing a digit leads the eliminations to a dead end. The board is left as it was. */
export function isRefuted(deducer: Deducer, { cell, value }: Placement, work = { placed: 0 }): boolean {
  const { board } = deducer;
  const start = board.filledCount;
  board.checkpoint();
  board.place(cell, value);
  const survives = deducer.deduce(techniquesUpTo('expert').eliminations);
  work.placed += board.filledCount - start;
  board.rollBack();
  return !survives;
}

/** Every supposition that leads to a dead end. A known `solution` only saves time. */
export function refutedSuppositions(board: Bitboard, solution?: readonly number[]): Placement[] {
  const deducer = new Deducer(board);
  const work = { placed: 0 };
  // Only what a supposition changes is searched.
  board.checkpoint();
  board.forgetChanged();
  board.pending.fill(0);
  const refuted = board
    .emptyCells()
    .flatMap((cell) => digitsOf(board.candidates[cell]).map((value) => ({ cell, value })))
    .filter(
      (digit) =>
        solution?.[digit.cell] !== digit.value && work.placed < BUDGET && isRefuted(deducer, digit, work),
    );
  board.rollBack();
  return refuted;
}

/** A deep what-if for every supposition that meets a dead end. */
export function deepWhatIfSteps(board: Bitboard): DeepWhatIfStep[] {
  return refutedSuppositions(board).flatMap((digit) => describe(board, digit, Infinity) ?? []);
}

/** How far refuting a candidate is from placing a digit, as a weight. It keeps hints from striking candidates all over the board. */
function penaltyOf(board: Bitboard, digit: Placement, refuted: readonly Placement[]): number {
  if (alternativeTo(board, digit)) return 0;
  const { cell, value } = digit;
  const inCell = refuted.filter((other) => other.cell === cell);
  const inRegion = refuted.filter(
    (other) => other.value === value && board.regionOf[other.cell] === board.regionOf[cell],
  );
  const isOneAway =
    (inCell.length === 2 && digitsOf(board.candidates[cell]).length === 3) ||
    (inRegion.length === 2 && board.placesOf(board.regionOf[cell], value).length === 3);
  return isOneAway ? STRIKE_PENALTY : 2 * STRIKE_PENALTY;
}

/**
 * The first deep what-if that is lightest to read, of those for the `refuted` suppositions. With `lightOnly`,
 * it must be one that a generated puzzle may have.
 */
export function lightestDeepWhatIf(
  board: Bitboard,
  refuted = refutedSuppositions(board),
  lightOnly = false,
): DeepWhatIfStep | null {
  let best: DeepWhatIfStep | null = null;
  const penalties = refuted.map((digit) => penaltyOf(board, digit, refuted));
  // Long trials are slow to cut down, so they are run only if there is no light one.
  for (let limit of lightOnly ? [LIGHT] : [LIGHT, 2 * LIGHT, 4 * LIGHT, Infinity]) {
    for (const [index, digit] of refuted.entries()) {
      const step = describe(board, digit, limit - penalties[index]);
      if (step) [best, limit] = [step, weightOf(step) + penalties[index]];
    }
    if (best) break;
  }
  return best;
}

/** The candidates that must be gone for a deep what-if to hold, except those that its own trial takes away. */
export function deepPremises(
  board: Bitboard,
  { suppose, chain, deadEnd, place }: DeepWhatIfStep,
): Placement[] {
  const trial: Pick<ChainStep, 'place' | 'eliminate'>[] = [{ place: [suppose], eliminate: [] }, ...chain];
  const premises = [...chain.map((step) => premisesOf(board, step)), deadEndPremises(board, deadEnd)];
  const eitherOr = place.flatMap(({ cell, value }) =>
    cell === suppose.cell
      ? otherDigits(board, [cell], [value, suppose.value])
      : otherPlaces(board, board.regionOf[cell], [cell, suppose.cell], [value]),
  );
  return [...eitherOr, ...premisesBeforeTrial(board, trial, premises, takesAway)];
}
