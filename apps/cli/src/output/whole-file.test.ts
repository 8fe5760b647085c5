import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeWhole } from './whole-file';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-whole-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('many files are written side by side, under one handler that goes with the last', async () => {
  const folder = newFolder();
  const names = Array.from({ length: 12 }, (_, index) => `${index}.svg`).sort();
  const handlers = process.listenerCount('SIGINT');
  const writes = names.map((name) => writeWhole(join(folder, name), ['for ', Buffer.from(name)]));
  expect(process.listenerCount('SIGINT')).toBe(handlers + 1);
  await Promise.all(writes);
  expect(process.listenerCount('SIGINT')).toBe(handlers);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(
    names.map((name) => `for ${name}`),
  );
});

test('a file stays as it was if its contents break off', async () => {
  const folder = newFolder();
  const file = join(folder, 'kept.txt');
  writeFileSync(file, 'old');
  function* half() {
    yield 'new';
    throw new Error('No more');
  }
  await expect(writeWhole(file, half())).rejects.toThrow('No more');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['kept.txt'], 'old']);
});
