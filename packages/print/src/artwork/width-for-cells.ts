import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type { Printable } from '../games';
import { POINTS_PER_MM } from '../units';
import { readArtwork, type SvgOptions } from './options';
import { widthAt } from './draw-artwork';

/**
 * The `widthMm` at which a picture with these options has cells of this side. Set `cropped` for `toPdf`.
 *
 * @throws PuzzleError as `toSvg` does, and `BAD_OPTION` for a side that is no positive number.
 */
export function widthForCells(puzzle: Printable, millimetres: number, options: SvgOptions = {}): number {
  if (!Number.isFinite(millimetres) || millimetres <= 0) {
    throw new PuzzleError('BAD_OPTION', `millimetres must be a positive number, not ${quote(millimetres)}.`);
  }
  // Setting any `widthMm` keeps the margins exact. Without one, they are rounded to pixels.
  const settings = { ...readArtwork(puzzle, options), widthMm: millimetres };
  return widthAt(millimetres * POINTS_PER_MM, settings) / POINTS_PER_MM;
}
