import { PuzzleError } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fill } from '../testing/deals';
import { testDevice } from '../testing/device';
import { MAX_IMPORT_LENGTH } from './transfer';

async function player(seed, date) {
  const device = testDevice({ seed });
  const { table, progress } = device.tab();
  await table.openDaily(date);
  fill(table.session);
  await table.resume();
  fill(table.session, 4);
  progress.countLesson('takuzu', 'pair');
  return { ...device, table, progress };
}

test('an export merges with what is there, and a second import changes nothing', async () => {
  const [phone, laptop] = [await player(0, '2026-12-25'), await player(100, '2026-12-24')];
  const file = phone.progress.export();
  expect(laptop.progress.import(file)).toEqual({ added: 4, damaged: 0 });
  expect(laptop.progress.dailies('takuzu').size).toBe(2);
  expect(laptop.progress.games('takuzu').filter(({ solved }) => !solved)).toHaveLength(2);
  const merged = new Map(laptop.storage.items);
  expect(laptop.progress.import(file)).toEqual({ added: 0, damaged: 0 });
  expect(laptop.storage.items).toEqual(merged);
});

test('an old export does not replace a later copy of a game', async () => {
  const { table, progress } = await player(0);
  const file = progress.export();
  fill(table.session, 1);
  progress.import(file);
  expect(table.session.attempt.played).toBe(5);
});

test('a file saved again by an editor reads the same', async () => {
  const file = (await player(0)).progress.export();
  const { progress } = testDevice().tab();
  progress.import(`\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}\r\n`);
  expect(progress.export()).toBe(file);
});

test('damaged entries are counted, and the rest come in', async () => {
  const file = JSON.parse((await player(0)).progress.export());
  file.takuzu.games[0].played = 999;
  file.takuzu.dailies['2026-13-01'] = [true, 1, 1];
  expect(testDevice().tab().progress.import(JSON.stringify(file))).toEqual({ added: 4, damaged: 2 });
});

test.each([
  ['nothing', '', 'BAD_TEXT', /not JSON/],
  ['other JSON', '{"a":1}', 'BAD_TEXT', /other data/],
  ['half a file', '{"format":"puzzles-progress","version":1}', 'BAD_TEXT', /takuzu is missing/],
  ['deep nesting', '['.repeat(1e6), 'BAD_TEXT', /nested/],
  ['a later version', '{"format":"puzzles-progress","version":2}', 'NEWER_VERSION', /later release/],
  ['too much', ' '.repeat(MAX_IMPORT_LENGTH + 1), 'TOO_LARGE', /10 MB/],
])('%s is refused', (_, text, code, message) => {
  const { storage, tab } = testDevice();
  expect(() => tab().progress.import(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
  expect(storage.items.size).toBe(0);
});

test('an export with any value swapped is refused, or gives records that open', async () => {
  const file = (await player(0)).progress.export();
  const values = [...file.matchAll(/"[^"]*"|\d+|null|true|false/g)];
  const other = fc.oneof(fc.json(), fc.nat().map(String), fc.constantFrom('"__proto__"', '1e400', '-1'));
  fc.assert(
    fc.property(fc.constantFrom(...values), other, (found, value) => {
      const { tab } = testDevice();
      try {
        tab().progress.import(file.slice(0, found.index) + value + file.slice(found.index + found[0].length));
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
      }
      const { progress } = tab();
      progress.export();
      expect(progress.troubles).toEqual([]);
    }),
  );
});
