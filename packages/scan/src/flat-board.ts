import { lightOfBands } from './image/colour';
import type { Pyramid } from './image/pyramid';
import { Sampler } from './image/sampler';
import { cellSizeOf, type Lattice } from './lattice/lattice';

/** The side of a cell on a flat board, in pixels. */
export const CELL = 48;
/** How much of the picture around the board is kept, in pixels. */
export const MARGIN = CELL / 2;
/** The board is sampled from the smallest copy of the picture in which a cell still has this many pixels across. */
const SMALLEST_SOURCE_CELL = 0.8 * CELL;

/**
 * A board seen from straight above, with square cells. The middle of its vertical line `n` lies between the
 * pixels `MARGIN + n * CELL - 1` and `MARGIN + n * CELL`, and the same goes for horizontal lines.
 */
export interface FlatBoard {
  columns: number;
  rows: number;
  /** In pixels, margins included. */
  width: number;
  height: number;
  /** Each band has one value from 0 to 255 for each pixel, in reading order. */
  red: Float32Array;
  green: Float32Array;
  blue: Float32Array;
  /** The brightness. */
  light: Float32Array;
}

/** The index of a cell's top left pixel. */
export function cornerOfCell({ columns, width }: Pick<FlatBoard, 'columns' | 'width'>, cell: number): number {
  return (MARGIN + Math.floor(cell / columns) * CELL) * width + MARGIN + (cell % columns) * CELL;
}

/** The index of the pixel to the right of and below a cell's middle. */
export function middleOfCell(board: Pick<FlatBoard, 'columns' | 'width'>, cell: number): number {
  return cornerOfCell(board, cell) + (CELL / 2) * (board.width + 1);
}

/** Straightens the board that a lattice marks in a picture. */
export function flatten(pyramid: Pyramid, lattice: Lattice): FlatBoard {
  const { columns, rows, crossings } = lattice;
  const sampler = new Sampler(pyramid, pyramid.levelKeeping(cellSizeOf(lattice), SMALLEST_SOURCE_CELL));
  const width = columns * CELL + 2 * MARGIN;
  const height = rows * CELL + 2 * MARGIN;
  const [red, green, blue, light] = Array.from({ length: 4 }, () => new Float32Array(width * height));
  const colours = new Float32Array(3 * width);
  for (let y = 0, at = 0; y < height; y++) {
    const down = (y + 0.5 - MARGIN) / CELL;
    const row = Math.min(Math.max(Math.floor(down), 0), rows - 1);
    const ends = Array.from({ length: columns + 1 }, (_, column) => {
      const top = crossings[row * (columns + 1) + column];
      const bottom = crossings[(row + 1) * (columns + 1) + column];
      const part = down - row;
      return {
        x: top.x + (bottom.x - top.x) * part,
        y: top.y + (bottom.y - top.y) * part,
      };
    });
    colours.fill(0);
    for (let column = 0; column < columns; column++) {
      const [left, right] = [ends[column], ends[column + 1]];
      const step = { x: (right.x - left.x) / CELL, y: (right.y - left.y) / CELL };
      // The first and the last cell go on into the margins.
      const first = column === 0 ? -MARGIN : 0;
      const end = column === columns - 1 ? CELL + MARGIN : CELL;
      const start = { x: left.x + (first + 0.5) * step.x, y: left.y + (first + 0.5) * step.y };
      sampler.addRow(start, step, end - first, colours, 3 * (MARGIN + column * CELL + first));
    }
    for (let band = 0; band < colours.length; band += 3, at++) {
      red[at] = colours[band];
      green[at] = colours[band + 1];
      blue[at] = colours[band + 2];
      light[at] = lightOfBands(colours[band], colours[band + 1], colours[band + 2]);
    }
  }
  return { columns, rows, width, height, red, green, blue, light };
}
