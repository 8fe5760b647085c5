import { PuzzleError, type GameName } from '@puzzles/grid';
import { cellAfter, choiceOption, gameOf, regionsOfLabels } from '@puzzles/grid/internal';
import { checkPuzzle } from './rules';
import { movedSigns, withExtraRules } from './takuzu/extra-rules';
import type { Puzzle, Transform } from './types';

/** A list with an item for each cell, with every item where its cell ends up. */
function moved<Item>(puzzle: Puzzle, how: 'rotate' | 'mirror', items: readonly Item[]): Item[] {
  const result = [...items];
  items.forEach((item, cell) => (result[cellAfter(puzzle, how, cell)] = item));
  return result;
}

function sidesAfter({ width, height }: Puzzle, how: Transform): { width: number; height: number } {
  return how === 'rotate' ? { width: height, height: width } : { width, height };
}

const TRANSFORMS: { [Game in GameName]: (puzzle: Puzzle<Game>, how: Transform<Game>) => Puzzle<Game> } = {
  takuzu(puzzle, how) {
    choiceOption('The transform of a Takuzu', how, ['rotate', 'mirror', 'swap']);
    if (how !== 'swap') {
      const signs = movedSigns(puzzle, (cell) => cellAfter(puzzle, how, cell));
      const givens = moved(puzzle, how, puzzle.givens);
      return withExtraRules({ ...puzzle, ...sidesAfter(puzzle, how), givens }, signs, puzzle.extraDisc);
    }
    if (puzzle.extraDisc) {
      throw new PuzzleError(
        'BAD_OPTION',
        'A Takuzu with the extra disc cannot be swapped: its lines would need an extra ring.',
      );
    }
    return { ...puzzle, givens: puzzle.givens.map((piece) => (piece === null ? null : piece === 0 ? 1 : 0)) };
  },
  suguru(puzzle, how) {
    choiceOption('The transform of a Suguru', how, ['rotate', 'mirror']);
    const sides = sidesAfter(puzzle, how);
    const regions = regionsOfLabels(sides.width, moved(puzzle, how, puzzle.regions));
    return { ...puzzle, ...sides, regions, givens: moved(puzzle, how, puzzle.givens) };
  },
};

/** The same puzzle in another shape. It keeps its level and its number of solutions. */
export function transform<Game extends GameName>(puzzle: Puzzle<Game>, how: Transform<Game>): Puzzle<Game> {
  checkPuzzle(puzzle);
  return TRANSFORMS[gameOf<Game>(puzzle)](puzzle, how);
}
