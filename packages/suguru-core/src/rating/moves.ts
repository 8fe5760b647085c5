// A model of a person who solves a Suguru, with the simplest technique, and striking only what leads to a digit.
import {
  LONGEST_CHAIN,
  effortScale,
  stepCost,
  glanceCost,
  type Move,
  type StarBorders,
} from '@puzzles/grid/internal';
import type { Bitboard } from '../bitboard';
import { hasDeadEnd } from '../steps/basics';
import { weightOf } from '../steps/deep-what-if';
import { applyStep } from '../steps/find';
import { bestReveal } from '../steps/reveal';
import { shortestPaths, simplestSingles, type OpenStep, type MoveOptions } from '../steps/useful';
import { TECHNIQUES, type EliminationTechnique } from '../techniques';

/** How Suguru's effort turns into stars. */
export const STAR_BORDERS: StarBorders = { levels: TECHNIQUES, starts: [1.2, 2.3, 3.5, 5.5, 8.5, 18] };

const COST_PER_CELL = 0.3;
/** What a step costs when it is the only one there is. */
const NAKED_SINGLE_COST = 3;
const ELIMINATION_COSTS: Record<EliminationTechnique, number> = {
  pointing: 10,
  'naked-pair': 12,
  'hidden-pair': 15,
  'naked-triple': 20,
  'hidden-triple': 24,
  'touching-pair': 30,
  'touching-triple': 45,
};
const WHAT_IF_COST = 45;
const COST_PER_LINK = 4;
/** A deep what-if may start anywhere, so finding one costs this much for each unit of `effortScale`. */
const DEEP_COST = 14;
const COST_PER_WEIGHT = 4;
const REVEAL_COST = 30;

/** The move for a step of a path, or `null` for the single at its end, which `placeSingles` takes next. */
function moveOf({ step, open }: OpenStep, scale: number): Move | null {
  const { technique } = step;
  const move = { technique, steps: 1, cell: [...step.place, ...step.eliminate][0].cell };
  switch (technique) {
    case 'hidden-single':
    case 'naked-single':
      return null;
    case 'what-if': {
      const links = step.chain.length;
      return { ...move, cost: WHAT_IF_COST + COST_PER_LINK * links, tooHard: links > LONGEST_CHAIN };
    }
    case 'deep-what-if':
      return { ...move, cost: stepCost(DEEP_COST * scale + COST_PER_WEIGHT * weightOf(step), open) };
    default:
      return { ...move, cost: stepCost(ELIMINATION_COSTS[technique], open) };
  }
}

/** Places all hidden singles together, as they are seen at a glance, or else one naked single. */
function placeSingles(board: Bitboard): Move | null {
  const singles = simplestSingles(board);
  if (singles.length === 0) return null;
  const [{ technique, place }] = singles;
  const isAtAGlance = technique === 'hidden-single';
  const taken = isAtAGlance ? singles : singles.slice(0, 1);
  // Two singles clash only if there is no solution, and the one left out then makes a dead end.
  for (const single of taken) if (board.allows(single.place[0])) applyStep(board, single);
  const cost = isAtAGlance
    ? glanceCost(taken.length, COST_PER_CELL)
    : stepCost(NAKED_SINGLE_COST, singles.length);
  return { technique, steps: taken.length, cost, cell: place[0].cell };
}

/**
 * Makes moves on a board until it is full, at a dead end, or none is left. With `deep` and a `solution` it
 * always reaches the end. Otherwise the solution only saves time.
 */
export function* movesOn(board: Bitboard, options: MoveOptions): Generator<Move, void> {
  const { deep, solution } = options;
  const scale = effortScale(board.digits.length);
  while (!board.isFull() && (solution || !hasDeadEnd(board))) {
    const singles = placeSingles(board);
    if (singles) {
      yield singles;
      continue;
    }
    const path = shortestPaths(board, options).at(0);
    if (path) {
      for (const taken of path) {
        const move = moveOf(taken, scale);
        if (!move) continue;
        applyStep(board, taken.step);
        yield move;
      }
    } else if (deep && solution) {
      const { cell, value } = bestReveal(board, solution);
      board.place(cell, value);
      yield { technique: null, steps: 1, cost: REVEAL_COST * scale, cell, tooHard: true };
    } else return;
  }
}
