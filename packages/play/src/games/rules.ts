import type { GameName, Puzzle } from '@puzzles/games';
import type { AnyPosition, Board, Grid, Move } from '../board';
import type { Choice } from '../choice';
import type { Settings } from '../storage/settings';

/** The rules that a Takuzu has beyond the usual ones. Results are counted apart for each. */
export type Variant = 'signs' | 'extra-disc' | 'signs-extra-disc';

/** Every value of `Variant`. */
export const VARIANTS: readonly Variant[] = ['signs', 'extra-disc', 'signs-extra-disc'];

/**
 * Why a cell is marked: it is one of three alike, its line has too many of a kind,
 * its line is the same as another, it breaks a sign, or it is not the solution's digit.
 */
export type Fault = 'triple' | 'count' | 'twin-lines' | 'sign' | 'wrong';

/**
 * Why a cell is drawn as an error. Besides a `Fault`: it is one of two equal Suguru digits that touch or share a
 * region (`clash`), or Check found that its notes lack its true digit (`lost-note`).
 */
export type ShownFault = Fault | 'clash' | 'lost-note';

/**
 * Which errors show without Check: wrong digits, broken rules, or none. In Takuzu, `wrong` shows broken rules too.
 */
export type ErrorMarks = 'wrong' | 'rules' | 'none';

/** Every value of `ErrorMarks`. */
export const ERROR_MARKS: readonly ErrorMarks[] = ['wrong', 'rules', 'none'];

/** One error on a board. */
export interface Finding<Kind = ShownFault> {
  fault: Kind;
  /** The cells that cause it. */
  cells: readonly number[];
  /** The cells to mark, if those are others. */
  marked?: readonly number[];
}

/** The parts of a `KeyboardEvent` that decide what a key does. */
export interface KeyPress {
  key: string;
  code: string;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
}

/** What a key asks for. */
export type Command =
  | { type: 'step'; right: number; down: number }
  | { type: 'enter'; value: number; asNote: boolean }
  | { type: 'cycle' | 'clear' | 'undo' | 'redo' | 'pause' | 'hint' | 'notes' | 'counters' };

/** How one puzzle is played. */
export interface PlayRules {
  /** Whether only the generator's `largerRegions` option makes puzzles like this one. */
  hasLargerRegions: boolean;
  /** `undefined` for a plain puzzle. */
  variant?: Variant;
  hasNotes: boolean;
  /** The values that a cell can take, in the order that tapping goes through them. */
  valuesAt: (cell: number) => number[];
  /** The move that entering `value` makes. It is empty if the value cannot go there. */
  enter: (board: Board, cell: number, value: number, asNote: boolean) => Move;
  /** The board with every candidate pencilled in. */
  withAutoNotes: (board: Board) => Board;
  /** `next`, with the notes back that its erased entries had taken. `moves` led to `board`, the one before it. */
  withNotesBack: (moves: readonly Move[], board: Board, next: Board) => Board;
  /** The errors that Check finds among the entries. */
  faults: (grid: Grid, solution: Grid) => Finding<Fault>[];
  /** The errors that can be seen without knowing the solution. */
  brokenRules: (grid: Grid) => Finding[];
  /** The cells whose notes lack their true digit, unless that is because of a wrong entry which they see. */
  lostNotes: (board: Board, solution: Grid) => number[];
  /** A board as the engines take it. */
  positionOf: (board: Board) => AnyPosition;
  /** The reverse of `positionOf`. A game without notes ignores any that the position has. */
  boardOf: (position: AnyPosition) => Board;
}

/** Everything about play that differs between the games. Each game has one module that provides it. */
export interface GameModule<Game extends GameName> {
  /** The sizes on offer. */
  sizes: readonly number[];
  /** The sizes and levels that have a button of their own under the board. */
  classics: readonly Choice[];
  /** What a new player gets. */
  firstChoice: Choice;
  offersLargerRegions: boolean;
  rulesFor: (puzzle: Puzzle<Game>) => PlayRules;
  errorMarksOf: (settings: Settings) => ErrorMarks;
  /** The reverse of `errorMarksOf`. */
  errorMarkSettings: (marks: ErrorMarks) => Partial<Settings>;
  /** The game's own keys. `digit` is the physical digit key, if it is one. */
  commandFor: (press: KeyPress, letter: string, digit: number | null) => Command | null;
}
