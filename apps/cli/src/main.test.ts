import { LOCALES } from '@puzzles/grid';
import { walkthrough } from '@puzzles/hints';
import { createPdf } from '@puzzles/print';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { asTerminal, useCommand } from './testing/command';
import { CODES, NONE, REPEATING, SEVERAL, SUGURU, TAKUZU } from './testing/samples';

const { puzzles, write, folder } = useCommand();
const done = (out) => ({ status: 0, out, err: '' });
const both = CODES.join(' ');
const objects = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('generate gives what the library gives for the seed and options', async () => {
  const wide = await puzzles(
    'generate takuzu --width 8 --height 6 --level easy --repeat-lines --seed 7 -f json',
  );
  expect(objects(wide)).toEqual([
    takuzu.generate({ width: 8, height: 6, level: 'easy', distinctLines: false, seed: 7 }),
  ]);
  const [, second] = objects(
    await puzzles('generate suguru --size 6 --larger-regions --seed may -n 2 -f json'),
  );
  expect(second).toEqual(suguru.generate({ size: 6, largerRegions: true, seed: 'may/2' }));
});

test('generated text reads back, from standard input', async () => {
  const { out } = await puzzles('generate suguru --size 5 --level hard --count 3');
  expect(await puzzles('grade', out)).toEqual(done('hard\n'.repeat(3)));
});

describe('solve', () => {
  test('writes full grids, or JSON', async () => {
    const full = ({ puzzle, solution }) => ({ ...puzzle, givens: solution });
    expect(await puzzles(`solve ${both}`)).toEqual(
      done(`${takuzu.format(full(TAKUZU))}\n\n${suguru.format(full(SUGURU))}\n`),
    );
    const { puzzle, solution, level } = SUGURU;
    expect(objects(await puzzles(`solve ${CODES[1]} --explain --format json`))).toEqual([
      { puzzle, solution, level, steps: walkthrough(puzzle) },
    ]);
  });

  test.each(LOCALES)('explains in %s, and adds no word of its own', async (locale) => {
    const { out } = await puzzles(`solve ${both} --explain --lang ${locale} --symbols digits`);
    const steps = [TAKUZU, SUGURU].flatMap(({ puzzle }) =>
      walkthrough(puzzle, { locale, symbols: 'digits' }),
    );
    const wordy = out.split('\n').filter((line) => /\p{L}{2}/u.test(line));
    expect(wordy.map((line) => line.replace(/^ *\d+\. /, ''))).toEqual(
      steps.map(({ title, text }) => `[${title}] ${text}`),
    );
    expect(out).not.toMatch(/[●○]/);
  });

  test('draws a board on a terminal, with the givens in bold', async () => {
    const { out } = await puzzles(`solve ${CODES[0]}`, '', asTerminal('stdout'));
    expect(out).toMatch(/^ +A B C D E F\n/);
    expect(out.split('\x1b[1m')).toHaveLength(
      TAKUZU.puzzle.givens.filter((given) => given !== null).length + 1,
    );
  });
});

test('count says whether it stopped at the limit', async () => {
  expect(await puzzles(`count ${CODES[0]} --limit 1`)).toEqual(done('1\n'));
  expect(await puzzles('count', SEVERAL)).toMatchObject({ status: 1, out: '2 or more\n' });
  expect(objects(await puzzles('count --limit 100 -f json', '....\n'.repeat(4)))).toMatchObject([
    { count: 72, exact: true, gaveUp: false },
  ]);
});

test('convert reads a link and a UTF-16 sheet, and takes --empty', async () => {
  expect(await puzzles(`convert https://example.org/suguru/#p=${CODES[1]} -f seismic`)).toEqual(
    done(`${suguru.format(SUGURU.puzzle, 'seismic')}\n`),
  );
  write('sheet.txt', Buffer.from('\ufeff1\t0\r\n2\t1\r\n', 'utf16le'));
  expect(await puzzles('convert sheet.txt')).toMatchObject({
    status: 2,
    err: expect.stringContaining('add --empty 2'),
  });
  expect(await puzzles('convert sheet.txt --empty 2')).toEqual(done('1 0\n. 1\n'));
});

test('print writes what the library does, with every option passed on', async () => {
  const flags = '--per-page 2 --paper letter --no-solutions --title "Klas 6" --symbols letters --lang nl';
  expect(await puzzles(`print ${both} ${flags} --play-url https://example.org/ -o pack.pdf`)).toEqual(
    done(''),
  );
  const options = {
    perPage: 2,
    paper: 'letter',
    solutions: false,
    title: 'Klas 6',
    symbols: 'letters',
    locale: 'nl',
  };
  const pdf = await createPdf([TAKUZU, SUGURU], { ...options, playUrl: 'https://example.org/' });
  expect(readFileSync(join(folder, 'pack.pdf')).equals(pdf)).toBe(true);
});

test.each([
  ['solve', SEVERAL, 'several solutions; two of them differ at A1, B1, A2, B2'],
  ['grade', NONE, 'no solution: its givens break a rule at A1, B1'],
  ['solve', REPEATING, 'add --repeat-lines'],
  ['print', SEVERAL, 'standard input, line 1: This puzzle has several'],
])('%s ends with status 1 for %j', async (line, input, message) => {
  const { status, out, err } = await puzzles(line, input);
  expect([status, out]).toEqual([1, line === 'grade' ? 'none\n' : '']);
  expect(err).toContain(message);
});

test.each([
  ['', 'Usage'],
  ['generate sudoku', 'takuzu, suguru'],
  ['generate takuzu --size 31', 'from 4 to 30'],
  ['generate takuzu --larger-regions', 'Suguru only'],
  ['generate suguru --from 5', '--seed'],
  ['generate suguru --format unruly', 'cannot be written as unruly'],
  ['solve missing.txt', 'Cannot read missing.txt: no such file'],
  [`solve ${CODES[0]} --game suguru`, 'holds a takuzu'],
  ['print takuzu --count 1001', 'at most 1,000'],
  ['print takuzu --title 数独', '"数"'],
  ['print takuzu --play-url here', '--play-url must'],
])('"puzzles %s" ends with status 2 and says why', async (line, message) => {
  expect(await puzzles(line)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});

test.each(['', 'generate', 'solve', 'grade', 'count', 'convert', 'print'])(
  'the examples of "puzzles %s --help" work',
  async (command) => {
    write('my-puzzle.txt', takuzu.format(TAKUZU.puzzle));
    write('newspaper.csv', REPEATING);
    write('sheet.csv', '1,0\n2,1');
    write('book.jsonl', JSON.stringify(SUGURU));
    const examples = (await puzzles(`${command} --help`)).out.match(/(?<=^ {2})puzzles .*/gm);
    for (const example of examples) {
      let result = done('');
      for (const step of example.split(' | ').filter((each) => each.startsWith('puzzles '))) {
        result = await puzzles(step.replace('puzzles ', ''), result.out);
        expect(result, example).toMatchObject({ status: 0, err: '' });
      }
    }
  },
);
