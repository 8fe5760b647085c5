import type { AnyPuzzle, Grid } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { PageServerLoad } from './$types';

/** A picture of each game: a real puzzle with its first rows solved. */
export const load: PageServerLoad = (): { samples: { puzzle: AnyPuzzle; grid: Grid }[] } => ({
  samples: [
    takuzu.generate({ size: 6, level: 'easy', seed: 'front page' }),
    suguru.generate({ size: 5, level: 'easy', seed: 'front page' }),
  ].map(({ puzzle, solution }) => ({
    puzzle,
    grid: puzzle.givens.map((given, cell) => (cell < 2.5 * puzzle.width ? solution[cell] : given)),
  })),
});
