import { columnName } from '@puzzles/grid';
import { linesWithSigns } from '@puzzles/grid/internal';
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

  const lines = linesWithSigns(glyphs, signs, signGlyph);
  return [
    heading,
    ...lines.map((line, at) => ({ row: at % 2 === 0 ? at / 2 : undefined, text: margin + line })),
  ];
};
