import { expect, test, vi } from 'vitest';
import { applyHint, walkthrough } from '../index';
import { UNGRADABLE } from '../testing/examples';
import { CORES } from '../testing/trails';

// No Suguru is known that deep what-ifs do not finish, so here their search finds nothing.
vi.mock('../../../suguru-core/src/steps/deep-what-if', async (original) => ({
  ...(await original()),
  lightestDeepWhatIf: () => null,
}));

test('where no technique finds anything, a digit is given away and the hints go on', () => {
  const { puzzle } = UNGRADABLE;
  const hints = walkthrough(puzzle);
  expect(hints.find(({ kind }) => kind === 'stuck').text).toMatch(/from the solution: [A-E]\d is \d\.$/);
  const end = hints.reduce((position, each) => applyHint(puzzle, position, each), { grid: puzzle.givens });
  expect(CORES.suguru.isSolved(puzzle, end.grid)).toBe(true);
  expect(CORES.suguru.rate(puzzle)).toMatchObject({ stars: 7, level: null });
});
