import { columnName } from '@puzzles/grid';
import type { GameModule } from './game';

/** Indexed by the borders that meet at a corner: up counts 1, down 2, left 4 and right 8. */
const CORNERS = '   │ ┘┐┤ └┌├─┴┬┼';

/** Suguru on the command line. */
export const suguru: GameModule<'suguru'> = {
  title: 'Suguru',
  forms: ['text', 'json', 'code', 'seismic', 'puzzlink'],
  flags: [
    {
      usage: '--larger-regions',
      key: 'largerRegions',
      description: 'regions of up to 7 cells instead of 5',
      use: 'generating',
    },
    {
      usage: '--regions <file>',
      key: 'regions',
      description: 'your own layout, as a file or link; its givens are not kept',
      conflicts: 'largerRegions',
      use: 'generating',
    },
  ],

  generateOptions: ({ largerRegions }) => ({ game: 'suguru', largerRegions }),
  embedding: ({ largerRegions, regions }) => ({
    attributes: { 'larger-regions': largerRegions },
    inexpressible: regions && '--regions',
  }),
  applyRuleFlags: (puzzle) => puzzle,
  unusualRules: () => [],
  glyph: (value) => String(value),

  draw({ width, height, regions }, glyphs) {
    const regionAt = (row: number, column: number): number | undefined =>
      column < 0 || column >= width ? undefined : regions[row * width + column];
    const hasTop = (row: number, column: number): boolean =>
      regionAt(row, column) !== regionAt(row - 1, column);
    const hasLeft = (row: number, column: number): boolean =>
      regionAt(row, column) !== regionAt(row, column - 1);

    function topLeftCorner(row: number, column: number): string {
      const arms = [
        hasLeft(row - 1, column),
        hasLeft(row, column),
        hasTop(row, column - 1),
        hasTop(row, column),
      ];
      return CORNERS[arms.reduce((sum, arm, bit) => sum + (Number(arm) << bit), 0)];
    }
    function bordersAbove(row: number): string {
      const sides = glyphs[0].map(
        (_, column) => topLeftCorner(row, column) + (hasTop(row, column) ? '───' : '   '),
      );
      return sides.join('') + topLeftCorner(row, width);
    }
    function cellsOf(row: number): string {
      return `${glyphs[row].map((glyph, column) => `${hasLeft(row, column) ? '│' : ' '} ${glyph} `).join('')}│`;
    }

    return [
      { text: glyphs[0].map((_, column) => columnName(column).padStart(3)).join(' ') },
      ...glyphs.flatMap((_, row) => [{ text: bordersAbove(row) }, { row, text: cellsOf(row) }]),
      { text: bordersAbove(height) },
    ];
  },
};
