import type { GameName } from '@puzzles/games';
import type { FlatBoard } from '../flat-board';
import type { Cell } from '../marks/cell';
import type { Reading } from '../reading/reading';
import { readSuguru } from './suguru/read';
import { readTakuzu } from './takuzu/read';

/** How one game is read. */
export interface Reader {
  /** Gives `null` if the board is plainly not of this game. */
  read: (board: FlatBoard, cells: Cell[]) => Reading | null;
  /** Whether its marks show which way is up. If not, a board on its side is read as it lies. */
  showsUp: boolean;
  /** Whether publishers use this size. If not, a row is more likely lost. */
  isUsualSize: (columns: number, rows: number) => boolean;
}

export const READERS: Record<GameName, Reader> = {
  takuzu: { read: readTakuzu, showsUp: false, isUsualSize: (columns, rows) => columns % 2 === rows % 2 },
  suguru: { read: readSuguru, showsUp: true, isUsualSize: () => true },
};
