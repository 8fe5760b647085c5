// Finds and describes `deep-what-if`. It is in no level, and so not in the table of techniques.
import type { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import { opposite } from '../puzzle';
import type { CompletionStep, DeepWhatIfStep, Placement, Technique } from '../step';
import { techniqueIds, techniquesUpTo } from '../techniques';
import { Completions } from '../techniques/completions';
import { finderOf, neededFacts } from './find';
import { TrialRunner, type Forced } from './trial';
import { unfinishableLine } from './unfinishable';
import { deadEndsAt, suppositions } from './what-if';

type ChainStep = DeepWhatIfStep['chain'][number];

/** How hard each kind of step is to read in a chain. Each piece that it places adds one. */
const WEIGHTS: Record<Exclude<Technique, 'what-if'>, number> = {
  pair: 1,
  gap: 1,
  sign: 1,
  'equal-pair': 1,
  count: 1,
  'last-of-kind': 3,
  'twin-lines': 3,
  'two-of-kind': 5,
  'line-analysis': 8,
};

/** About the least that a chain weighs for each of its pieces, since most steps place just one. */
const LEAST_PER_PIECE = 1.7;
/** The search looks for a chain below each of these weights in turn. A generated puzzle always has one. */
const LIGHT = [18, 32];

/** The search stops once its suppositions have placed this many pieces. No generated board gets there. */
const BUDGET = 2_000_000;

/** How hard a deep what-if is to read. The lower its weight, the lighter it is. */
export function weightOf({ chain, deadEnd }: DeepWhatIfStep): number {
  const end = deadEnd.rule === 'unfinishable' ? WEIGHTS['two-of-kind'] : 0;
  return chain.reduce((sum, { technique, place }) => sum + WEIGHTS[technique] + place.length, end);
}

/** The simplest step that places a forced piece. */
function stepPlacing(board: Bitboard, completions: Completions, { cell, value }: Placement): ChainStep {
  for (const id of techniqueIds()) {
    if (id === 'what-if') continue;
    const step = [board.rowOf(cell), board.columnOf(cell)]
      .flatMap(finderOf(board, completions, id))
      .find(({ place }) => place.some((piece) => piece.cell === cell && piece.value === value));
    if (step && 'room' in step && step.twins.length > 0)
      return narrowedTo(board, completions, step, { cell, value });
    if (step) return step as ChainStep;
  }
  throw new Error('A forced piece has no step.');
}

/** A line analysis cut down to one of its pieces, with only the twins and signs that this piece needs. */
function narrowedTo(
  board: Bitboard,
  completions: Completions,
  step: CompletionStep,
  piece: Placement,
): ChainStep {
  const line = step.line.direction === 'row' ? board.rowOf(piece.cell) : board.columnOf(piece.cell);
  completions.select(line, true);
  const follows = (): boolean =>
    completions.analyse() && completions.forcedPieces(line).some(({ cell }) => cell === piece.cell);
  const { technique, kind, room } = step;
  return {
    technique,
    kind,
    room,
    line: step.line,
    ...neededFacts(board, completions, line, follows),
    place: [piece],
  };
}

/** Places the pieces, and gives the steps that force them. Pieces in a row that one step forces share it. */
function chainOf(board: Bitboard, completions: Completions, forced: readonly Forced[]): ChainStep[] {
  const chain: ChainStep[] = [];
  let alsoForced: Placement[] = [];
  for (const { cell, value } of forced) {
    if (!alsoForced.some((piece) => piece.cell === cell && piece.value === value)) {
      const step = stepPlacing(board, completions, { cell, value });
      alsoForced = step.place;
      chain.push({ ...step, place: [] });
    }
    chain[chain.length - 1].place.push({ cell, value });
    board.place(cell, value);
  }
  return chain;
}

/** The lightest way found from a supposition to a dead end, if it weighs less than `limit`. */
function describe(
  board: Bitboard,
  completions: Completions,
  suppose: Placement,
  limit: number,
): DeepWhatIfStep | null {
  const start = board.filledCount;
  const runner = new TrialRunner(board, completions);
  const place = [{ cell: suppose.cell, value: opposite(suppose.value) }];
  let best: DeepWhatIfStep | null = null;
  // A harder technique may make a chain shorter, but not always lighter, so the medium ones are first tried alone.
  for (const level of ['medium', 'expert'] as const) {
    const searches = [...techniquesUpTo(level).lines].reverse();
    const most = best ? weightOf(best) : limit;
    const whole = board.place(suppose.cell, suppose.value) ? runner.run(searches, most / 2) : { forced: [] };
    const trial = whole && runner.shorten(whole, most / LEAST_PER_PIECE);
    if (trial) {
      const chain = chainOf(board, completions, trial.forced);
      const deadEnd = trial.unfinishable
        ? unfinishableLine(board, completions, trial.unfinishable.line)
        : deadEndsAt(board, board.trail[board.filledCount - 1])[0];
      const step: DeepWhatIfStep = { technique: 'deep-what-if', place, suppose, chain, deadEnd };
      if (weightOf(step) < most) best = step;
    }
    board.undoTo(start);
  }
  return best;
}

/** Whether supposing a piece leads the line techniques to a dead end. The board is left as it was. */
export function isRefuted(deducer: Deducer, { cell, value }: Placement, work = { placed: 0 }): boolean {
  const { board } = deducer;
  const start = board.filledCount;
  const survives = board.place(cell, value) && deducer.runLines(techniquesUpTo('expert'), start);
  work.placed += board.filledCount - start;
  board.undoTo(start);
  return !survives;
}

/** Every supposition that leads to a dead end. A known `solution` only saves time. */
export function refutedSuppositions(board: Bitboard, solution?: ArrayLike<number>): Placement[] {
  const deducer = new Deducer(board);
  const work = { placed: 0 };
  return suppositions(board, solution).filter(
    (piece) => work.placed < BUDGET && isRefuted(deducer, piece, work),
  );
}

/** A deep what-if for every supposition that meets a dead end. */
export function deepWhatIfSteps(board: Bitboard): DeepWhatIfStep[] {
  const completions = new Completions(board);
  return refutedSuppositions(board).flatMap((piece) => describe(board, completions, piece, Infinity) ?? []);
}

/**
 * The first deep what-if that is lightest to read, of those for the `refuted` suppositions. With `lightOnly`,
 * it must be light enough for a generated puzzle.
 */
export function lightestDeepWhatIf(
  board: Bitboard,
  refuted = refutedSuppositions(board),
  lightOnly = false,
): DeepWhatIfStep | null {
  const completions = new Completions(board);
  let best: DeepWhatIfStep | null = null;
  // Long trials are slow to cut down, so they are run only if there is no light one.
  for (const limit of lightOnly ? LIGHT : [...LIGHT, 64, Infinity]) {
    for (const piece of refuted)
      best = describe(board, completions, piece, best ? weightOf(best) : limit) ?? best;
    if (best) break;
  }
  return best;
}
