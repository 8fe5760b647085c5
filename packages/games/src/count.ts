import { PuzzleError, type CountOptions, type GameName, type Level } from '@puzzles/grid';
import { gameOf, undecidedError } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { InEachCore } from './cores';
import { grade, solve } from './solve';
import type { Count, Grid, Puzzle } from './types';

/** Whether a puzzle has exactly one solution. It is `unknown` if neither counting nor deduction could tell. */
export type Verdict = 'unique' | 'none' | 'several' | 'unknown';

/** A puzzle that is known to have exactly one solution. */
export interface Proved<Game extends GameName = GameName> {
  puzzle: Puzzle<Game>;
  solution: Grid<Game>;
  /** `null` if the techniques do not finish it. */
  level: Level | null;
}

/** Counts solutions by a search written from the rules alone. It stops at `limit`, 2 by default. */
export function countSolutions<Game extends GameName>(
  puzzle: Puzzle<Game>,
  options?: CountOptions,
): Count<Game> {
  const cores: InEachCore<'countSolutions'> = {
    takuzu: takuzu.countSolutions,
    suguru: suguru.countSolutions,
  };
  return cores[gameOf<Game>(puzzle)](puzzle, options);
}

/** A verdict, with the solutions that were found on the way to it. */
interface Decision<Game extends GameName> {
  verdict: Verdict;
  solutions: readonly Grid<Game>[];
}

/** What counting alone shows within a budget of work. */
export function decideByCounting<Game extends GameName>(
  puzzle: Puzzle<Game>,
  budget?: number,
): Decision<Game> {
  const { count, gaveUp, solutions }: Count = countSolutions(puzzle, { budget });
  const verdict = count > 1 ? 'several' : gaveUp ? 'unknown' : count === 1 ? 'unique' : 'none';
  return { verdict, solutions };
}

/** Whether a puzzle is proper: by counting, or by deduction if the count runs out of work. */
export function decide<Game extends GameName>(puzzle: Puzzle<Game>): Decision<Game> {
  const counted = decideByCounting(puzzle);
  if (counted.verdict !== 'unknown') return counted;
  // Deduction never guesses, so a finished board proves one solution, and a contradiction proves none.
  const { status, grid } = solve(puzzle, { deep: true });
  if (status === 'stuck') return counted;
  return status === 'solved' ? { verdict: 'unique', solutions: [grid] } : { verdict: 'none', solutions: [] };
}

/**
 * A puzzle with its solution and level, for callers that can do nothing with an improper one.
 * @throws `NOT_UNIQUE` unless it has exactly one solution, or `GAVE_UP` if that stays unknown.
 */
export function prove<Game extends GameName>(puzzle: Puzzle<Game>): Proved<Game> {
  const { verdict, solutions } = decide(puzzle);
  if (verdict === 'unique') return { puzzle, solution: solutions[0], level: grade(puzzle) };
  if (verdict === 'unknown') throw undecidedError();
  const found = verdict === 'none' ? 'no solution' : 'more than one solution';
  throw new PuzzleError('NOT_UNIQUE', `This puzzle has ${found}.`);
}
