import { applyMoves, boardOf } from '@puzzles/play';
import { GAME_NAMES, generate } from '@puzzles/games';
import { expect, test } from 'vitest';
import { BEYOND } from '../../../../../packages/games/src/testing/samples';
import { work } from './work';

test.each(GAME_NAMES)('the moves lead from the givens to the solution in %s', (game) => {
  const { puzzle, solution } = generate({ game, size: 6, level: 'expert', seed: 1 });
  const moves = work.walkthrough(puzzle).steps.map(({ move }) => move);
  expect(moves.filter((move) => move.length === 0)).toEqual([]);
  expect(applyMoves(boardOf({ grid: puzzle.givens }), moves)).toEqual(boardOf({ grid: solution }));
});

test('where the techniques run out, the walkthrough ends there', () => {
  expect(work.walkthrough(BEYOND).steps.at(-1)).toMatchObject({ clue: { kind: 'stuck' }, move: [] });
});
