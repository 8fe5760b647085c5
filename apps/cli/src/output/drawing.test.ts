import { generate, parse, parseAll } from '@puzzles/games';
import { expect, test } from 'vitest';
import { drawBoard, writePuzzle } from './drawing';
import { WITH_SIGNS } from '../testing/samples';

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

test('signs are drawn between their cells', () => {
  expect(drawBoard(WITH_SIGNS, WITH_SIGNS.givens).split('\n')).toEqual([
    '    A   B   C   D',
    ' 1  ● = ·   ·   ·',
    '',
    ' 2  ·   ·   ·   ·',
    '            ×',
    ' 3  ● = ·   ·   ·',
    '',
    ' 4  ·   ·   ·   ·',
  ]);
});

test.each([{ size: 6 }, { size: 7, extraDisc: true, distinctLines: true }, { width: 28, height: 4 }])(
  'a board with signs copied from the screen reads back with its rules: %j',
  (options) => {
    const { puzzle } = generate({ game: 'takuzu', signs: true, level: 'easy', seed: 1, ...options });
    const written = writePuzzle(puzzle, { format: 'text', terminal: true });
    expect(parseAll(`${written}\n\n${written}`).map((entry) => entry.puzzle)).toEqual([puzzle, puzzle]);
    for (const symbols of ['digits', 'letters'])
      expect(parse(drawBoard(puzzle, puzzle.givens, { symbols }))).toMatchObject({
        givens: puzzle.givens,
        signs: puzzle.signs,
      });
  },
);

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
