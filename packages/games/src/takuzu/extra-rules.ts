// Changes to a Takuzu's signs and extra disc. They check nothing.
import type { Puzzle, Sign } from '@puzzles/takuzu-core';
import { extraRules } from '@puzzles/takuzu-core/internal';

/** The puzzle with these signs, in any order, and this rule instead of its own. */
export function withExtraRules(
  puzzle: Puzzle,
  signs: readonly Sign[] | undefined,
  extraDisc: boolean | undefined,
): Puzzle {
  const plain = { ...puzzle };
  delete plain.signs;
  delete plain.extraDisc;
  return { ...plain, ...extraRules(signs, extraDisc) };
}

/** The puzzle with the sign between two cells set, or taken away by `null`. */
export function replaceSign(puzzle: Puzzle, cells: Sign['cells'], same: boolean | null): Puzzle {
  const others = (puzzle.signs ?? []).filter((sign) => !sign.cells.every((cell) => cells.includes(cell)));
  return withExtraRules(puzzle, same === null ? others : [...others, { cells, same }], puzzle.extraDisc);
}

/** The puzzle's signs with their cells moved. A sign is left out if one of its cells goes to -1. */
export function movedSigns({ signs = [] }: Puzzle, move: (cell: number) => number): Sign[] {
  return signs
    .map(({ cells, same }): Sign => ({ cells: [move(cells[0]), move(cells[1])], same }))
    .filter(({ cells }) => !cells.includes(-1));
}
