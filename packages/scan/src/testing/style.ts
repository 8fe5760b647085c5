import type { GameName, Puzzle } from '@puzzles/games';
import type { Chance } from './chance';
import type { Theme } from './colours';
import type { Pen } from './pen';

/** What a board is drawn with. Its top left corner is the pen's origin. */
export interface Drawing {
  pen: Pen;
  chance: Chance;
  theme: Theme;
}

/** One way to draw a game. Weights, colours and sizes vary within it. */
export interface Style<Game extends GameName> {
  dark?: true;
  /** Whether nothing in the picture says which kind of Takuzu piece is which. */
  swappable?: true;
  draw: (puzzle: Puzzle<Game>, drawing: Drawing) => void;
}

export interface Size {
  width: number;
  height: number;
}

/** What the simulator needs to know of a game. */
export interface SimulatedGame<Game extends GameName> {
  /** Makes a proper puzzle. */
  puzzle: (chance: Chance, size?: Size) => Puzzle<Game>;
  styles: Record<string, Style<Game>>;
  /** All that a picture shows besides the size and the givens, in a form that can be compared. */
  markings: (puzzle: Puzzle<Game>) => string;
}

/** Calls `visit` with each cell's column, row and index. */
export function eachCell({ width, height }: Size, visit: (x: number, y: number, cell: number) => void): void {
  for (let cell = 0; cell < width * height; cell++) visit(cell % width, Math.floor(cell / width), cell);
}
