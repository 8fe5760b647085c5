import { expect, test } from 'vitest';
import { Board } from '../board';
import { Deducer } from '../deduce';
import { generate } from '../generate';
import { findHurdles } from './hurdles';

test.each([
  ['medium', 10, 4, 9],
  ['hard', 10, 2, 4],
  ['hard', 14, 3, 7],
  ['expert', 10, 1, 3],
] as const)('at %s, a puzzle of side %i needs its level from %i to %i times', (level, size, fewest, most) => {
  const counts = Array.from({ length: 60 }, (_, seed) => {
    const { puzzle, solution } = generate({ size, level, seed });
    const board = new Board(puzzle);
    board.load(puzzle.givens);
    return findHurdles(new Deducer(board), Uint8Array.from(solution), level).length;
  });
  expect(Math.max(...counts)).toBe(most);
  // After a run of bad luck the generator settles for fewer.
  expect(counts.filter((count) => count < fewest).length).toBeLessThanOrEqual(3);
});
