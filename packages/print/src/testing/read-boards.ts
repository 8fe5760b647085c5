import type { Bounds, PrintedPage, PrintedPath } from './read-pdf';

/** A board as a reader sees it. */
export interface PrintedBoard extends Bounds {
  width: number;
  height: number;
  /** Characters as they are; a disc is `●` and a ring `○`. */
  cells: (string | null)[];
  bold: number[];
  shaded: number[];
  /** Pairs of neighbours with a heavy line between them, such as `3|4`, in reading order. */
  borders: string[];
  /** Each with its two cells, such as `3=4` or `3×9`, in the order drawn. */
  signs: string[];
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function readBoard(page: PrintedPage, [cellLines, heavy, signs]: PrintedPath[]): PrintedBoard {
  const { left, top, right, bottom } = heavy;
  const lines = chunks(cellLines.corners, 2);
  // A line is in pieces where signs stand on it.
  const [width, height] = [0, 1].map(
    (axis) =>
      new Set(lines.filter(([from, to]) => from[axis] === to[axis]).map(([from]) => from[axis].toFixed(1)))
        .size + 1,
  );
  const side = (right - left) / width;
  const inside = (x: number, y: number) => x > left && x < right && y > top && y < bottom;
  const cellAt = (x: number, y: number) => {
    const [column, row] = [(x - left) / side - 0.5, (y - top) / side - 0.5];
    if (Math.hypot(column - Math.round(column), row - Math.round(row)) > 0.05) throw new Error('Off centre');
    return Math.round(row) * width + Math.abs(Math.round(column));
  };
  const board: PrintedBoard = {
    left,
    top,
    right,
    bottom,
    width,
    height,
    cells: Array(width * height).fill(null),
    bold: [],
    shaded: [],
    borders: [],
    signs: [],
  };

  const pieces = page.paths
    .filter(({ paint }) => paint === 'both')
    .map((path) => ({ ...path, text: path.colour === '#000000' ? '●' : '○', font: '' }));
  for (const mark of [...page.texts, ...pieces]) {
    const [x, y] = [(mark.left + mark.right) / 2, (mark.top + mark.bottom) / 2];
    if (!inside(x, y)) continue;
    board.cells[cellAt(x, y)] = (board.cells[cellAt(x, y)] ?? '') + mark.text;
    if (mark.font.includes('SemiBold')) board.bold.push(cellAt(x, y));
  }
  for (const [from, , to] of page.paths.flatMap(({ paint, corners }) =>
    paint === 'fill' ? chunks(corners, 4) : [],
  )) {
    const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    if (inside(x, y)) board.shaded.push(cellAt(x, y));
  }

  const segments = chunks(heavy.corners, 2);
  const covered = (x: number, y: number) =>
    segments.some(
      ([from, to]) => x > from[0] - 0.1 && x < to[0] + 0.1 && y > from[1] - 0.1 && y < to[1] + 0.1,
    );
  board.cells.forEach((_, cell) => {
    const [x, y] = [left + ((cell % width) + 0.5) * side, top + (Math.floor(cell / width) + 0.5) * side];
    if (inside(x + side, y) && covered(x + side / 2, y)) board.borders.push(`${cell}|${cell + 1}`);
    if (inside(x, y + side) && covered(x, y + side / 2)) board.borders.push(`${cell}|${cell + width}`);
  });
  for (const [from, to, , last] of chunks(signs?.corners ?? [], 4)) {
    const same = from[1] === to[1];
    const [x, y] = [(from[0] + to[0]) / 2, (from[1] + (same ? last : to)[1]) / 2];
    const columns = (x - left) / side;
    const [across, down] = Math.abs(columns - Math.round(columns)) < 0.25 ? [side / 2, 0] : [0, side / 2];
    board.signs.push(`${cellAt(x - across, y - down)}${same ? '=' : '×'}${cellAt(x + across, y + down)}`);
  }
  return board;
}

/** The boards of a page in reading order, each found by its grey lines and the black ones that follow. */
export function readBoards(page: PrintedPage): PrintedBoard[] {
  const strokes = page.paths.filter(({ paint }) => paint === 'stroke');
  const starts = [...strokes.keys()].filter((index) => strokes[index].colour !== '#000000');
  return starts
    .map((start, index) => readBoard(page, strokes.slice(start, starts[index + 1])))
    .sort((one, other) => Math.round((one.top - other.top) / 5) || one.left - other.left);
}
