// A model of a person who solves a Takuzu, always with the simplest technique that finds anything.
import {
  LONGEST_CHAIN,
  effortScale,
  stepCost,
  glanceCost,
  type Move,
  type StarBorders,
} from '@puzzles/grid/internal';
import type { Bitboard } from '../bitboard';
import type { Placement } from '../step';
import { lightestDeepWhatIf, refutedSuppositions, weightOf } from '../steps/deep-what-if';
import { stepsOf } from '../steps/find';
import { bestReveal } from '../steps/reveal';
import { suppositions } from '../steps/what-if';
import { TABLE, TECHNIQUES } from '../techniques';
import { ALL_ROUNDS } from '../techniques/basics';
import { Completions } from '../techniques/completions';

/** How Takuzu's effort turns into stars. */
export const STAR_BORDERS: StarBorders = { levels: TECHNIQUES, starts: [1.4, 2.6, 3.8, 5.2, 7.8, 12.5] };

const COST_PER_CELL = 0.2;
/** What a step of a line costs when it is the only one there is, simplest first. */
const LINE_COSTS = { count: 3, 'last-of-kind': 12, 'twin-lines': 30, 'two-of-kind': 30, 'line-analysis': 60 };
const WHAT_IF_COST = 70;
const COST_PER_LINK = 4;
/** A deep what-if may start anywhere, so finding one costs this much for each unit of `effortScale`. */
const DEEP_COST = 8;
const COST_PER_WEIGHT = 4;
const REVEAL_COST = 20;

/** The most links in a generated puzzle's deep what-if. */
const LONGEST_DEEP_CHAIN = 12;

/** How far the moves go. */
interface MoveOptions {
  deep: boolean;
  solution?: ArrayLike<number>;
  /** Whether to take only those deep what-ifs that a generated puzzle may have. */
  lightOnly?: boolean;
}

/** A move with the pieces that it places. */
type Plan = Omit<Move, 'cell'> & { place: Placement[] };

/** The techniques that are seen at a glance. */
export const AT_A_GLANCE = ['pair', 'gap', 'sign', 'equal-pair'] as const;

/** The steps that are seen at a glance: all that are in sight are taken together. */
function stepsAtAGlance(board: Bitboard, completions: Completions): Plan[] {
  const filled = new Set<number>();
  const plans: Plan[] = [];
  for (const technique of AT_A_GLANCE) {
    const plan: Plan = { technique, steps: 0, cost: 0, place: [] };
    for (const step of stepsOf(board, completions, technique)) {
      const fresh = step.place.filter(({ cell }) => !filled.has(cell));
      for (const { cell } of fresh) filled.add(cell);
      plan.place.push(...fresh);
      if (fresh.length > 0) plan.steps++;
    }
    if (plan.steps > 0) plans.push(plan);
  }
  if (plans.length > 0) plans[0].cost = glanceCost(filled.size, COST_PER_CELL);
  return plans;
}

function lineStep(board: Bitboard, completions: Completions): Plan | null {
  for (const [technique, cost] of Object.entries(LINE_COSTS)) {
    const open = stepsOf(board, completions, technique as keyof typeof LINE_COSTS);
    if (open.length > 0)
      return { technique, steps: 1, cost: stepCost(cost, open.length), place: open[0].place };
  }
  return null;
}

function whatIf(board: Bitboard, solution?: ArrayLike<number>): Plan | null {
  const { search, describeShortest } = TABLE['what-if'];
  const start = board.filledCount;
  const open = suppositions(board, solution).filter(({ cell, value }) => {
    const meetsDeadEnd = search(board, cell, value, start, ALL_ROUNDS);
    board.undoTo(start);
    return meetsDeadEnd;
  });
  const step = describeShortest(board, open);
  if (!step) return null;
  const { technique, chain, place } = step;
  const cost = stepCost(WHAT_IF_COST + COST_PER_LINK * chain.length, open.length);
  return { technique, steps: 1, cost, place, tooHard: chain.length > LONGEST_CHAIN };
}

function beyondExpert(board: Bitboard, { solution, lightOnly }: MoveOptions): Plan | null {
  const scale = effortScale(board.cells.length);
  const open = refutedSuppositions(board, solution);
  const step = lightestDeepWhatIf(board, open, lightOnly);
  if (step) {
    const { technique, chain, place } = step;
    const cost = stepCost(DEEP_COST * scale + COST_PER_WEIGHT * weightOf(step), open.length);
    const links = chain.flatMap((link) => link.place).length;
    return { technique, steps: 1, cost, place, tooHard: links > LONGEST_DEEP_CHAIN };
  }
  if (!solution) return null;
  return {
    technique: null,
    steps: 1,
    cost: REVEAL_COST * scale,
    place: [bestReveal(board, solution)],
    tooHard: true,
  };
}

/**
 * Makes moves on a board until it is full or none is left, and returns whether it still obeys the rules.
 * With `deep` and a `solution` it always reaches the end. Otherwise the solution only saves time.
 */
export function* movesOn(board: Bitboard, options: MoveOptions): Generator<Move, boolean> {
  const { deep, solution } = options;
  const completions = new Completions(board);
  while (!board.isFull()) {
    const plans = stepsAtAGlance(board, completions);
    if (plans.length === 0) {
      const plan =
        lineStep(board, completions) ??
        whatIf(board, solution) ??
        (deep ? beyondExpert(board, options) : null);
      if (!plan) break;
      plans.push(plan);
    }
    for (const { place, ...move } of plans) {
      if (!place.every(({ cell, value }) => board.place(cell, value))) return false;
      yield { ...move, cell: place[0].cell };
    }
  }
  return true;
}
