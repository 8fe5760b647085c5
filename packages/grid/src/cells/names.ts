import { wholeOption } from '../checks/options';

/** A column's letters, as in a spreadsheet: 0 is A, 25 is Z and 26 is AA. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (wholeOption('column', column, 0) % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** The name people see for a cell: on a board 6 wide, cell 9 is D2. */
export function cellName(cell: number, width: number): string {
  wholeOption('cell', cell, 0);
  wholeOption('width', width, 1);
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}

/** The cell that a person means by a name such as `D2` or `d2`, or `null` if the board has no such cell. */
export function cellNamed(name: string, sides: { width: number; height: number }): number | null {
  const [width, height] = [wholeOption('width', sides?.width, 1), wholeOption('height', sides?.height, 1)];
  const [, letters, digits] = /^([A-Z]{1,2}) ?(\d{1,2})$/.exec(String(name).trim().toUpperCase()) ?? [];
  const column = Array.from({ length: width }, (_, index) => columnName(index)).indexOf(letters);
  const row = Number(digits) - 1;
  return column >= 0 && row >= 0 && row < height ? row * width + column : null;
}

/**
 * Names part of a line, or a region, by the two of its cells that span the largest rectangle: `B1–C2`. The
 * first and last cell would not do: they can be in one column, and a bent region would then sound straight.
 */
export function spanName(cells: readonly number[], width: number): string {
  const spanned = (from: number, to: number): number =>
    (Math.abs((to % width) - (from % width)) + 1) * (Math.floor(to / width) - Math.floor(from / width) + 1);
  let [first, last] = [cells[0], cells[0]];
  for (const from of cells)
    for (const to of cells)
      if (to >= from && spanned(from, to) > spanned(first, last)) [first, last] = [from, to];
  return first === last ? cellName(first, width) : `${cellName(first, width)}–${cellName(last, width)}`;
}
