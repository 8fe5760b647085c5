import { expect, test, vi } from 'vitest';
import { solutionOf } from './solution';

/** A game whose counter runs out of work, and whose deduction ends as given. */
const undecided = (status) => ({
  identify: () => status,
  countSolutions: vi.fn(() => ({ count: 0, gaveUp: true, solutions: [] })),
  solve: () => ({ status, grid: [1, 0, 0, 1] }),
});

test('deduction settles a puzzle that the counter gives up on, once for a run of hints', () => {
  const game = undecided('solved');
  expect([solutionOf(game, {}), solutionOf(game, {})]).toEqual([
    [1, 0, 0, 1],
    [1, 0, 0, 1],
  ]);
  expect(game.countSolutions).toHaveBeenCalledOnce();
});

test.each([
  ['stuck', 'GAVE_UP'],
  ['contradiction', 'NOT_UNIQUE'],
])('if deduction ends in %s too, the refusal is %s', (status, code) => {
  expect(() => solutionOf(undecided(status), {})).toThrow(expect.objectContaining({ code }));
});
