import { daily, encode } from '@puzzles/games';
import { expect, test } from 'vitest';
import { readPasted } from './read-pasted';

const TODAY = '2026-01-05';
const LINK = 'https://example.org/suguru/daily/';

test('a daily’s link stands for that daily, once it is out', async () => {
  expect(await readPasted(LINK, TODAY)).toEqual([daily('suguru', TODAY).puzzle]);
  expect(await readPasted(`${LINK}#d=2025-12-29`, TODAY)).toEqual([daily('suguru', '2025-12-29').puzzle]);
  expect(await readPasted(`${LINK}#d=2026-01-06`, TODAY)).toMatchObject({
    fault: ['dailyLink', 'suguru', '2026-01-06'],
  });
  expect(await readPasted(`${LINK}#d=2026-01`, TODAY)).toMatchObject({ fault: ['damagedLink'] });
});

test('a refusal is plain data, with the line as it was written', async () => {
  expect(await readPasted('Monday\r\n1..0\r\n.1…\r\n0...\r\n....', TODAY)).toStrictEqual({
    code: 'BAD_TEXT',
    fault: ['rowLength', 5, 4],
    place: { line: 3, text: '.1…' },
  });
});

test('a few puzzles are offered as a choice, and many are refused', async () => {
  const { puzzle } = daily('takuzu', TODAY);
  const codes = (count) => `${encode(puzzle)}\n`.repeat(count);
  expect(await readPasted(codes(2), TODAY)).toEqual([puzzle, puzzle]);
  expect(await readPasted(codes(7), TODAY)).toMatchObject({ fault: ['secondPuzzle'], place: { line: 2 } });
});

test('of several puzzles, the faulty one is named', async () => {
  const refusal = await readPasted('T11gJDGt6i\nT11gJDGt6\nT11gJDGt6i', '2026-12-25');
  expect(refusal).toMatchObject({ code: 'BAD_CODE', place: { line: 2 } });
});
