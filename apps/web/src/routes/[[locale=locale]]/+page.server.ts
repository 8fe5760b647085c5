import { generate, type GenerateOptions, type Grid, type Puzzle } from '@puzzles/games';
import { loadHomeMessages, type HomeMessages } from '$lib/home/messages';
import type { PageServerLoad } from './$types';

const SAMPLES: GenerateOptions[] = [
  { game: 'takuzu', size: 6, level: 'easy', seed: 'front page' },
  { game: 'suguru', size: 5, level: 'easy', seed: 'front page' },
];
const SOLVED_ROWS = 2.5;

/** The page's words, and a picture of each game: a real puzzle with its first rows solved. */
export const load: PageServerLoad = async ({
  params,
}): Promise<{ home: HomeMessages; samples: { puzzle: Puzzle; grid: Grid }[] }> => ({
  home: await loadHomeMessages(params.locale),
  samples: SAMPLES.map((options) => generate(options)).map(({ puzzle, solution }) => ({
    puzzle,
    grid: puzzle.givens.map((given, cell) => (cell < SOLVED_ROWS * puzzle.width ? solution[cell] : given)),
  })),
});
