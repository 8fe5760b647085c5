import type { Symbols } from '@puzzles/grid';
import type { Clue } from '@puzzles/hints/lazy';
import type { AnyPuzzle, Grid, LineCount } from '@puzzles/play';
import type { Messages } from '../messages';

export type ToolId = keyof Messages['tools'];

/** How a cell relates to the chosen one. */
export type Shade = 'region' | 'near';

/** How one game is drawn and handled. Drawing also takes puzzles that are still being typed in. */
export interface Look<Puzzle extends AnyPuzzle = AnyPuzzle> {
  /** Whether tapping and dragging fill cells. Otherwise a tap chooses a cell for the keypad. */
  paints: boolean;
  /** The buttons in the first and the second row. The others are under More. */
  tools: { main: ToolId[]; second: ToolId[] };
  errorSetting: 'markBrokenRules' | 'markWrongDigits';
  hasSymbols: boolean;
  hasLargerRegions: boolean;
  /** `disc`, `ring`, or the character to show. */
  glyph(value: number, symbols: Symbols): string;
  rules(puzzle: Puzzle | null, messages: Messages): string[];
  /** The heavy lines inside the board, as an SVG path in cell units. */
  borders(puzzle: Puzzle): string;
  /** The cells of each cell's region; none in a game without regions. */
  regions(puzzle: Puzzle): number[][];
  shades(puzzle: Puzzle, cursor: number): Map<number, Shade>;
  /** The lines or the region that a cell belongs to. */
  groupsOf(puzzle: Puzzle, cell: number): number[][];
  counts(puzzle: Puzzle, grid: Grid): { rows: LineCount[]; columns: LineCount[] } | null;
  /** The candidates that a hint speaks of, by cell, for a player who keeps no notes. */
  candidatesFor(puzzle: Puzzle, grid: Grid, clue: Clue): Map<number, number[]>;
}
