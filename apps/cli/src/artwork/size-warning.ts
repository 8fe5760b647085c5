import { widthForCells, WRITABLE_MM } from '@puzzles/print';
import type { Gathered } from '../work/gather';
import type { DrawingFlags } from './flags';

/** In a smaller cell a digit is under 5 points. */
const LEGIBLE_MM = 2.7;

/** One warning for a whole run whose pictures are too small to use, with the widths that would do. */
export function sizeWarning(puzzles: readonly Gathered[], flags: DrawingFlags): string | undefined {
  const { widthMm = Infinity, solutionWidthMm = widthMm, lineWeight, borderWeight, coordinates } = flags;
  const options = { lineWeight, borderWeight, coordinates, cropped: true };
  const needed = (cell: number): number =>
    Math.max(...puzzles.map(({ puzzle }) => widthForCells(puzzle, cell, options)));
  const [writable, legible] = [needed(WRITABLE_MM), needed(LEGIBLE_MM)];
  const sentences: string[] = [];
  if (widthMm < writable)
    sentences.push(
      `Cells under ${WRITABLE_MM} mm are too small to write in; --width-mm ${Math.ceil(writable)} would do.`,
    );
  if (solutionWidthMm < legible)
    sentences.push(
      `The solutions are too small to read; --solution-width-mm ${Math.ceil(legible)} would do.`,
    );
  return sentences.join(' ') || undefined;
}
