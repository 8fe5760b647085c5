import * as takuzu from '@puzzles/takuzu-core';
import { expect, test, vi } from 'vitest';
import { refusal } from '../../grid/src/testing/refusal';
import { analyse, prove } from './index';
import { BEYOND, takuzuOf } from './testing/samples';

// A real search takes seconds to give up, so Takuzu's counter can be told to do so at once.
vi.mock('@puzzles/takuzu-core', { spy: true });
const giveUp = () =>
  vi.mocked(takuzu.countSolutions).mockReturnValueOnce({ count: 1, gaveUp: true, solutions: [[]] });

const { puzzle, solution } = takuzu.generate({ size: 6, level: 'hard', seed: 1 });
const NO_SOLUTION = takuzuOf('11.00. ...... ...... ......');
const SEVERAL = takuzuOf('1... .... .... ....');

test('prove gives the solution and the level, which is null beyond the techniques', () => {
  expect(prove(puzzle)).toEqual({ puzzle, solution, level: 'hard' });
  expect(prove(BEYOND).level).toBeNull();
});

test.each([
  [NO_SOLUTION, 'This puzzle has no solution.'],
  [SEVERAL, 'This puzzle has more than one solution.'],
])('prove refuses an improper puzzle, case %#', (improper, message) => {
  expect(refusal(() => prove(improper))).toMatchObject({ code: 'NOT_UNIQUE', message });
});

test('where the counter gives up, deduction decides if it can', () => {
  giveUp();
  expect(prove(puzzle).solution).toEqual(solution);
  giveUp();
  expect(refusal(() => prove(NO_SOLUTION)).code).toBe('NOT_UNIQUE');
  giveUp();
  expect(refusal(() => prove(SEVERAL)).code).toBe('GAVE_UP');
  giveUp();
  expect(analyse(SEVERAL)).toMatchObject({ verdict: 'unknown', solution: null, reason: { kind: 'gave-up' } });
});

test('the verdict alone takes one count', () => {
  vi.mocked(takuzu.countSolutions).mockClear();
  expect(analyse(SEVERAL, { repairs: false })).toMatchObject({ verdict: 'several', repairsComplete: false });
  expect(takuzu.countSolutions).toHaveBeenCalledOnce();
});
