import { daily, encode, rate } from '@puzzles/games';
import { hint } from '@puzzles/hints';
import { toPdf, toSvg } from '@puzzles/print';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { preloading, useCommand } from '../testing/command';
import { CODES, SEVERAL, SUGURU, TAKUZU } from '../testing/samples';

const { puzzles, read, folder } = useCommand();
const names = (name) => fs.readdirSync(join(folder, name)).sort();
const contents = (name) => names(name).map((file) => [file, read(join(name, file))]);
const svgIn = (name) => read(name).replace(/<!-- puzzles \w+ -->/, '');

test('two runs of a series share a folder and its manifest, and tell the tag for the web', async () => {
  const line = 'generate suguru --series =A&B --width 4 --height 5 --stars 2 --output-dir a/b --dates';
  await puzzles(`${line} 2027-02-01`);
  const { status, err } = await puzzles(`${line} 2027-01-31`);
  expect(status).toBe(0);
  expect(err).toContain(
    '<suguru-board daily series="=A&#38;B" width="4" height="5" stars="2"></suguru-board>',
  );
  const dates = ['2027-01-31', '2027-02-01'];
  expect(names('a/b')).toEqual([
    ...dates.flatMap((date) => [`${date}-solution.svg`, `${date}.svg`]),
    'manifest.csv',
  ]);
  const made = dates.map((date) => daily('suguru', date, { series: '=A&B', width: 4, height: 5, stars: 2 }));
  expect(read('a/b/manifest.csv').split('\n')).toEqual([
    'file,date,code,level,stars,solution',
    ...made.map(
      ({ puzzle, level }, day) =>
        `${dates[day]}.svg,${dates[day]},${encode(puzzle)},${level},2,${dates[day]}-solution.svg`,
    ),
    '',
  ]);
  expect(svgIn('a/b/2027-01-31.svg')).toBe(toSvg(made[0], { cropped: true, outlines: true }));
});

test('convert numbers its pictures, and passes every flag on', async () => {
  const flags =
    '--width-mm 80 --solution-width-mm 40 --line-weight .5 --border-weight 2 --black-lines --coordinates --hint --symbols letters';
  expect(await puzzles(`convert ${CODES.join(' ')} ${flags} -f pdf --output-dir own`)).toEqual({
    status: 0,
    out: '',
    err: '',
  });
  const { puzzle, solution } = TAKUZU;
  const look = { lineWeight: 0.5, borderWeight: 2, blackLines: true, coordinates: true, symbols: 'letters' };
  for (const [name, more] of [
    ['001', { widthMm: 80, hint: hint(puzzle, { grid: puzzle.givens }) }],
    ['001-solution', { widthMm: 40, grid: solution }],
  ]) {
    const expected = Buffer.from(await toPdf(puzzle, { ...look, ...more })).toString();
    expect(read(`own/${name}.pdf`).replace(/% puzzles \w+\n(?=startxref)/, '')).toBe(expected);
  }
  expect(read('own/manifest.csv')).toContain(
    `002.pdf,,${CODES[1]},hard,${rate(SUGURU.puzzle).stars},002-solution.pdf\n`,
  );
});

test('one improper puzzle keeps all from being written', async () => {
  expect(await puzzles(`convert ${CODES[0]} - --output-dir none`, SEVERAL)).toMatchObject({
    status: 1,
    err: expect.stringMatching(/Several solutions[^]*Nothing was written to none/),
  });
  expect(fs.existsSync(join(folder, 'none'))).toBe(false);
});

test('a run that breaks off leaves the folder as it was, or at least a true manifest', async () => {
  await puzzles(`convert ${CODES.join(' ')} --output-dir old`);
  const before = contents('old');
  const again = (method, failure) =>
    puzzles(
      `convert ${CODES.toReversed().join(' ')} --output-dir old`,
      '',
      preloading(`
        import { constants } from 'node:os';
        const original = fs.${method}, full = Object.assign(new Error(), { errno: -constants.errno.ENOSPC });
        let calls = 0;
        fs.${method} = (...args) => { if (++calls === 3) ${failure}; return original(...args); }`),
    );
  expect((await again('fsync', 'throw full')).err).toContain('no space left');
  expect((await again('fsync', `process.kill(process.pid, 'SIGTERM')`)).status).toBe('SIGTERM');
  expect(contents('old')).toEqual(before);
  expect((await again('renameSync', 'throw full')).status).toBe(2);
  expect([names('old').length, read('old/manifest.csv')]).toEqual([
    5,
    'file,date,code,level,stars,solution\n',
  ]);
});

test.each([
  ['-f svg', 'Name their folder with --output-dir'],
  ['-f json --output-dir x', '--output-dir is for --format svg or pdf'],
  ['--hint', '--hint is for artwork'],
  ['--output-dir x --count 1001', 'at most 1,000'],
  ['--output-dir x --solution-width-mm 5', '--solution-width-mm must be'],
])('generate suguru %s is refused', async (flags, message) => {
  expect(await puzzles(`generate suguru ${flags}`)).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('a date gets another puzzle only with --replace', async () => {
  const day = (flags) =>
    puzzles(`generate suguru --size 5 --dates 2027-01-04 --output-dir desk --series ${flags}`);
  await day('a');
  expect((await day('a --black-lines')).status).toBe(0);
  const before = contents('desk');
  for (const flags of ['b', 'b -f pdf'])
    expect(await day(flags)).toMatchObject({
      status: 2,
      err: expect.stringMatching(/2027-01-04.svg.*--replace/),
    });
  expect(contents('desk')).toEqual(before);
  expect(await day('b -f pdf --replace')).toMatchObject({
    status: 0,
    err: expect.stringMatching(/still has other puzzles.*2027-01-04.svg/),
  });
  fs.rmSync(join(folder, 'desk/manifest.csv'));
  expect((await day('b')).status).toBe(2);
});

test('small pictures get one warning, with widths that get none', async () => {
  const line = `convert ${CODES.join(' ')} --coordinates --output-dir tiny`;
  const { status, err } = await puzzles(`${line} --width-mm 15`);
  const widths = err.match(/--\S*width-mm \d+/g);
  expect([status, widths.length]).toEqual([0, 2]);
  expect(await puzzles(`${line} ${widths.join(' ')}`)).toEqual({ status: 0, out: '', err: '' });
});
