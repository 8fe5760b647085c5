import { expect, test } from 'vitest';
import { rowWithSigns } from '../../../takuzu-core/src/testing/drawn';
import { hint } from '../hint';
import { hintsFor } from '../testing/drawn';

function topRow(technique, row) {
  const puzzle = rowWithSigns(row);
  return hintsFor({ puzzle, position: { grid: puzzle.givens } }, technique).find(({ area }) => area[1] === 1);
}

test('a sign says what it means, and lights up', () => {
  expect(topRow('sign', '1x.....')).toMatchObject({
    nudge: 'Look at the signs in row 1.',
    text: 'A × joins one of each kind. Across the × from the disc in A1, B1 must be a ring.',
    evidence: [0],
    signs: [{ cells: [0, 1], same: false }],
  });
});

test.each([
  [
    'equal-pair',
    '1.=....',
    'The = makes B1 and C1 a pair. If they were discs, they would make three together with A1, so B1 and C1 must be rings.',
  ],
  [
    'last-of-kind',
    '1.x...1',
    'Row 1 has room for only one more disc. The × in B1–C1 holds one disc whichever way it goes. That leaves none for D1 and E1, which must be rings.',
  ],
  [
    'last-of-kind',
    '10..=.1',
    'Row 1 has room for only one more disc. The = between D1 and E1 would take two discs, which is one too many, so D1 and E1 must be rings.',
  ],
  [
    'two-of-kind',
    '1..=...',
    'Row 1 has room for only 2 more discs. Because of its =, B1–E1 holds two discs either way: its two middle cells, or its two ends. That leaves none for F1, which must be a ring.',
  ],
])('%s in %s names its signs as a player would', (technique, row, text) => {
  expect(topRow(technique, row).text).toBe(text);
});

test('where counting does not show a step, a piece is tried along the line, and drawn as in a what-if', () => {
  expect(topRow('two-of-kind', '.=.x.0..0.')).toMatchObject({
    title: 'Last two of a kind',
    text: 'Suppose E1 is a ring. The rings in D1 and E1 force a disc in C1. Across the × from the disc in C1, B1 must be a ring. Row 1 now has its 4 rings, forcing a disc in A1. That breaks the = between A1 and B1. So E1 must be a disc.',
    suppose: { cell: 4, value: 0 },
    deadEnd: [0, 1],
  });
});

test('a mistake that breaks a sign lights it up', () => {
  const wide = {
    game: 'takuzu',
    width: 4,
    height: 2,
    givens: [1, null, 0, null, null, null, null, null],
    distinctLines: false,
    signs: [{ cells: [0, 1], same: true }],
  };
  expect(hint(wide, { grid: wide.givens.with(1, 0) })).toMatchObject({
    text: 'The ring in B1 is wrong. That breaks the = between A1 and B1.',
    signs: wide.signs,
  });
  // The same givens with the other sign have another solution.
  const other = { ...wide, signs: [{ cells: [0, 1], same: false }] };
  expect(hint(other, { grid: wide.givens.with(1, 0) }).kind).toBe('step');
});
