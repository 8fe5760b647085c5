import { LEVELS } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bitboard } from './bitboard';
import { Deducer } from './deduce';
import { solve } from './solve';
import { TECHNIQUES, techniquesUpTo } from './techniques';
import { partOfGrid, withSomeSigns } from './testing/arbitraries';
import { withPieces } from './testing/drawn';

test('the table lists its techniques in order of level', () => {
  const ranks = Object.values(TECHNIQUES).map((level) => LEVELS.indexOf(level));
  expect(ranks).toEqual(ranks.toSorted());
});

test.each(LEVELS)('at %s, the Deducer ends where the steps do', (level) => {
  fc.assert(
    fc.property(
      fc.integer({ min: 6, max: 10 }),
      fc.integer({ min: 20, max: 45 }),
      fc.nat(),
      fc.constantFrom(0, 10, 25),
      (size, percent, seed, signs) => {
        const part = partOfGrid(size, size, percent - signs / 2, seed);
        const puzzle = withSomeSigns(part.puzzle, signs, seed, part.solution);
        const board = new Bitboard(puzzle);
        board.load(puzzle.givens);
        new Deducer(board).run(techniquesUpTo(level));
        let reached = puzzle.givens;
        for (const { technique, place } of solve(puzzle).steps) {
          if (LEVELS.indexOf(TECHNIQUES[technique]) > LEVELS.indexOf(level)) break;
          reached = withPieces(reached, place);
        }
        expect(board.toGrid()).toEqual(reached);
      },
    ),
  );
});
