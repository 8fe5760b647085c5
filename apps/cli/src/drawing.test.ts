import { generate, parse } from '@puzzles/games';
import { expect, test } from 'vitest';
import { drawBoard } from './drawing';

test('a Suguru is drawn with its borders, column letters and row numbers', () => {
  const puzzle = parse('1..\n..2\n\nAAB\nACB');
  expect(drawBoard(puzzle, puzzle.givens).split('\n')).toEqual([
    '     A   B   C',
    '   ┌───────┬───┐',
    ' 1 │ 1   · │ · │',
    '   │   ┌───┤   │',
    ' 2 │ · │ · │ 2 │',
    '   └───┴───┴───┘',
  ]);
});

test('a board copied from the screen reads back as its puzzle', () => {
  const sizes = [4, 6, 12, 28].flatMap((size) => [1, 2, 3].map((seed) => ({ size, seed, level: 'easy' })));
  for (const { puzzle } of sizes.flatMap((options) =>
    ['takuzu', 'suguru'].map((game) => generate({ game, ...options })),
  )) {
    for (const symbols of ['shapes', 'digits', 'letters']) {
      expect(parse(drawBoard(puzzle, puzzle.givens, { symbols }))).toEqual(puzzle);
    }
  }
});
