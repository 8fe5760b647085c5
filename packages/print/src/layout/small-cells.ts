import { POINTS_PER_MM, WRITABLE_MM } from '../board-look';
import type { PdfWarning, PerPage } from '../pdf-options';

/**
 * The warning for a pack whose cells are too small, or `null`. `cellAt` gives the smallest cell's side in points with
 * so many puzzles to a page, or 0 where the pack would be refused.
 */
export function smallCellsWarning(asked: PerPage, cellAt: (perPage: PerPage) => number): PdfWarning | null {
  const millimetresAt = (perPage: PerPage): number => Math.floor((cellAt(perPage) / POINTS_PER_MM) * 10) / 10;
  const millimetres = millimetresAt(asked);
  if (millimetres === 0 || millimetres >= WRITABLE_MM) return null;
  const perPage =
    ([4, 2, 1] as const).find((fewer) => fewer < asked && millimetresAt(fewer) >= WRITABLE_MM) ?? null;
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
