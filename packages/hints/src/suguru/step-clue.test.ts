import { expect, test } from 'vitest';
import { drawSuguru, hintsFor } from '../testing/drawn';

const texts = (technique, drawing) => hintsFor(drawSuguru(drawing), technique).map(({ text }) => text);

test('a hidden single says what keeps the digit out of every other cell', () => {
  const board = drawSuguru(`
    a.13 a. a. a.
    b.   b. b. b2
    b.   c. c. c.`);
  expect(hintsFor(board, 'hidden-single')[0]).toMatchObject({
    nudge: 'In the region of A1, one digit has only one place left.',
    text: 'The region of A1 still needs its 2. It cannot go in C1 or D1, which touch the 2 in D2. The notes in A1 rule out 2. That leaves only B1 for the 2.',
    area: [0, 1, 2, 3],
    focus: [1],
    evidence: [0, 2, 3, 7],
  });
});

test('a full region needs no more than its last cell', () => {
  expect(texts('hidden-single', 'a. b. b. b.\nb. b. b. b.')).toEqual([
    'A1 is a region of one cell, so it must be 1.',
  ]);
  expect(texts('hidden-single', 'a. a1 b. b.\nb. b. b. b.')).toContain(
    'A1 is the last empty cell of its region, and only 2 is missing.',
  );
});

test('a naked single accounts for every other digit', () => {
  const drawing = `
    a1 a. a.23 a. a4
    b. b. b.   b3 b.`;
  expect(texts('naked-single', drawing)).toContain(
    'C1 needs a digit from 1 to 5. Its region already has 1 and 4. C1 touches the 3 in D2. The notes in C1 rule out 5. That leaves only 2 for C1.',
  );
});

test('pointing', () => {
  expect(texts('pointing', 'a. a. b. b.\nb. b. b. b.')).toContain(
    'The region of A1 still needs its 2. It can only go in A1 or B1. Wherever it goes, it touches A2 and B2, which therefore cannot be 2.',
  );
});

test.each([
  [
    'naked-pair',
    'a.12 a. a. a.12 a.',
    'A1 and D1 can only be 1 or 2, so between them they use up those digits in their region. So B1, C1 and E1 cannot be 1 or 2.',
  ],
  [
    'naked-triple',
    'a.12 a.23 a. a.13 a.',
    'A1, B1 and D1 can only be 1, 2 or 3, so between them they use up those digits in their region. So C1 and E1 cannot be 1, 2 or 3.',
  ],
  [
    'hidden-pair',
    'a. a.345 a.345 a. a.345',
    'In the region of A1, the digits 1 and 2 fit only in A1 and D1, leaving no room there for any other. So A1 and D1 cannot be 3, 4 or 5.',
  ],
  [
    'hidden-triple',
    'a. a. a.45 a. a.45',
    'In the region of A1, the digits 1, 2 and 3 fit only in A1, B1 and D1, leaving no room there for any other. So A1, B1 and D1 cannot be 4 or 5.',
  ],
])('%s', (technique, row, text) => {
  expect(texts(technique, `${row}\nb. b. b. b. b.`)).toEqual([text]);
});

test('touching-pair', () => {
  expect(texts('touching-pair', 'a.12 a. a. a.\nb.12 b. b. b.')).toEqual([
    'A1 and A2 touch each other and can only be 1 or 2, so between them they use up those digits. Each of them touches or shares a region with B1 and B2. So B1 and B2 cannot be 1 or 2.',
  ]);
});

test('touching-triple', () => {
  expect(texts('touching-triple', 'a.12 a.23 a. a.\nb.13 b. b. b.')).toEqual([
    'A1, B1 and A2 touch each other and can only be 1, 2 or 3, so between them they use up those digits. Each of them touches or shares a region with B2. So B2 cannot be 1, 2 or 3.',
  ]);
});

test('a what-if that leaves a cell no digit', () => {
  const board = drawSuguru(`
    a. b.13 b.123 b4   c1
    a2 d4   d.    b5   b.23
    a. d.   d.    e.14 e.
    a5 a4   e.    e3   e.
    f1 g3   g1    g4   g2`);
  expect(hintsFor(board, 'what-if').find(({ focus }) => focus[0] === 13)).toMatchObject({
    text: 'D3 is 1 or 4. Suppose it is 1. The 1 in D3 leaves only 5 for E4. The 1 in D3 leaves only 2 for C3. But then the 5 in E4 and the 2 in C3 leave no digit for C4. So D3 must be 4.',
    suppose: { cell: 13, value: 1 },
    chain: [
      { cell: 19, value: 5 },
      { cell: 12, value: 2 },
    ],
    deadEnd: [17],
  });
});

test('a what-if that leaves a digit no place', () => {
  const drawing = `
    a3 b2 b3 b. b.
    a5 a. c. c2 b4
    a. a2 d. c. c.
    d. d. d1 d2 c.
    e. e2 e5 e. e.`;
  expect(texts('what-if', drawing)).toContain(
    'B2 is 1 or 4. Suppose it is 4. The 4 in B2 leaves E4 as the only place for its region’s 4. The 4 in E4 leaves A5 as the only place for its region’s 4. But then the 4 in B2 and the 4 in A5 leave the region of C3 no place for its 4. So B2 must be 1.',
  );
});
