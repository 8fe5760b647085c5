// What to ask for instead, when a small board lacks some stars.
import { generate, PuzzleError, STARS, type GenerateOptions, type Stars } from '@puzzles/games';
import { LARGE_BOARD_CELLS, resultOrRefusal } from '@puzzles/grid/internal';

const SEEDS = [1, 2];

function canGenerate(options: GenerateOptions, stars: Stars): boolean {
  return SEEDS.some((seed) => {
    const result = resultOrRefusal(() => generate({ ...options, level: undefined, stars, seed }));
    return !(result instanceof PuzzleError);
  });
}

/** Sentences on the stars that turn up with these options. There are none if the `wanted` ones are not at fault. */
export function adviceOnStars(options: GenerateOptions, wanted: readonly Stars[]): string[] {
  const { size = Infinity, width = size, height = size } = options;
  // A large board has all stars, and is slow to try.
  if (wanted.length === 0 || width * height >= LARGE_BOARD_CELLS) return [];
  const found = STARS.filter((stars) => canGenerate(options, stars));
  const lacking = [...new Set(wanted)].filter((stars) => !found.includes(stars));
  if (found.length === 0 || lacking.length === 0) return [];
  // A game without signs refuses the option, so this is false for it.
  const withSigns = { ...options, signs: true };
  const signsHelp = lacking.every((stars) => canGenerate(withSigns, stars));
  return [
    `Stars that turn up on this board: ${found.join(', ')}.`,
    ...(signsHelp ? ['With --signs it has all that you asked for.'] : []),
  ];
}
