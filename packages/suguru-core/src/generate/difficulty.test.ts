import type { Level } from '@puzzles/grid';
import { expect, test } from 'vitest';
import { generate } from '../generate';
import { solve } from '../solve';
import { TECHNIQUES } from '../techniques';
import { fitsRequirements, requirementsFor } from './difficulty';

/** For each of 60 puzzles, how many digits `solve` reaches only through a technique of the puzzle's level. */
function timesNeeded(size: number, level: Level): number[] {
  return Array.from({ length: 60 }, (_, seed) => {
    let times = 0;
    let usedLevel = false;
    for (const { technique, place } of solve(generate({ size, level, seed }).puzzle).steps) {
      usedLevel ||= TECHNIQUES[technique] === level;
      if (place.length === 0) continue;
      if (usedLevel) times++;
      usedLevel = false;
    }
    return times;
  });
}

test.each([
  ['hard', 8, [1, 2, 3]],
  ['expert', 8, [1, 2]],
  ['expert', 5, [1]],
] as const)('at %s, a puzzle of side %i needs its level %j times', (level, size, range) => {
  expect(new Set(timesNeeded(size, level))).toEqual(new Set(range));
});

// The generator counts from 3 to 6 along its own path. `solve` may take the eliminations in another order,
// and keeps all that they strike, so its count can differ.
test('at medium, four in five puzzles of side 8 need their level 3 to 6 times, and all 1 to 7 times', () => {
  const counts = timesNeeded(8, 'medium');
  expect(counts.filter((count) => count >= 3 && count <= 6).length).toBeGreaterThanOrEqual(48);
  expect(counts.filter((count) => count < 1 || count > 7)).toEqual([]);
});

test.each([
  [[5], true],
  [[6], false],
  [[0, 6], false],
  [[0, 5, 10], true],
  [[0, 5, 11], false],
])('what-ifs with %j links can be followed: %s', (lengths, fits) => {
  const points = lengths.map((links) => ({ cell: 0, links }));
  expect(fitsRequirements(points, requirementsFor('expert', 225, false))).toBe(fits);
});
