import type { Level } from '@puzzles/grid';
import type { Deducer } from '../deduce';
import { findHurdles, type Hurdle } from './hurdles';
import { giveCells } from './dig';

/** No what-if along the hints has more links than this. */
const LONGEST_CHAIN = 10;
/** Most of a puzzle's what-ifs have at most this many. */
const SHORT_CHAIN = 5;

/** How many hurdles a puzzle may have. */
interface Band {
  fewest: number;
  most: number;
}

/** Cells for each hurdle in a typical puzzle, as measured on dug boards from 6×6 to 14×14. */
const CELLS_PER_HURDLE = { medium: 17, hard: 42, expert: 62 };

/** A band around the usual number of hurdles, so that puzzles of one size and level feel alike. */
export function bandFor(cells: number, level: Exclude<Level, 'easy'>): Band {
  // On large boards the hurdles grow with the side and no longer with the area.
  const usual = Math.min(cells / CELLS_PER_HURDLE[level], Math.floor(Math.sqrt(cells)));
  return { fewest: Math.max(1, Math.round(0.65 * usual)), most: Math.round(1.3 * usual) + 1 };
}

/** The hurdle that is most out of place, if any is. */
function hurdleToRemove(hurdles: Hurdle[], most: number): Hurdle | undefined {
  const whatIfs = hurdles.filter(({ links }) => links !== undefined);
  const long = whatIfs.filter(({ links = 0 }) => links > SHORT_CHAIN);
  const tooLong = long.find(({ links = 0 }) => links > LONGEST_CHAIN);
  if (tooLong) return tooLong;
  if (long.length > 0 && 2 * long.length >= whatIfs.length) return long[0];
  return hurdles.length > most ? hurdles[0] : undefined;
}

/**
 * Adds to `givens` until the puzzle has few enough hurdles and chains that a person can follow, and
 * says whether enough hurdles are left. With even one, the puzzle is of exactly this level.
 */
export function fitToBand(
  deducer: Deducer,
  solution: Uint8Array,
  givens: number[],
  level: Level,
  { fewest, most }: Band,
): boolean {
  for (;;) {
    deducer.board.undoTo(0);
    giveCells(deducer.board, solution, givens);
    const hurdles = findHurdles(deducer, solution, level);
    if (hurdles.length < fewest) return false;
    const hurdle = hurdleToRemove(hurdles, most);
    if (!hurdle) return true;
    givens.push(hurdle.cell);
  }
}
