/** A board's size in cells. */
export interface Sides {
  width: number;
  height: number;
}

/** The cells of a row or column, in order. */
export function cellsOfLine(
  { width, height }: Sides,
  { direction, index }: { direction: 'row' | 'column'; index: number },
): number[] {
  const cells: number[] = [];
  if (direction === 'row') for (let x = 0; x < width; x++) cells.push(index * width + x);
  else for (let y = 0; y < height; y++) cells.push(y * width + index);
  return cells;
}

/** The cells that touch `cell` by side or corner, in reading order. */
export function touchingCells({ width, height }: Sides, cell: number): number[] {
  const column = cell % width;
  const row = (cell - column) / width;
  const cells: number[] = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
      if (y !== row || x !== column) cells.push(y * width + x);
    }
  }
  return cells;
}

/** The cells that share a side with `cell`, in reading order. */
export function cellsBeside(sides: Sides, cell: number): number[] {
  const { width } = sides;
  return touchingCells(sides, cell).filter(
    (other) => other % width === cell % width || Math.floor(other / width) === Math.floor(cell / width),
  );
}

/** Where a cell ends up when its board is turned a quarter clockwise, or mirrored left to right. */
export function cellAfter({ width, height }: Sides, how: 'rotate' | 'mirror', cell: number): number {
  const column = cell % width;
  const row = (cell - column) / width;
  return how === 'rotate' ? column * height + height - 1 - row : row * width + width - 1 - column;
}

/** The first of `items` that has a cell nearest to `cell` in a straight line. There must be at least one. */
export function nearest<Item>(
  { width }: Pick<Sides, 'width'>,
  cell: number,
  items: readonly Item[],
  cellsOf: (item: Item) => readonly { cell: number }[],
): Item {
  let best = items[0];
  let least = Infinity;
  for (const item of items) {
    for (const { cell: other } of cellsOf(item)) {
      const across = (other % width) - (cell % width);
      const down = Math.floor(other / width) - Math.floor(cell / width);
      if (across * across + down * down >= least) continue;
      least = across * across + down * down;
      best = item;
    }
  }
  return best;
}

/**
 * Every two cells that share a side, the lower first: the places of signs and borders. Codes list them in this
 * order, so it must never change.
 */
export function signPlaces({ width, height }: Sides): (readonly [number, number])[] {
  const places: [number, number][] = [];
  for (let cell = 0; cell < width * height; cell++) {
    if ((cell + 1) % width > 0) places.push([cell, cell + 1]);
    if (cell + width < width * height) places.push([cell, cell + width]);
  }
  return places;
}

/**
 * Whether a Takuzu of these sides has any solution with the extra disc. Its rows and its columns must add up to the
 * same number of discs, and they do only on an odd square.
 */
export function suitsExtraDisc({ width, height }: Sides): boolean {
  return width === height && width % 2 === 1;
}

/** How many legal Takuzu lines there are of a length. Longer ones have more than any generated board needs. */
export const LINES_OF_LENGTH: Readonly<Partial<Record<number, number>>> = { 4: 6, 5: 14, 6: 14 };

/** Whether a Takuzu of this shape has no more lines than there are different ones. */
export function linesCanDiffer({ width, height }: Sides): boolean {
  return Math.max(width, height) <= (LINES_OF_LENGTH[Math.min(width, height)] ?? Infinity);
}
