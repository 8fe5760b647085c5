import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { encode, puzzleNumber } from './code';
import { countSolutions } from './count';
import { checkPuzzle } from './puzzle';
import { candidates, cellsSeenBy, conflicts, isSolved } from './rules';
import { findSteps, grade, nextStep, nextUsefulStep, solve } from './solve';
import { drawn, emptyPuzzle } from './testing/drawn';

const { puzzle } = drawn('a=1 b / b b');
const grid = puzzle.givens;
const ON_POSITIONS = [nextStep, nextUsefulStep, (any, position) => findSteps(any, position, 'pointing')];
const ON_GRIDS = [conflicts, isSolved, candidates];
const FUNCTIONS = [
  ...[checkPuzzle, grade, solve, countSolutions, encode, puzzleNumber],
  ...ON_POSITIONS.map((call) => (any) => call(any, { grid })),
  ...ON_GRIDS.map((call) => (any) => call(any, grid)),
  (any) => cellsSeenBy(any, 0),
];

test.each([
  ['nothing', undefined, /^BAD_PUZZLE.*undefined/],
  ['the other game', { ...puzzle, game: 'takuzu' }, /^BAD_PUZZLE.*game/],
  ['too wide', { ...puzzle, width: 51 }, /^TOO_LARGE.*width/],
  ['too few regions', { ...puzzle, regions: [0] }, /^BAD_PUZZLE: regions.*4 cells/],
  ['a region in pieces', { ...puzzle, regions: [0, 1, 1, 2] }, /^BAD_PUZZLE: Region 1 is in pieces: A2/],
  ['regions out of order', { ...puzzle, regions: [1, 0, 0, 0] }, /^BAD_PUZZLE.*A1 must be in 0, not 1/],
  ['regions as letters', { ...puzzle, regions: [...'abbb'] }, /^BAD_PUZZLE.*not "a"/],
  ['regions with holes', { ...puzzle, regions: new Array(4) }, /^BAD_PUZZLE.*not undefined/],
  ['a region of ten', emptyPuzzle(5, 5, 2), /^TOO_LARGE.*more than 9/],
  ['too high a digit', { ...puzzle, givens: [1, 4, null, null] }, /^BAD_PUZZLE: B1.*3, not 4/],
  ['a zero', { ...puzzle, givens: [1, null, 0, null] }, /^BAD_PUZZLE: A2/],
  ['a fraction', { ...puzzle, givens: [1, null, null, 1.5] }, /^BAD_PUZZLE: B2/],
])('every function refuses %s', (_, bad, message) => {
  for (const call of FUNCTIONS) expect(outcome(() => call(bad))).toMatch(message);
});

test.each([
  [null, /^BAD_PUZZLE: A position/],
  [grid, /^BAD_PUZZLE: A position/],
  [{ grid: [1, '2', null, null] }, /^BAD_PUZZLE: B1/],
  [{ grid: [null, null, null, null] }, /^BAD_PUZZLE: A1.*given/],
  [{ grid, notes: [] }, /^BAD_PUZZLE: notes.*4 cells/],
  [{ grid, notes: [[], [4], [], []] }, /^BAD_PUZZLE: The notes of B1/],
  [{ grid, notes: [[], [], 2, []] }, /^BAD_PUZZLE: The notes of A2/],
])('the malformed position %j is refused', (position, message) => {
  for (const call of ON_POSITIONS) expect(outcome(() => call(puzzle, position))).toMatch(message);
});

test('a grid of the wrong length is refused', () => {
  for (const call of ON_GRIDS) expect(outcome(() => call(puzzle, [1]))).toMatch(/^BAD_PUZZLE/);
});

test('no function changes its arguments', () => {
  const { freeze } = Object;
  const frozen = freeze({ ...puzzle, regions: freeze([...puzzle.regions]), givens: freeze([...grid]) });
  for (const call of FUNCTIONS) expect(outcome(() => call(frozen))).toBe('accepted');
});
