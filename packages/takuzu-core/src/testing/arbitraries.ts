import { LEVELS } from '@puzzles/grid';
import { Random, signPlaces } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { remembered } from '../../../grid/src/testing/remembered';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import { generate } from '../generate';
import { fillGrid } from '../generate/fill';
import type { Piece, Puzzle } from '../puzzle';
import { extraRules } from '../signs';

/** `generate` for options with a seed, which makes each puzzle once for all tests. */
export const generateOnce = remembered(generate);

/** Generated puzzles of every level, square or not, with odd sides too. */
export const generated = fc
  .record({
    width: fc.constantFrom(8, 10, 11),
    height: fc.integer({ min: 6, max: 9 }),
    level: fc.constantFrom(...LEVELS),
    distinctLines: fc.boolean(),
    seed: fc.nat(),
  })
  .map(generateOnce);

/** Generated puzzles of every level with signs, the extra disc or both. */
export const generatedVariants = fc
  .tuple(
    fc.oneof(
      fc.record({
        width: fc.constantFrom(6, 8, 11),
        height: fc.constantFrom(6, 9, 10),
        signs: fc.constant(true),
      }),
      fc.record({ size: fc.constantFrom(7, 9), signs: fc.boolean(), extraDisc: fc.constant(true) }),
    ),
    fc.record({ level: fc.constantFrom(...LEVELS), distinctLines: fc.boolean(), seed: fc.nat() }),
  )
  .map(([board, others]) => generate({ ...board, ...others }));

/** Generated puzzles with any rules. */
export const generatedOfAnyKind = fc.oneof(generated, generatedVariants);

/** The puzzle with signs in about `percent` of the places: those of `solution`, or else random ones. */
export function withSomeSigns(
  puzzle: Puzzle,
  percent: number,
  seed: number,
  solution?: readonly Piece[],
): Puzzle {
  const random = new Random(seed);
  const signs = signPlaces(puzzle)
    .filter(() => random.below(100) < percent)
    .map((cells) => ({
      cells,
      same: solution ? solution[cells[0]] === solution[cells[1]] : random.below(3) === 0,
    }));
  return { ...puzzle, ...extraRules(signs) };
}

/** As `scattered`, with random signs, and sometimes the extra disc. */
export function scatteredVariants(shortest: number, longest: number): fc.Arbitrary<Puzzle> {
  return fc
    .tuple(scattered(shortest, longest), fc.nat(25), fc.nat(), fc.boolean())
    .map(([puzzle, percent, seed, extraDisc]) => ({
      ...withSomeSigns(puzzle, percent, seed),
      ...extraRules([], extraDisc),
    }));
}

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
