import type { Puzzle, Sign } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';

/** Whether a rule holds, and the draft under the opposite rule. */
interface RuleChoice {
  on: boolean;
  toggled: Puzzle;
}

/** How one draft is entered. A draft is a puzzle that may be only half entered; what a game lacks is left out. */
export interface DraftInput {
  /** Letters that enter a value, beside the keys of play. */
  letters: Readonly<Record<string, number>>;
  /** The givens that tapping a cell goes through. Without them, a tap only chooses the cell. */
  tapOrder?: readonly (number | null)[];
  /** The highest digit on the keypad. */
  keypadDigits?: number;
  /** The draft with these cells as a region. */
  withRegion?: (cells: readonly number[]) => Puzzle;
  /** The draft, if givens can be made for its regions. */
  layout?: Puzzle<'suguru'>;
  signs: readonly Sign[];
  /** The draft with a sign set, or taken away by `null`, and under this rule about equal lines. */
  withSign?: (place: Sign['cells'], same: boolean | null, distinctLines: boolean) => Puzzle;
  distinctLines?: RuleChoice;
  /** Offered on an odd square, and on any board that came with it, so that it can be turned off. */
  extraDisc?: RuleChoice;
  /** Whether anything but givens has been entered. */
  hasDrawing: boolean;
}

/** What the solver page needs to know about a game. */
export interface GameModule<Game extends GameName> {
  inputFor: (draft: Puzzle<Game>) => DraftInput;
}
