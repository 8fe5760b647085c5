// A Takuzu is read as it lies, but characters that lie on their side must be stood up to be told apart.
import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import { findMarks } from '../../marks/find-marks';
import { characterCosts } from './figures';

/** A mark with less contrast, or a shorter long side as a share of its cell, is no character. */
const LEAST = { contrast: 0.2, length: 0.25 };

/** For each place in a rectangle that is turned a quarter either way, the place that it came from. */
function sourcesOf(width: number, height: number, clockwise: boolean): Int32Array {
  return new Int32Array(width * height).map((_, at) => {
    const source = (height - 1 - (at % height)) * width + Math.floor(at / height);
    return clockwise ? source : width * height - 1 - source;
  });
}

/** Each cell's marks as they read when the board is turned, in the order of the board as it lies. */
function marksWhenTurned(board: FlatBoard, clockwise: boolean): Cell[] {
  const { columns, rows, width, height } = board;
  const pixels = sourcesOf(width, height, clockwise);
  const [red, green, blue, light] = [board.red, board.green, board.blue, board.light].map((band) =>
    band.map((_, at) => band[pixels[at]]),
  );
  const found = findMarks({
    ...board,
    columns: rows,
    rows: columns,
    width: height,
    height: width,
    red,
    green,
    blue,
    light,
  });
  return Array.from(sourcesOf(rows, columns, !clockwise), (cell) => found[cell]);
}

/** Whether many marks are wider than tall, and hardly any taller than wide. An O may be neither. */
function lieOnTheirSide(cells: readonly Cell[]): boolean {
  /** One side is longer by this factor. A wide mark is so many times as common as a tall one, and this share of all. */
  const WIDE = { factor: 1.04, times: 4, share: 0.25 };
  const marks = cells
    .flatMap(({ mark }) => mark ?? [])
    .filter(
      ({ width, height, contrast }) => contrast > LEAST.contrast && Math.max(width, height) > LEAST.length,
    );
  const wide = marks.filter(({ width, height }) => width > WIDE.factor * height).length;
  const tall = marks.filter(({ width, height }) => height > WIDE.factor * width).length;
  return wide > Math.max(WIDE.times * tall, WIDE.share * marks.length);
}

/** How many givens read as a Takuzu's characters. */
function charactersIn(cells: readonly Cell[]): number {
  return cells.filter(({ mark, givenCost }) => mark && givenCost === 0 && characterCosts(mark).includes(0))
    .length;
}

/** The cells with their marks stood up, if they are a Takuzu's characters on their side. Otherwise as they are. */
export function stoodUp(board: FlatBoard, cells: readonly Cell[]): readonly Cell[] {
  /** This share of the givens must then read as such characters. */
  const READ = 0.8;
  if (!lieOnTheirSide(cells)) return cells;
  const [best] = [true, false]
    .map((clockwise) => marksWhenTurned(board, clockwise))
    .sort((a, b) => charactersIn(b) - charactersIn(a));
  const givens = best.filter(({ givenCost }) => givenCost === 0).length;
  return charactersIn(best) >= Math.max(charactersIn(cells), READ * givens, 1) ? best : cells;
}
