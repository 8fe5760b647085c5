import { applyMoves, boardOf } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { expect, test } from 'vitest';
import { BEYOND } from './testing/samples';
import { walk } from './walk';

test.each([takuzu, suguru])('the moves lead from the givens to the solution, case %#', (core) => {
  const { puzzle, solution } = core.generate({ size: 6, level: 'expert', seed: 1 });
  const moves = walk(puzzle).map(({ move }) => move);
  expect(moves.filter((move) => move.length === 0)).toEqual([]);
  expect(applyMoves(boardOf({ grid: puzzle.givens }), moves)).toEqual(boardOf({ grid: solution }));
});

test('where the techniques run out, the walk ends there', () => {
  expect(walk(BEYOND).at(-1)).toMatchObject({ clue: { kind: 'stuck' }, move: [] });
});
