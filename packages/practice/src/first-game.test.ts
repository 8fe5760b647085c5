import { grade, isSolved } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { firstGame } from './index';

test.each([
  ['takuzu', ['D4=1', 'C4=0', 'C6=0 F6=0', 'B4=1 B5=0'], [0, 1, 2]],
  ['suguru', ['E3=1', 'D5=4', 'B2=5', 'E2=3'], [0, 1]],
])(
  'the first %s has the moves that the site describes, teaches every rule and ends easily',
  (game, expected, rules) => {
    const { puzzle, solution, moves, movesMade } = firstGame(game);
    const written = ({ clue }) =>
      clue.place.map(({ cell, value }) => `${cellName(cell, puzzle.width)}=${value}`).join(' ');
    expect(moves.map(written)).toEqual(expected);
    expect([...new Set(moves.map(({ rule }) => rule))]).toEqual(rules);
    expect(isSolved(puzzle, solution)).toBe(true);

    const grid = [...puzzle.givens];
    for (const [made, { clue }] of moves.entries()) {
      expect(movesMade(grid)).toBe(made);
      for (const { cell, value } of clue.place) grid[cell] = value;
    }
    expect(movesMade(grid)).toBe(moves.length);
    expect(grade({ ...puzzle, givens: grid })).toBe('easy');

    grid[moves[1].clue.place[0].cell] = null;
    expect(movesMade(grid)).toBe(1);
  },
);

test('an unknown game and a malformed grid are refused', () => {
  expect(() => firstGame('sudoku')).toThrow(refusedAs('BAD_OPTION', 'game must be'));
  expect(() => firstGame('takuzu').movesMade([])).toThrow(refusedAs('BAD_PUZZLE', '36 cells'));
});
