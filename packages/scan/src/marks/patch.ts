import { CELL, cornerOfCell, type FlatBoard } from '../flat-board';

/** The pixels of one cell, `CELL` by `CELL`, in reading order. */
export type Patch = Pick<FlatBoard, 'red' | 'green' | 'blue' | 'light'>;

/** A rectangle of a patch's pixels. `right` and `bottom` are the first beyond it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const AREA = CELL * CELL;
/** The middle of a patch, where a pixel's place is its index. */
export const MIDDLE = (CELL - 1) / 2;

export function blankPatch(): Patch {
  const [red, green, blue, light] = Array.from({ length: 4 }, () => new Float32Array(AREA));
  return { red, green, blue, light };
}

/** Copies a cell of a board into `patch`. */
export function cutPatch(board: FlatBoard, cell: number, patch: Patch): void {
  const corner = cornerOfCell(board, cell);
  for (const band of ['red', 'green', 'blue', 'light'] as const) {
    const source = board[band];
    const target = patch[band];
    for (let y = 0, to = 0; y < CELL; y++) {
      for (let x = 0, from = corner + y * board.width; x < CELL; x++) target[to++] = source[from++];
    }
  }
}

/** The pixels that pass a test of how far they are from the middle, across and down. */
export function pixelsWhere(test: (across: number, down: number) => boolean): Int16Array {
  return Int16Array.from({ length: AREA }, (_, at) => at).filter((at) =>
    test(Math.abs((at % CELL) - MIDDLE), Math.abs(Math.floor(at / CELL) - MIDDLE)),
  );
}
