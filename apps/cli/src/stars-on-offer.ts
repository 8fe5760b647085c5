// What to ask for instead, when a small board lacks some stars.
import { generate, PuzzleError, type GenerateOptions, type Stars } from '@puzzles/games';

const ALL_STARS: readonly Stars[] = [1, 2, 3, 4, 5, 6, 7];
/** A board of this many cells has all stars, and is slow to try. */
const AMPLE_CELLS = 64;
const SEEDS = [1, 2];

function turnsUp(options: GenerateOptions, stars: Stars): boolean {
  return SEEDS.some((seed) => {
    try {
      generate({ ...options, level: undefined, stars, seed });
      return true;
    } catch (error) {
      if (error instanceof PuzzleError) return false;
      throw error;
    }
  });
}

/** Sentences on the stars that turn up with these options. There are none if the `wanted` ones are not at fault. */
export function starsOnOffer(options: GenerateOptions, wanted: readonly Stars[]): string[] {
  const { size = Infinity, width = size, height = size } = options;
  if (wanted.length === 0 || width * height >= AMPLE_CELLS) return [];
  const found = ALL_STARS.filter((stars) => turnsUp(options, stars));
  const lacking = [...new Set(wanted)].filter((stars) => !found.includes(stars));
  if (found.length === 0 || lacking.length === 0) return [];
  // A game without signs refuses the option, so nothing turns up.
  const withSigns = { ...options, signs: true };
  const signsHelp = lacking.every((stars) => turnsUp(withSigns, stars));
  return [
    `Stars that turn up on this board: ${found.join(', ')}.`,
    ...(signsHelp ? ['With --signs it has all that you asked for.'] : []),
  ];
}
