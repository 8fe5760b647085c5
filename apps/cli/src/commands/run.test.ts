import { describe, expect, test, vi } from 'vitest';
import { asTerminal, useCommand } from '../testing/command';
import { CODES } from '../testing/samples';

const { puzzles, start, write } = useCommand();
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

test('long work shows a bar on a terminal', async () => {
  const { child, said } = start(`${ENDLESS} --output /dev/null`, asTerminal('stderr'));
  await until(() => expect(said.err).toMatch(/░+ 0%/));
  child.kill();
});
