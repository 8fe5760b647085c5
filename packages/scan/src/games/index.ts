import type { GameName } from '@puzzles/games';
import type { FlatBoard } from '../flat-board';
import type { Cell } from '../marks/cell';
import type { Reading } from '../reading/reading';
import { readSuguru } from './suguru/read';
import { readTakuzu } from './takuzu/read';

/** Reads a board as one game, or gives `null` if it is plainly not of that game. */
type Reader = (board: FlatBoard, cells: Cell[]) => Reading | null;

export const READERS: Record<GameName, Reader> = { takuzu: readTakuzu, suguru: readSuguru };
