/** How many puzzles are on a page. */
export type PerPage = 1 | 2 | 4 | 6;

/** Every such number, from the fewest. */
export const PER_PAGE: readonly PerPage[] = [1, 2, 4, 6];

/** Columns and rows of puzzles or solutions on a page. */
export interface Arrangement {
  columns: number;
  rows: number;
}

/** The most puzzles to a page that are fewer than `asked` and that `fit`, or `null` if no number does. */
export function fewerThatFit(asked: PerPage, fit: (perPage: PerPage) => boolean): PerPage | null {
  return [...PER_PAGE].reverse().find((perPage) => perPage < asked && fit(perPage)) ?? null;
}
