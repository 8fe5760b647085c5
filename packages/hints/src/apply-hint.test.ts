import { generate } from '@puzzles/games';
import { expect, test } from 'vitest';
import { applyHint } from './apply-hint';
import { makeClue } from './clue';
import { walkthrough } from './hint';
import { drawSuguru } from './testing/drawn';

const clue = (marks) => makeClue({ kind: 'step', ...marks }, ['nothingLeft'], []);
const { puzzle, position } = drawSuguru(`
  a.12 a.23 a. a.24
  b.24 b1   b. b.23`);
const bare = { grid: position.grid };

test('a placed digit leaves the notes of the cells that see it, and no others', () => {
  const before = structuredClone(position);
  const after = applyHint(puzzle, position, clue({ place: [{ cell: 0, value: 2 }] }));
  expect(after.grid[0]).toBe(2);
  expect(after.notes).toEqual([[], [3], [], [4], [4], [], [], [2, 3]]);
  expect(position).toEqual(before);
});

test('a player without notes gets none from a placed digit', () => {
  expect(applyHint(puzzle, bare, clue({ place: [{ cell: 0, value: 2 }] }))).toEqual({
    grid: bare.grid.with(0, 2),
  });
});

test('an elimination is written into the notes, even where there were none', () => {
  const strike = clue({
    eliminate: [
      { cell: 2, value: 3 },
      { cell: 3, value: 4 },
    ],
  });
  expect(applyHint(puzzle, position, strike).notes.slice(2, 4)).toEqual([[2, 4], [2]]);
  expect(applyHint(puzzle, bare, strike).notes).toEqual([[], [], [2, 4], [1, 2, 3], [], [], [], []]);
});

test('a lost note is restored in order', () => {
  const lost = clue({ kind: 'lost-note', restore: [{ cell: 3, value: 3 }] });
  expect(applyHint(puzzle, position, lost).notes[3]).toEqual([2, 3, 4]);
});

test.each([
  ['nothing', undefined],
  ['an empty object', {}],
  ['a cell off the board', clue({ place: [{ cell: 8, value: 1 }] })],
  ['a digit too large for its region', clue({ place: [{ cell: 0, value: 5 }] })],
  ['a given to clear', clue({ kind: 'mistake', focus: [5] })],
  ['a hole in a list', { ...clue({}), eliminate: [null] }],
])('a hint that is %s is refused', (_, hint) => {
  expect(() => applyHint(puzzle, position, hint)).toThrow(expect.objectContaining({ code: 'BAD_OPTION' }));
});

test.each([
  ['takuzu', 'suguru'],
  ['suguru', 'takuzu'],
])('no hint for a %s is applied to a %s', (from, to) => {
  const [source, target] = [from, to].map(
    (game) => generate({ game, size: 6, level: 'expert', seed: 1 }).puzzle,
  );
  const hints = walkthrough(source);
  expect(hints.length).toBeGreaterThan(10);
  for (const hint of hints)
    expect(() => applyHint(target, { grid: target.givens }, hint)).toThrow(`for a ${from} puzzle`);
});
