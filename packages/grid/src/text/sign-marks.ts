// The characters with which people write a Takuzu's signs.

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
