import type { PdfWarning } from './options';
import { fewerThatFit, type PerPage } from '../per-page';
import { inMillimetres, WRITABLE_MM } from '../units';

/**
 * The warning for a pack whose cells are too small, or `null`. `cellAt` gives the smallest cell's side in points with
 * so many puzzles to a page, or 0 where the pack would be refused.
 */
export function smallCellsWarning(asked: PerPage, cellAt: (perPage: PerPage) => number): PdfWarning | null {
  const millimetres = inMillimetres(cellAt(asked));
  if (millimetres === 0 || millimetres >= WRITABLE_MM) return null;
  const perPage = fewerThatFit(asked, (fewer) => inMillimetres(cellAt(fewer)) >= WRITABLE_MM);
  const remedy = perPage
    ? `With ${perPage} to a page they are large enough.`
    : 'The board is too large for this paper even on a page of its own.';
  return {
    kind: 'small-cells',
    millimetres,
    perPage,
    message: `The smallest cells are ${millimetres} mm wide, and under ${WRITABLE_MM} mm is too small to write in. ${remedy}`,
  };
}
