import type { DeepStep, GameName, Puzzle, Technique, Transform } from '@puzzles/games';
import type { Placement } from '@puzzles/hints/lazy';
import type { PracticeTechnique } from './techniques';

/** A position as a book would print it: everything filled in so far is a given. */
export interface Diagram<Game extends GameName = GameName> {
  puzzle: Puzzle<Game>;
  /** The candidates left in each cell. Every list is empty in Takuzu, which has no notes. */
  notes: readonly (readonly number[])[];
}

/** What on the board keeps a technique from proving an entry. */
export type Objection =
  /** The cell has more than one candidate. */
  | { reason: 'otherDigits'; digits: number[] }
  /** The digit also fits these cells of the region. */
  | { reason: 'otherPlaces'; cells: number[] }
  /** The neighbouring region can put the digit in these cells, which do not touch the entry. */
  | { reason: 'untouchedPlaces'; cells: number[] }
  /** The digit belongs to the pair or triple itself, and goes in one of these cells. */
  | { reason: 'subsetDigit'; cells: number[] };

/**
 * What differs between the games when an exercise is shown and judged. Finding one is in `TechniqueSources`,
 * so that a page that only judges downloads no generator.
 */
export interface GameModule<Game extends GameName> {
  decode: (code: string) => Puzzle<Game>;
  /** The values that can be entered in a cell, right or wrong. */
  valuesAt: (puzzle: Puzzle<Game>, cell: number) => number[];
  /** The notes that follow from the givens and the rules alone. */
  candidates: (puzzle: Puzzle<Game>) => number[][];
  /** The transforms that make a new variant of each of a board's four rotations. */
  flips: (puzzle: Puzzle<Game>) => readonly Transform<Game>[];
  /** Why an entry is not among those that `steps`, all the uses of `technique`, prove. */
  objectionTo: (
    entry: Placement,
    diagram: Diagram<Game>,
    technique: PracticeTechnique<Game>,
    steps: readonly DeepStep<Game>[],
  ) => Objection | null;
  /** A beginner's puzzle and its guided moves. The site's catalogues describe exactly these. */
  firstGame: { code: string; moves: { rule: number; technique: Technique<Game>; cell: string }[] };
}
