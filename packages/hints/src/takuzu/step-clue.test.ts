import { expect, test } from 'vitest';
import { drawTakuzu, hintsFor } from '../testing/drawn';

/** The first hint of a technique that points at the top row. */
const topRow = (technique, drawing) =>
  hintsFor(drawTakuzu(drawing), technique).find(({ area }) => area[1] === 1);
const alone = (technique, row) => topRow(technique, `${row}\n${row.replace(/\d/g, '.')}`);

test('pair', () => {
  expect(alone('pair', '. 1 1 . . .')).toMatchObject({
    title: 'Pair',
    nudge: 'Look along row 1.',
    text: 'B1 and C1 are discs. A third beside them would make three together, so A1 and D1 must be rings.',
    area: [0, 1, 2, 3, 4, 5],
    focus: [0, 3],
    evidence: [1, 2],
  });
});

test('gap', () => {
  expect(alone('gap', '0 . 0 . . .').text).toBe(
    'A1 and C1 are rings. A third between them would make three together, so B1 must be a disc.',
  );
});

test('count, on a line of odd length', () => {
  expect(alone('count', '1 1 0 1 .').text).toBe(
    'Row 1 already has 3 discs, the most it may hold, so E1 must be a ring.',
  );
});

test('last-of-kind says what would go wrong otherwise', () => {
  expect(alone('last-of-kind', '1 1 0 . . .').text).toBe(
    'Row 1 has room for only one more disc. It must go in D1 or E1, or three rings would stand together in C1–F1. That leaves none for F1, which must be a ring.',
  );
});

test('last-of-kind places the last piece too when it has one place', () => {
  expect(alone('last-of-kind', '1 1 0 . . . . 1').place).toEqual([
    { cell: 3, value: 0 },
    { cell: 4, value: 1 },
    { cell: 5, value: 0 },
    { cell: 6, value: 0 },
  ]);
});

test('two-of-kind names the stretches that claim both pieces', () => {
  expect(alone('two-of-kind', '0 . . . 1 . . 0').text).toBe(
    'Row 1 has room for only 2 more rings. C1–E1 and E1–G1 each need one, or three discs would stand together. That leaves none for B1, which must be a disc.',
  );
});

test('twin-lines', () => {
  const drawing = `
    . . 1 0 0 1
    1 0 1 0 0 1
    . . . . . .
    . . . . . .`;
  expect(topRow('twin-lines', drawing)).toMatchObject({
    nudge: 'Compare row 1 with the finished rows.',
    text: 'Row 1 still needs a disc and a ring. With the disc in A1 it would be a copy of row 2, so B1 must be the disc and A1 the ring.',
  });
});

test('line-analysis names the line that would be copied', () => {
  const drawing = `
    . 1 . . . 0
    0 1 1 0 1 0
    . . . . . .
    . . . . . .`;
  expect(topRow('line-analysis', drawing).text).toBe(
    'Row 1 has room for only 2 more discs. With a disc in C1, row 1 could only be finished as a copy of row 2, which is not allowed. So C1 must be a ring.',
  );
});

test('line-analysis of a line with no room left is plain counting', () => {
  expect(alone('line-analysis', '1 0 1 .').text).toBe(
    'Row 1 already has 2 discs, the most it may hold, so D1 must be a ring.',
  );
});

test('what-if tells its chain link by link and names the dead end', () => {
  const drawing = `
    1 . . . . .
    . . 0 . . .
    . . 0 . . .
    . . . . . .
    . . . . . .
    . . . . . .`;
  expect(hintsFor(drawTakuzu(drawing), 'what-if').find(({ focus }) => focus[0] === 1)).toMatchObject({
    text: 'Suppose B1 is a disc. The discs in A1 and B1 force a ring in C1. That puts three rings together in C1–C3, which is not allowed. So B1 must be a ring.',
    suppose: { cell: 1, value: 1 },
    chain: [{ cell: 2, value: 0 }],
    deadEnd: [2, 8, 14],
  });
});
