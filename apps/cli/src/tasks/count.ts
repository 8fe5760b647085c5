import type { Puzzle } from '../games';
import type { Outcome } from './outcome';
import { judge } from './verdict';

/** Count each puzzle's solutions. */
export interface CountTask {
  name: 'count';
  limit: number;
  json: boolean;
}

/** Counts one puzzle's solutions. */
export function countOne(puzzle: Puzzle, { limit, json }: CountTask): Outcome {
  // The exit status needs to know of a second solution even when the limit is 1.
  const { count: found, gaveUp, solution, fault } = judge(puzzle, Math.max(limit, 2));
  const count = Math.min(found, limit);
  const exact = solution !== null || (count < limit && !gaveUp);
  const text = json ? JSON.stringify({ puzzle, count, exact, gaveUp }) : `${count}${exact ? '' : ' or more'}`;
  return { text, fault };
}
