import { LEVELS } from '@puzzles/grid';
import { cellsByRegion, connectRegions, Random } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { remembered } from '../../../grid/src/testing/remembered';
import { Bitboard, digitsOf } from '../bitboard';
import { Deducer } from '../deduce';
import { generate } from '../generate';
import { LayoutGrower } from '../generate/fill';
import type { Puzzle } from '../puzzle';
import { SINGLES_ONLY } from '../techniques';

/** `generate` for options with a seed, which makes each puzzle once for all tests. */
export const generateOnce = remembered(generate);

/** Generated puzzles of every level, square or not, with either kind of regions. */
export const generated = fc
  .record({
    width: fc.integer({ min: 5, max: 8 }),
    height: fc.integer({ min: 5, max: 7 }),
    level: fc.constantFrom(...LEVELS),
    largerRegions: fc.boolean(),
    seed: fc.nat(),
  })
  .map(generateOnce);

/** Boards with random regions of up to 9 cells and random givens, which may have no solution, one or many. */
export function scattered(shortest: number, longest: number): fc.Arbitrary<Puzzle> {
  const side = fc.integer({ min: shortest, max: longest });
  return fc.tuple(side, side, fc.nat(), fc.nat(30)).map(([width, height, seed, percent]) => {
    const random = new Random(seed);
    const labels: number[] = [];
    const sizes = new Array<number>(width * height).fill(0);
    for (let cell = 0; cell < width * height; cell++) {
      const earlier = [cell % width > 0 ? labels[cell - 1] : undefined, labels[cell - width]];
      const open = earlier.filter((label) => label !== undefined && sizes[label] < 4 + random.below(6));
      labels.push(open.length > 0 && random.below(8) > 0 ? open[random.below(open.length)] : cell);
      sizes[labels[cell]]++;
    }
    const regions = connectRegions(width, height, (a, b) => labels[a] === labels[b]);
    const givens = labels.map((label) =>
      random.below(100) < percent ? 1 + random.below(sizes[label]) : null,
    );
    return { game: 'suguru', width, height, regions, givens };
  });
}

/** About `percent` of the digits of a random layout, on a board of any size. */
export function partOfGrid(width: number, height: number, percent: number, seed: number, larger = false) {
  const random = new Random(seed);
  const grower = new LayoutGrower(width, height, larger, random);
  let layout;
  while (!(layout = grower.grow())) grower.removeSomeRegions();
  const { regions, solution } = layout;
  const givens = solution.map((digit) => (random.below(100) < percent ? digit : null));
  return { puzzle: { game: 'suguru', width, height, regions, givens } satisfies Puzzle, solution };
}

/** Positions with no single left, and with random wrong candidates struck, so that rare patterns turn up. */
export const withoutSingles = fc
  .tuple(fc.nat(), fc.integer({ min: 10, max: 45 }), fc.boolean())
  .map(([seed, percent, larger]) => {
    const { puzzle, solution } = partOfGrid(6, 5, 0, seed, larger);
    const random = new Random(`notes ${seed}`);
    const board = new Bitboard(puzzle);
    for (const region of cellsByRegion(puzzle.regions)) {
      for (const cell of region) {
        for (const mate of region) {
          const spare = board.candidates[cell] & ~(1 << solution[cell]) & ~(1 << solution[mate]);
          if (mate !== cell && spare && random.below(100) < percent) board.strike(cell, 1 << solution[mate]);
        }
      }
    }
    new Deducer(board).deduce(SINGLES_ONLY);
    const notes = solution.map((_, cell) => digitsOf(board.candidates[cell]));
    return { puzzle, solution, position: { grid: board.toGrid(), notes } };
  });
