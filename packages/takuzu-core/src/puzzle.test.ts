import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { encode, puzzleNumber } from './code';
import { countSolutions } from './count';
import { checkPuzzle } from './puzzle';
import { conflicts, isSolved } from './rules';
import { findSteps, grade, nextStep, solve } from './solve';
import { drawn } from './testing/drawn';

const puzzle = drawn('1. ..');
const grid = puzzle.givens;
const FUNCTIONS = [
  checkPuzzle,
  grade,
  solve,
  countSolutions,
  encode,
  puzzleNumber,
  (bad) => conflicts(bad, grid),
  (bad) => isSolved(bad, grid),
  (bad) => nextStep(bad, { grid }),
  (bad) => findSteps(bad, { grid }, 'pair'),
];

test.each([
  [null, /^BAD_PUZZLE.*null/],
  [{ ...puzzle, game: 'suguru' }, /^BAD_PUZZLE.*game/],
  [{ ...puzzle, width: 1 }, /^BAD_PUZZLE.*width/],
  [{ ...puzzle, height: 51 }, /^TOO_LARGE.*height/],
  [{ ...puzzle, givens: [1] }, /^BAD_PUZZLE.*4 cells/],
  [{ ...puzzle, givens: [1, null, 2, null] }, /^BAD_PUZZLE: A2/],
  [{ ...puzzle, givens: new Array(4) }, /^BAD_PUZZLE: A1/],
  [{ ...puzzle, distinctLines: undefined }, /^BAD_PUZZLE.*distinctLines/],
])('every function refuses the malformed puzzle %j', (bad, message) => {
  for (const call of FUNCTIONS) expect(outcome(() => call(bad))).toMatch(message);
});

test.each([
  [undefined, /position/],
  [grid, /position/],
  [{}, /4 cells/],
  [{ grid: [1, '0', null, null] }, /B1/],
  [{ grid: [null, null, null, null] }, /A1.*keep its given/],
  [{ grid: [0, null, null, null] }, /A1.*keep its given/],
])('the malformed position %j is refused', (position, message) => {
  for (const call of [nextStep, findSteps]) {
    expect(outcome(() => call(puzzle, position, 'pair'))).toMatch(
      new RegExp(`^BAD_PUZZLE.*${message.source}`),
    );
  }
});

test('a grid of the wrong length is refused', () => {
  for (const call of [conflicts, isSolved]) expect(outcome(() => call(puzzle, [1]))).toMatch(/^BAD_PUZZLE/);
});

test('no function changes its arguments', () => {
  const frozen = Object.freeze({ ...puzzle, givens: Object.freeze([...grid]) });
  for (const call of FUNCTIONS) expect(outcome(() => call(frozen))).toBe('accepted');
});
