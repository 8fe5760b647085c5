import { once } from 'node:events';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { asTerminal, useCommand } from './testing/command';
import { CODES, SEVERAL } from './testing/samples';

const { puzzles, start, write, read, drafts, folder } = useCommand();
const ENDLESS = 'generate takuzu --count 10000000 --format code';
const until = (check) => vi.waitFor(check, { timeout: 60_000 });

describe.each([
  ['a small board, where seeds give repeats', 'takuzu --size 4 --level easy', 600],
  ['a large board', 'suguru --size 10 --level hard', 120],
])('a series on %s', (_, options, count) => {
  test('is the same on any number of threads and in parts, and holds no puzzle twice', async () => {
    const series = async (flags) =>
      (await puzzles(`generate ${options} --seed 3 --format code ${flags}`)).out;
    const whole = await series(`--count ${count} --workers 1`);
    expect(new Set(whole.trim().split('\n')).size).toBe(count);
    expect(await series(`--count ${count} --workers 3`)).toBe(whole);
    expect((await series(`--count ${count - 20}`)) + (await series(`--from ${count - 19} --count 20`))).toBe(
      whole,
    );
  });
});

test('a bad puzzle in a long file is reported with its line, and the rest go on in order', async () => {
  const lines = Array.from({ length: 3000 }, (_, index) => CODES[index % 2]);
  write('long.txt', lines.with(1500, CODES[0].slice(0, -1)).join('\n'));
  const levels = lines.map((_, index) => (index % 2 ? 'hard\n' : 'medium\n'));
  expect(await puzzles('grade long.txt --workers 2')).toEqual({
    status: 2,
    out: levels.toSpliced(1500, 1).join(''),
    err: 'puzzles: long.txt, line 1501: This puzzle code is damaged: it was cut or mistyped.\n',
  });
});

test('results flow before the input ends', async () => {
  const { child, said, ended } = start('grade -');
  child.stdin.write(`${CODES[0]}\n`);
  await until(() => expect(said.out).toBe('medium\n'));
  child.stdin.end();
  expect((await ended).status).toBe(0);
});

test('a closed pipe ends the run quietly', async () => {
  const { child, ended } = start(ENDLESS);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, err: '' });
});

test('long work shows a bar on a terminal', async () => {
  const { child, said } = start(`${ENDLESS} --output /dev/null`, asTerminal('stderr'));
  await until(() => expect(said.err).toMatch(/░+ 0%/));
  child.kill();
});

describe('an existing output file', () => {
  test.each(['SIGINT', 'SIGTERM'])('is kept after %s', async (signal) => {
    write('kept.txt', 'old');
    const { child, ended } = start(`${ENDLESS} --output kept.txt`);
    await until(() => expect(statSync(join(folder, drafts()[0])).size).toBeGreaterThan(0));
    child.kill(signal);
    expect([(await ended).status, read('kept.txt'), drafts()]).toEqual([signal, 'old', []]);
  });

  test.each([
    [`convert ${CODES[0]} missing.txt`, 2],
    ['generate takuzu --size 7 --format unruly', 2],
    [`print ${CODES[0]} -`, 1],
    [`solve ${CODES[0]} -`, 1],
  ])('is kept after a failure of "%s"', async (line, status) => {
    write('kept.txt', 'old');
    expect((await puzzles(`${line} --output kept.txt`, SEVERAL)).status).toBe(status);
    expect([read('kept.txt'), drafts()]).toEqual(['old', []]);
  });

  test('is replaced when every puzzle has its result, even a verdict against it', async () => {
    write('report.txt', 'old');
    expect((await puzzles(`grade ${CODES[0]} - --output report.txt`, SEVERAL)).status).toBe(1);
    expect(read('report.txt')).toBe('medium\nnone\n');
  });

  test('may be the input too, and keeps its links and permissions', async () => {
    write('own.txt', `https://example.org/#p=${CODES[0]}`);
    chmodSync(join(folder, 'own.txt'), 0o640);
    symlinkSync('own.txt', join(folder, 'link.txt'));
    await puzzles('convert own.txt --format code --output link.txt');
    expect([read('own.txt'), statSync(join(folder, 'own.txt')).mode & 0o777]).toEqual([
      `${CODES[0]}\n`,
      0o640,
    ]);
  });
});
