import type { Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import type { Shape } from '../../shape';

/** An ornament has this many columns and rows of square tiles. */
export const ORNAMENT = { columns: 6, rows: 3 };

/** Where an ornament's top left corner is, and the side of one tile. */
export interface OrnamentPlace {
  x: number;
  y: number;
  side: number;
}

/** What a book needs from each game. */
export interface BookGame<Game extends GameName> {
  /** What publishers call it. */
  names: readonly string[];
  /** The code of a small puzzle of the same kind, whose first two steps teach the main techniques. */
  example: (puzzle: Puzzle<Game>) => string;
  /** A pattern in the game's own forms, which differs from puzzle to puzzle and gives none of them away. */
  ornament: (puzzle: Puzzle<Game>, place: OrnamentPlace) => Shape[];
}
