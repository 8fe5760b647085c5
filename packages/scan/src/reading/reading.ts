import type { Puzzle } from '@puzzles/games';

/**
 * One thing that the picture has to answer, such as what a cell holds or whether a border is heavy.
 * A cost says how unlikely an answer is, as a natural logarithm: 2.3 more is ten times less likely.
 */
export interface Question {
  /** The cells that a person should check if the answer is in doubt. */
  cells: number[];
  /** The cost of each answer. The likeliest costs 0, and an impossible one `Infinity`. */
  costs: number[];
}

/** An answer whose runner-up costs this much is clear, and is never overridden to make a puzzle proper. */
export const CLEAR = 10;
/** A reading that costs less than this above the chosen one is its rival: it has a chance of 2% or more. */
export const UNSURE = 4;
/** An answer whose runner-up costs less than this is a doubt whatever the rules say. */
export const TOSS_UP = 1.5;
/** The cost that a reader gives a runner-up so as to raise a doubt in any case. */
export const DOUBTED = TOSS_UP / 2;

/** A board as it reads if it is of one game, before the rules have been asked. */
export interface Reading {
  /** How badly the picture fits this game at all, as a cost. It is near 0 for a clean board of the game. */
  misfit: number;
  questions: Question[];
  /** The cells that are doubts whatever the answers, such as those that something covers. */
  doubts?: readonly number[];
  /**
   * The puzzles that one answer to each question gives: one for each set of rules that a picture cannot show,
   * the likeliest first. There is none if the answers make no well-formed puzzle.
   */
  puzzlesOf: (answers: readonly number[]) => Puzzle[];
}
