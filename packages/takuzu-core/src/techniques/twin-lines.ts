import type { LineTechnique } from './line-technique';

/** A line's last two cells (on odd sizes, also its last one) may not be filled so as to copy a full line. */
export const TWIN_LINES: LineTechnique = {
  id: 'twin-lines',
  appliesTo: (board, line) => board.emptyCount(line) <= 2,
  avoidsTwins: true,
};
