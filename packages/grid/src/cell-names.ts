/** A column's letters, as in a spreadsheet: 0 is A, 25 is Z and 26 is AA. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** The name people see for a cell: on a board 6 wide, cell 9 is D2. */
export function cellName(cell: number, width: number): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}

/** The cell that a person means by a name such as `D2` or `d2`, or `null` if the board has no such cell. */
export function cellNamed(name: string, { width, height }: { width: number; height: number }): number | null {
  const [, letters, digits] = /^([A-Z]{1,2}) ?(\d{1,2})$/.exec(String(name).trim().toUpperCase()) ?? [];
  const column = Array.from({ length: width }, (_, index) => columnName(index)).indexOf(letters);
  const row = Number(digits) - 1;
  return column >= 0 && row >= 0 && row < height ? row * width + column : null;
}
