import type { Grid, Puzzle, Sign } from '@puzzles/games';
import type { GameName, Symbols } from '@puzzles/grid';
import type { Clue } from '@puzzles/hints/lazy';
import type { ErrorMarks, LineCount, ShownFault } from '@puzzles/play';
import type { Messages } from '../messages';

/** Why a cell is shaded: it is in the cursor's region, or it touches the cursor. */
export type Shade = 'region' | 'near';

/** Everything in which the games' boards differ. */
export interface GameUi<Game extends GameName> {
  traits: GameTraits;
  forPuzzle: (puzzle: Puzzle<Game>) => PuzzleUi;
}

/** What is the same for every puzzle of a game. */
export interface GameTraits {
  /** Whether tapping and dragging fill cells. Otherwise a tap chooses a cell for the keypad. */
  paints: boolean;
  /** The ways of marking errors that the player can choose from, with the one that shows most first. */
  errorMarks: ErrorMarks[];
  /** What Check says about the faults that it has marked. */
  checkReport: (faults: readonly ShownFault[], messages: Messages) => string;
  /** Whether the player may choose the symbols. */
  hasSymbols: boolean;
  /** Whether the player may ask for larger regions. */
  offersLargerRegions: boolean;
  /** Whether the player may ask for signs. */
  offersSigns: boolean;
  /** Whether a publisher may let lines repeat. */
  offersRepeatedLines: boolean;
  /** Whether givens stand out by their background. Otherwise the player's entries have a colour of their own. */
  shadesGivens: boolean;
  /** What a cell with this value shows: `disc`, `ring`, or a character. */
  glyph: (value: number, symbols: Symbols) => string;
}

/** How one puzzle is drawn. It may be improper, since the solver page draws puzzles while they are typed in. */
export interface PuzzleUi {
  /** The rules that apply to this puzzle, a sentence each. */
  rules: (messages: Messages, symbols: Symbols) => string[];
  signs: readonly Sign[];
  /** The heavy lines inside the board, as an SVG path in cell units. */
  borders: () => string;
  /** For each cell, the cells of its region. Empty in a game without regions. */
  regions: () => number[][];
  /** The cells to shade around the cursor. */
  shades: (cursor: number) => Map<number, Shade>;
  /** The lines or the region that a cell belongs to. */
  groupsOf: (cell: number) => number[][];
  /** What the counters beside the lines show, or `null` in a game without counters. */
  counts: (grid: Grid) => { rows: LineCount[]; columns: LineCount[] } | null;
  /** The candidates that a hint speaks of, by cell, for a player who keeps no notes. */
  candidatesFor: (grid: Grid, clue: Clue) => Map<number, number[]>;
}
