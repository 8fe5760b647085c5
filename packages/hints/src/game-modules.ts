// What each game supplies, in its folder. There are three interfaces, because a page downloads each at a
// different time.
import type { Conflict, DeepStep, Grid, Position, Puzzle, Repair } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import type { Clue, Hint } from './clue';
import type { Statement } from './wording';

/** The part of a hint or clue that says what to change. */
export type HintChanges = Pick<Hint, 'kind' | 'focus' | 'place' | 'eliminate' | 'restore'>;

/** For applying a hint. It needs no solver. */
export interface HintApplier<Game extends GameName> {
  /** A test of whether a cell of this puzzle can hold a value. */
  valueTest: (puzzle: Puzzle<Game>) => (cell: number, value: unknown) => boolean;
  /** The position with its new `grid`, and with whatever else the hint changes. */
  positionAfter: (
    puzzle: Puzzle<Game>,
    position: Position<Game>,
    grid: Grid<Game>,
    changes: HintChanges,
  ) => Position<Game>;
}

/** What the clues from a position start with. */
export interface ClueStart {
  solution: readonly number[];
  near: number | undefined;
  firstNumber: number;
}

/** For finding a hint. Its arguments are already checked. */
export interface ClueFinder<Game extends GameName> {
  /** A cache key: two puzzles have the same one only if they are equal. */
  identify: (puzzle: Puzzle<Game>) => string;
  /**
   * The clues from a position with no mistake or lost note to the solution. The first is the nearest to
   * `near`, and each later one to the one before. Later ones cite it as step `firstNumber`.
   */
  stepClues: (puzzle: Puzzle<Game>, position: Position<Game>, start: ClueStart) => Iterable<Clue>;
  stepClue: (puzzle: Puzzle<Game>, position: Position<Game>, step: DeepStep<Game>) => Clue;
  mistakeClue: (puzzle: Puzzle<Game>, grid: Grid<Game>, wrong: number[]) => Clue;
  lostNoteClue?: (puzzle: Puzzle<Game>, position: Position<Game>, solution: Grid<Game>) => Clue | null;
}

/** The sentences about an analysis that differ between the games. */
export interface AnalysisStatements<Game extends GameName> {
  conflict: (puzzle: Puzzle<Game>, conflict: Conflict<Game>) => Statement;
  /** Any repair but a given taken away, which reads the same in both games. */
  repair: (before: Puzzle<Game>, repair: Repair<Game>) => Statement;
  /** What to check when no repair is known. */
  compare: (puzzle: Puzzle<Game>) => Statement;
}
