import type { Puzzle } from '@puzzles/games';
import type { Box, Shape } from '../../shape';
import { ORNAMENT, type BookGame, type OrnamentPlace } from './game';

const GREYS = [0.86, 0.15, 0.62, 0.4, 0.76, 0.52, 0.28];
/** The white between two regions, as a share of a tile. */
const GAP = 0.12;

/** The regions of the puzzle's top left corner, as a mosaic. A narrow board is continued by its next rows. */
function ornament({ width, height, regions }: Puzzle<'suguru'>, { x, y, side }: OrnamentPlace): Shape[] {
  const regionAt = (column: number, row: number): string | null => {
    if (column >= ORNAMENT.columns || row >= ORNAMENT.rows) return null;
    const strip = Math.floor(column / width);
    return `${strip} ${regions[((row + strip * ORNAMENT.rows) % height) * width + (column % width)]}`;
  };
  const gap = side * GAP;
  const tile = side - gap;
  const boxes = new Map<string | null, Box[]>();
  for (let row = 0; row < ORNAMENT.rows; row++) {
    for (let column = 0; column < ORNAMENT.columns; column++) {
      const region = regionAt(column, row);
      const joins = (across: number, down: number): boolean =>
        regionAt(column + across, row + down) === region;
      const box = (wide: boolean, tall: boolean): Box => ({
        x: x + column * side + gap / 2,
        y: y + row * side + gap / 2,
        width: wide ? side : tile,
        height: tall ? side : tile,
      });
      const own =
        joins(1, 0) && joins(0, 1) && joins(1, 1)
          ? [box(true, true)]
          : [box(joins(1, 0), false), box(false, joins(0, 1))];
      boxes.set(region, [...(boxes.get(region) ?? []), ...own]);
    }
  }
  return [...boxes.values()].map((own, index) => ({
    kind: 'boxes',
    boxes: own,
    grey: GREYS[index % GREYS.length],
  }));
}

/** A Suguru's names, example and ornament. */
export const suguruBook: BookGame<'suguru'> = {
  names: ['Suguru', 'Tectonic'],
  example: () => 'S11NZ6h4BkJsG6YA17fvqpV',
  ornament,
};
