import type { Puzzle, Sign } from '@puzzles/games';
import type { GameName, Symbols } from '@puzzles/grid';
import type { BoardLook } from '../board/look';
import type { Messages } from '../messages';
import { text, type Shape } from '../shape';

/** The centre of a cell, the side of the square that its value has, and whether it holds a given. */
export interface CellPlace {
  x: number;
  y: number;
  side: number;
  given: boolean;
}

/** How one puzzle is drawn and worded. */
export interface PuzzleStyle {
  /** Whether givens are shaded even while there is nothing else on the board. */
  alwaysShaded: boolean;
  /** Whether a heavy border runs between two neighbouring cells. */
  divides: (cell: number, neighbour: number) => boolean;
  signs: readonly Sign[];
  /** Whether a cell of this game can hold the value. */
  isValue: (value: number) => boolean;
  drawValue: (value: number, place: CellPlace, look: BoardLook) => Shape;
  /** What this kind of puzzle is called. A pack states the rules once for each name. */
  name: (messages: Messages) => string;
  /** What a picture of it tells a screen reader beside its name; may be empty. */
  description: (messages: Messages) => string;
  /** Short notes for its caption, where its rules differ from the usual ones. */
  remarks: (messages: Messages) => string[];
}

/** How one game is printed. Each game has one module that provides it. */
export interface GameStyle<Game extends GameName> {
  styleOf: (puzzle: Puzzle<Game>, symbols: Symbols) => PuzzleStyle;
  /** The sentences that state the rules of puzzles of one name. With its remarks, they are true of each. */
  rules: (puzzles: readonly Puzzle<Game>[], symbols: Symbols, messages: Messages) => string[];
}

/** The height of digits and capitals in Inter, and near enough in its fallbacks, as a share of the size. */
export const CAP_HEIGHT = 0.727;
/** The width of its widest digit. */
export const DIGIT_WIDTH = 0.65;
/** A character's size as a share of its cell. It is larger in a small cell, to stay legible. */
const CHARACTER_SIZE = { usual: 0.58, inSmallCell: 0.66 };
/** A cell is small under this many points. */
const SMALL_CELL = 20;

/** A digit or capital in the middle of a cell, heavier if it is a given. */
export function drawCharacter(
  character: string,
  { x, y, side, given }: CellPlace,
  { smallestType = 0 }: BoardLook,
): Shape {
  const size = Math.max(
    smallestType,
    side * (side < SMALL_CELL ? CHARACTER_SIZE.inSmallCell : CHARACTER_SIZE.usual),
  );
  const face = given ? 'semibold' : 'regular';
  return text(character, { x, y: y + (size * CAP_HEIGHT) / 2, size, face, anchor: 'middle' });
}
