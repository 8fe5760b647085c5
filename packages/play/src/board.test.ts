import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { applyMoves, boardOf, moveBetween } from './board';

const start = boardOf({ grid: [1, null, null] });

test('a board keeps the notes of empty cells, as bits', () => {
  expect(boardOf({ grid: [1, null, null], notes: [[2], [1, 3], []] }).notes).toEqual([0, 0b1010, 0]);
});

test('the move between two boards turns a copy of the first into the second', () => {
  const end = { grid: [1, 2, null], notes: [0, 0, 0b1000] };
  const move = moveBetween(start, end);
  expect(move).toEqual([
    [1, 2, 0],
    [2, null, 0b1000],
  ]);
  expect(applyMoves(start, [move])).toEqual(end);
  expect(start.grid).toEqual([1, null, null]);
});

test.each([
  ['no position', () => boardOf(null), 'A position'],
  ['notes that are bits already', () => boardOf(start), 'A position'],
  ['a position for a board', () => applyMoves({ grid: [1] }, []), 'A board'],
  ['no moves', () => applyMoves(start), 'Each move'],
  ['one move for a list', () => applyMoves(start, [[1, 2, 0]]), 'Each move'],
  ['a cell off the board', () => applyMoves(start, [[[3, 2, 0]]]), 'Each move'],
  ['boards of two sizes', () => moveBetween(start, boardOf({ grid: [1] })), 'A board'],
])('%s is refused', (_, call, cause) => {
  expect(call).toThrow(refusedAs('BAD_PUZZLE', cause));
});
