import type { GameName, Level } from '@puzzles/grid';
import type { Line, Sign } from '@puzzles/takuzu-core';
import type { Conflict, Grid, Puzzle, Solved } from '../types';

/** How far reasoning from the givens had come when it met a contradiction. */
interface Reached<Game extends GameName> {
  /** The givens, with the entries that they force on the way there. */
  grid: Grid<Game>;
  /** Whether it took any reasoning; if not, the givens show it as they stand. */
  deduced: boolean;
}

/** Why a puzzle is improper, or is not known to be proper. */
export type Reason<Game extends GameName = GameName> =
  /** A rule is broken. */
  | ({ kind: 'conflict'; conflict: Conflict<Game> } & Reached<Game>)
  /** Takuzu: there is no way to finish a line. It has `signs` if there would be one without those. */
  | ({ kind: 'no-completion'; line: Line; signs?: Sign[] } & Reached<Game>)
  /** Suguru: no digit is left for a cell. */
  | ({ kind: 'no-candidate' } & Reached<Game>)
  /** Suguru: a region has no place left for a digit. */
  | ({ kind: 'no-place'; digit: number } & Reached<Game>)
  /** Suguru: a given is above its region's size. */
  | { kind: 'digit-too-high'; digit: number }
  /** Suguru: a region has more than nine cells, as it has while a board is half drawn. */
  | { kind: 'region-too-large'; size: number }
  /** The techniques meet no contradiction, but a search finds no solution. */
  | { kind: 'exhausted-search' }
  /** Two of its solutions. */
  | { kind: 'two-solutions'; solutions: [Grid<Game>, Grid<Game>] }
  /** The search ran out of work, and the techniques could not decide either. */
  | { kind: 'gave-up' };

/** One change that makes a puzzle proper. */
export interface Repair<Game extends GameName = GameName> {
  /** A given or a sign changed or taken away, a cell moved to another region, or another publisher's rule. */
  change: 'given' | 'region' | 'sign' | 'rule';
  /** The cell that changes, or a sign's two. A rule has none. */
  cells: number[];
  /** The puzzle after the change. */
  puzzle: Puzzle<Game>;
}

interface AnalysisBase<Game extends GameName> {
  /** Where it breaks, or where two solutions differ. It is empty if there is no one place to point at. */
  cells: number[];
  /** The single changes that make it proper, the likeliest first. */
  repairs: Repair<Game>[];
  /**
   * If there is no solution: the givens without any one of which there is at least one. They point at a wrong
   * given even where a second mistake leaves no single repair. They are found along with the repairs.
   */
  suspects: number[];
  /** False if there may be more repairs: they were not asked for, or the work for them ran out. */
  repairsComplete: boolean;
}

interface Proper<Game extends GameName> extends AnalysisBase<Game> {
  verdict: 'unique';
  solution: Grid<Game>;
  /** `null` if the techniques do not finish it. */
  level: Level | null;
  reason: null;
}

interface Improper<Game extends GameName> extends AnalysisBase<Game> {
  verdict: 'none' | 'several' | 'unknown';
  solution: null;
  level: null;
  reason: Reason<Game>;
}

/** Whether a puzzle has exactly one solution, and if not, why. Testing `verdict` narrows the other fields. */
export type Analysis<Game extends GameName = GameName> = Proper<Game> | Improper<Game>;

/** A reason with its place. */
export interface LocatedReason<Game extends GameName> {
  reason: Reason<Game>;
  cells: number[];
}

/** What `analyse` needs to know about a game. */
export interface GameAnalyser<Game extends GameName> {
  /** Refuses a malformed puzzle, unless a copying mistake explains it; then it gives the fault. */
  findMalformation: (puzzle: Puzzle<Game>) => LocatedReason<Game> | null;
  /** A dead end that is no broken rule, where deduction has stopped. */
  findDeadEnd: (puzzle: Puzzle<Game>, solved: Solved<Game>) => LocatedReason<Game> | null;
  /** The values that a given can have. */
  valuesAt: (puzzle: Puzzle<Game>, cell: number) => readonly number[];
  /** The puzzle under each rule that other publishers use. */
  underOtherRules: (puzzle: Puzzle<Game>) => Puzzle<Game>[];
  /** The changes to what is drawn between the cells: this cell in another region, or a sign after it. */
  layoutChangesAt: (puzzle: Puzzle<Game>, cell: number) => Repair<Game>[];
  /** A few seconds' work for this game's counter, in the units of its budget. */
  repairBudget: number;
  /** How unlike a published puzzle this one's layout is; 0 for a usual one. */
  layoutPenalty: (puzzle: Puzzle<Game>) => number;
}
