import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { expect, test } from 'vitest';
import { readPuzzle } from './reading';
import { takuzuOf } from './testing/samples';

test.each([
  [takuzu, ['text', 'json', 'code', 'unruly']],
  [suguru, ['text', 'json', 'code', 'seismic', 'puzzlink']],
])('every form is read without naming the game, case %#', (core, forms) => {
  const { puzzle } = core.generate({ size: 6, seed: 1 });
  for (const form of forms) expect(readPuzzle(core.format(puzzle, form))).toEqual({ puzzles: [puzzle] });
});

test('a grid of 0, 1 and 2 offers both readings', () => {
  expect(readPuzzle('1201\n0120\n2012\n1120')).toEqual({
    puzzles: [takuzuOf('1.01 01.0 .01. 11.0'), takuzuOf('10.1 .10. 0.10 110.')],
  });
});

test('a refusal keeps its line', () => {
  expect(readPuzzle('1..0\n.1..\n0..\n....')).toMatchObject({ refusal: { code: 'BAD_TEXT', line: 3 } });
});
