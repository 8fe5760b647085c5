import type { AnyPuzzle } from '@puzzles/play';
import type { Diagram } from './diagram';

/** A square can lie in eight ways, and Takuzu's two kinds can change places in each. */
export const SYMMETRIES = 16;

/** The same reasoning in another shape. Each bit of `symmetry` is one flip of a square diagram. */
export function transform({ puzzle, struck }: Diagram, symmetry: number): Diagram {
  const side = puzzle.width;
  const sources = puzzle.givens.map((_, cell) => {
    let [column, row] = [cell % side, Math.floor(cell / side)];
    if (symmetry & 1) column = side - 1 - column;
    if (symmetry & 2) row = side - 1 - row;
    return symmetry & 4 ? column * side + row : row * side + column;
  });
  const givens = sources.map((source) => puzzle.givens[source]);
  if (puzzle.game === 'takuzu') {
    const swapped = givens.map((given) => (given !== null && symmetry & 8 ? 1 - given : given));
    return { puzzle: { ...puzzle, givens: swapped } as AnyPuzzle, struck };
  }
  const moved = sources.map((source) => puzzle.regions[source]);
  const inOrder = [...new Set(moved)];
  return {
    puzzle: { ...puzzle, givens, regions: moved.map((region) => inOrder.indexOf(region)) },
    struck: struck.map(({ cell, value }) => ({ cell: sources.indexOf(cell), value })),
  };
}
