// The characters with which people write a Takuzu's signs, and where they stand among its cells.

/** A sign as a list gives it. A cell is a name such as `A1`, or a row and a column such as `(0,4)` or `r1c5`. */
export interface ListedSign {
  cells: [string, string];
  mark: string;
}

/** The marks for "differ" that can also be a cell: a piece, or an empty one. */
const CROSSES = 'xX×✕✖✗❌⨯*';

/** The source of a pattern for any one sign. */
export const SIGN = `!=|<>|==?|[≠${CROSSES}]`;

/** Finds anything in a text that may be a sign. */
export const ANY_SIGN = new RegExp(SIGN, 'u');

const WHOLE_SIGN = new RegExp(`^(?:${SIGN})$`, 'u');

/** Whether a mark may be a sign. */
export function mayBeSign(mark: string): boolean {
  return WHOLE_SIGN.test(mark);
}

/** Whether a mark may be a sign and may be a cell. */
export function isCross(mark: string): boolean {
  return mark.length === 1 && CROSSES.includes(mark);
}

/** Whether a sign says that its cells hold the same kind. */
export function meansSame(sign: string): boolean {
  return sign.startsWith('=');
}

/**
 * A grid as lines of text: each row with room for a sign between its cells, and between each two rows a line for
 * the signs that join them. Every cell and every mark must show as one character.
 */
export function linesWithSigns<Sign extends { cells: readonly number[] }>(
  rows: readonly (readonly (string | number)[])[],
  signs: readonly Sign[],
  markOf: (sign: Sign) => string,
): string[] {
  const width = rows[0].length;
  const marks = new Map(signs.map((sign) => [sign.cells.join(), markOf(sign)]));
  const markAfter = (cell: number, step: number): string => marks.get(`${cell},${cell + step}`) ?? ' ';
  const lines = rows.flatMap((cells, row) => [
    cells.map((text, column) => `${text} ${markAfter(row * width + column, 1)} `).join(''),
    cells.map((_, column) => markAfter(row * width + column, width)).join('   '),
  ]);
  return lines.slice(0, -1).map((line) => line.trimEnd());
}
