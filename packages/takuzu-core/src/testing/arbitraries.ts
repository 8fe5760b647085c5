import { LEVELS } from '@puzzles/grid';
import { Random } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import { generate } from '../generate';
import { fillGrid } from '../generate/fill';
import type { Piece, Puzzle } from '../puzzle';

/** Generated puzzles of every level, square or not, with odd sides too. */
export const generated = fc
  .record({
    width: fc.constantFrom(8, 10, 11),
    height: fc.integer({ min: 6, max: 9 }),
    level: fc.constantFrom(...LEVELS),
    distinctLines: fc.boolean(),
    seed: fc.nat(),
  })
  .map(generate);

/** Boards with random givens, which may have no solution, one or many. */
export function scattered(shortest: number, longest: number): fc.Arbitrary<Puzzle> {
  const side = fc.integer({ min: shortest, max: longest });
  return fc
    .tuple(side, side, fc.boolean(), fc.nat(), fc.nat(40))
    .map(([width, height, distinctLines, seed, percent]) => {
      const random = new Random(seed);
      const givens = Array.from({ length: width * height }, () =>
        random.below(100) < percent ? (random.below(2) as Piece) : null,
      );
      return { game: 'takuzu', width, height, givens, distinctLines };
    });
}

/** About `percent` of the cells of a random full grid, on a board of any size that has one. */
export function partOfGrid(width: number, height: number, percent: number, seed: number) {
  const shape = { width, height, distinctLines: true };
  const deducer = new Deducer(new Bitboard(shape));
  const random = new Random(seed);
  let full;
  while (!full) full = fillGrid(deducer, random);
  const solution = [...full] as Piece[];
  const givens = solution.map((value) => (random.below(100) < percent ? value : null));
  return { puzzle: { game: 'takuzu', ...shape, givens } satisfies Puzzle, solution };
}
