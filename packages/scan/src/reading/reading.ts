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
