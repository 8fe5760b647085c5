import { columnName } from '@puzzles/grid';
import type { GameModule } from '../game';

/** A Takuzu's lines on a terminal. With signs, there is room for one between any two cells. */
export const drawTakuzu: GameModule<'takuzu'>['draw'] = ({ width, signs = [] }, glyphs, signGlyph) => {
  // Columns after Z have two letters.
  const margin = width > 26 ? '  ' : ' ';
  const gap = signs.length > 0 ? '   ' : margin;
  const letters = glyphs[0].map((_, column) =>
    columnName(column).padStart((column ? gap : margin).length + 1),
  );
  const heading = { text: letters.join('') };
  if (signs.length === 0)
    return [heading, ...glyphs.map((cells, row) => ({ row, text: margin + cells.join(gap) }))];

  const drawn = new Map(signs.map((sign) => [sign.cells.join(), signGlyph(sign)]));
  const signAfter = (row: number, column: number, step: number): string =>
    drawn.get(`${row * width + column},${row * width + column + step}`) ?? ' ';
  const lines = glyphs.flatMap((cells, row) => [
    { row, text: margin + cells.map((glyph, column) => `${glyph} ${signAfter(row, column, 1)} `).join('') },
    { text: margin + cells.map((_, column) => signAfter(row, column, width)).join(gap) },
  ]);
  return [heading, ...lines.slice(0, -1)];
};
