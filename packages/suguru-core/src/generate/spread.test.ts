import { expect, test } from 'vitest';
import { Bitboard } from '../bitboard';
import { generate } from '../generate';

test.each(['easy', 'medium'] as const)(
  'on a large %s board, every cell has a given within two steps',
  (level) => {
    for (let seed = 0; seed < 10; seed++) {
      const { puzzle } = generate({ size: 12, level, seed });
      const board = new Bitboard(puzzle);
      const cells = [...puzzle.givens.keys()];
      const givens = cells.filter((cell) => puzzle.givens[cell] !== null);
      const bare = cells.filter((cell) => givens.every((given) => board.distance(cell, given) > 2));
      expect(bare.filter((cell) => board.regionSize(cell) > 1)).toEqual([]);
    }
  },
);
