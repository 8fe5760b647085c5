/** A column's letters, as in a spreadsheet: 0 is A, 25 is Z and 26 is AA. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** The name people see for a cell: on a board 6 wide, cell 9 is D2. */
export function cellName(cell: number, width: number): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}
