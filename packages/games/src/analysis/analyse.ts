import type { GameName } from '@puzzles/grid';
import { checkOptionNames, choiceOption, gameOf } from '@puzzles/grid/internal';
import { decide } from '../count';
import { conflicts } from '../rules';
import { grade, solve } from '../solve';
import { suguruAnalyser } from '../suguru/analyser';
import { takuzuAnalyser } from '../takuzu/analyser';
import type { Grid, Puzzle } from '../types';
import { findRepairs } from './repairs';
import type { Analysis, GameAnalyser, LocatedReason } from './types';

/** How much `analyse` finds out. */
export interface AnalyseOptions {
  /** `false` skips the search for repairs, which takes far longer than the verdict. */
  repairs?: boolean;
}

const ANALYSERS: { [Game in GameName]: GameAnalyser<Game> } = {
  takuzu: takuzuAnalyser,
  suguru: suguruAnalyser,
};

/** The puzzle under each other publisher's rule that makes it proper. This is far quicker than finding all repairs. */
export function properUnderOtherRules<Game extends GameName>(puzzle: Puzzle<Game>): Puzzle<Game>[] {
  const analyser: GameAnalyser<Game> = ANALYSERS[gameOf<Game>(puzzle)];
  return analyser.underOtherRules(puzzle).filter((other) => decide(other).verdict === 'unique');
}

function firstConflict<Game extends GameName>(
  puzzle: Puzzle<Game>,
  grid: Grid<Game>,
  deduced: boolean,
): LocatedReason<Game> | null {
  const conflict = conflicts(puzzle, grid).at(0);
  return conflict ? { reason: { kind: 'conflict', conflict, grid, deduced }, cells: conflict.cells } : null;
}

/** The plainest place where a puzzle without a solution breaks: in its givens, or else in what they force. */
function findContradiction<Game extends GameName>(
  puzzle: Puzzle<Game>,
  analyser: GameAnalyser<Game>,
): LocatedReason<Game> {
  const grid = [...puzzle.givens];
  const inGivens =
    firstConflict(puzzle, grid, false) ?? analyser.findDeadEnd(puzzle, { status: 'stuck', grid, steps: [] });
  if (inGivens) return inGivens;
  const solved = solve(puzzle);
  const deduced = firstConflict(puzzle, solved.grid, true) ?? analyser.findDeadEnd(puzzle, solved);
  return deduced ?? { reason: { kind: 'exhausted-search' }, cells: [] };
}

function difference<Game extends GameName>([first, second]: readonly Grid<Game>[]): LocatedReason<Game> {
  const cells = [...first.keys()].filter((cell) => first[cell] !== second[cell]);
  return { reason: { kind: 'two-solutions', solutions: [first, second] }, cells };
}

/**
 * Says whether a puzzle has exactly one solution; if not, where and why, and which single changes would mend it.
 * Unlike the other verbs it accepts a Suguru with a region too large or a digit too high, as a copying mistake can cause those.
 */
export function analyse<Game extends GameName>(
  puzzle: Puzzle<Game>,
  options: AnalyseOptions = {},
): Analysis<Game> {
  const analyser: GameAnalyser<Game> = ANALYSERS[gameOf<Game>(puzzle)];
  checkOptionNames(options, ['repairs']);
  const withRepairs = choiceOption('repairs', options.repairs ?? true, [true, false]);

  function improper(verdict: 'none' | 'several' | 'unknown', fault: LocatedReason<Game>): Analysis<Game> {
    const repairs = withRepairs
      ? findRepairs(puzzle, analyser, fault, verdict === 'none')
      : { repairs: [], suspects: [], repairsComplete: false };
    return { verdict, solution: null, level: null, cells: fault.cells, reason: fault.reason, ...repairs };
  }

  const malformed = analyser.findMalformation(puzzle);
  if (malformed)
    return improper(malformed.reason.kind === 'region-too-large' ? 'unknown' : 'none', malformed);
  const { verdict, solutions } = decide(puzzle);
  if (verdict === 'none') return improper(verdict, findContradiction(puzzle, analyser));
  if (verdict === 'several') return improper(verdict, difference(solutions));
  if (verdict === 'unknown') return improper(verdict, { reason: { kind: 'gave-up' }, cells: [] });
  const level = grade(puzzle);
  return {
    verdict,
    solution: solutions[0],
    level,
    cells: [],
    reason: null,
    repairs: [],
    suspects: [],
    repairsComplete: true,
  };
}
