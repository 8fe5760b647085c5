import { decode, parse as parseSuguru } from '@puzzles/suguru-core';
import { parse } from '@puzzles/takuzu-core';

/** A Takuzu with these rows, parted by spaces. */
export const takuzuOf = (rows: string, distinctLines = true) =>
  parse(rows.replaceAll(' ', '\n'), { distinctLines });

/** A Suguru with these rows of givens and of region labels, parted by spaces. */
export const suguruOf = (givens: string, regions: string) =>
  parseSuguru(`${givens}\n\n${regions}`.replaceAll(' ', '\n'));

/** One solution, which the techniques do not reach. */
export const BEYOND = decode('S1e7qILbPGtbNzlrd1z1E20gdQZ');

/** One solution if lines may repeat, and otherwise none. */
export const NEEDS_EQUAL_LINES = '....1. ..00.0 .1.... ..0... ...... ...0..';

/** One solution if lines must differ, and otherwise two. */
export const NEEDS_DISTINCT_LINES = '.....1 ...1.. ..11.1 .0...1 ...... ......';

/** No solution, and several once one of the first three givens is taken away. */
export const TWO_MISTAKES = takuzuOf('111... ...... ...... ...... ...... .....0');
