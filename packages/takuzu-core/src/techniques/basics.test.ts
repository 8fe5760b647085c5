import { expect, test } from 'vitest';
import { Bitboard } from '../bitboard';
import { drawGrid } from '../testing/brute-force';
import { drawn } from '../testing/drawn';
import { followBasics } from './basics';

function boardOf(drawing: string) {
  const puzzle = drawn(drawing);
  const board = new Bitboard(puzzle);
  board.load(puzzle.givens);
  return board;
}

test.each([
  [0, '..0.11..'],
  [1, '..00110.'],
  [2, '.100110.'],
])('%i rounds get as far as %s', (rounds, reached) => {
  const board = boardOf('..0.11.. ........ ........');
  expect(followBasics(board, 0, rounds)).toBe(true);
  expect(drawGrid(board.toGrid().slice(0, 8))).toBe(reached);
});

test.each(['11.00... ........ ........', '1.. 1.. ... 0.. 0.. ... ... ...'])(
  '%s breaks a rule',
  (drawing) => {
    expect(followBasics(boardOf(drawing), 0)).toBe(false);
  },
);
