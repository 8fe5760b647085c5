import { analyse, encode, format, generate, parse, rate, risingSeries, series } from '@puzzles/games';
import { LOCALES } from '@puzzles/grid';
import { describeAnalysis, walkthrough } from '@puzzles/hints';
import { createPdf } from '@puzzles/print';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plainPicture } from '../../../packages/scan/src/testing/plain-picture';
import { asTerminal, useCommand } from './testing/command';
import {
  BEYOND_EXPERT,
  CODES,
  NEEDS_EXTRA_DISC,
  NONE,
  REPEATING,
  SEVERAL,
  SUGURU,
  TAKUZU,
  WITH_SIGNS,
} from './testing/samples';

const { puzzles, write, folder } = useCommand();
const done = (out) => ({ status: 0, out, err: '' });
const PICTURE = await plainPicture();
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
    generate({ game: 'takuzu', width: 8, height: 6, level: 'easy', distinctLines: false, seed: 7 }),
  ]);
  const [, second] = objects(
    await puzzles('generate suguru --size 6 --larger-regions --seed may -n 2 -f json'),
  );
  expect(second).toEqual(generate({ game: 'suguru', size: 6, largerRegions: true, seed: 'may/2' }));
});

test('generate gives the series of the library, also where it skips repeats', async () => {
  const made = await puzzles(
    'generate takuzu --size 4 --level easy --seed 3 --from 11 --count 600 -j 2 -f json',
  );
  expect(objects(made)).toEqual([
    ...series({ game: 'takuzu', size: 4, level: 'easy', seed: 3, from: 11, count: 600 }),
  ]);
});

test('generated text reads back, from standard input', async () => {
  const { out } = await puzzles('generate suguru --size 5 --level hard --count 3');
  expect(await puzzles('grade', out)).toEqual(done('hard\n'.repeat(3)));
});

test('generate names the stars, also of a puzzle without a level', async () => {
  const line = 'generate takuzu --size 8 --stars 7 --seed 1';
  const { out } = await puzzles(line);
  expect(out).toMatch(/^# takuzu 8x8, beyond expert, 7 stars, seed 1\n/);
  expect(await puzzles('grade', out)).toEqual(done('beyond expert\n'));
  expect(objects(await puzzles(`${line} -f json`))).toEqual([
    { ...generate({ game: 'takuzu', size: 8, stars: 7, seed: 1 }), level: null, stars: 7 },
  ]);
});

test.each([
  ['--level easy..hard --count 40 -j 2', { level: 'easy', toLevel: 'hard', count: 40 }],
  ['--level hard..master', { level: 'hard', toLevel: 'master' }],
  ['--level master', { stars: 7, toStars: 7 }],
  ['--stars 2..4', { stars: 2, toStars: 4 }],
])('generate %s gives the rising series of the library', async (flags, options) => {
  expect(objects(await puzzles(`generate suguru --seed 3 ${flags} -f json`))).toMatchObject([
    ...risingSeries({ game: 'suguru', seed: 3, ...options }),
  ]);
});

test('--level master goes with no stars but seven', async () => {
  expect(await puzzles('generate suguru --level master --stars 3')).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining('--level master has 7 stars, not 3.'),
  });
});

describe('signs and the extra disc', () => {
  test.each([
    ['--signs --size 6 -j 2', { signs: true, size: 6 }],
    [
      '--signs --extra-disc --distinct-lines --size 7',
      { signs: true, extraDisc: true, distinctLines: true, size: 7 },
    ],
  ])('generate %s gives the series of the library, in a text that reads back', async (flags, options) => {
    const { out } = await puzzles(`generate takuzu ${flags} --level easy..medium --count 4 --seed 3`);
    const made = risingSeries({
      game: 'takuzu',
      level: 'easy',
      toLevel: 'medium',
      count: 4,
      seed: 3,
      ...options,
    });
    expect(objects(await puzzles('convert -f json', out))).toEqual(
      [...made].map(({ puzzle }) => ({ puzzle })),
    );
  });

  test('the flags for rules apply to what is read, and leave a Suguru alone', async () => {
    const converted = await puzzles(
      `convert - ${CODES[1]} --extra-disc --distinct-lines -f json`,
      `# lines may repeat\n${NEEDS_EXTRA_DISC}`,
    );
    expect(objects(converted).map(({ puzzle }) => puzzle)).toEqual([
      { ...parse(NEEDS_EXTRA_DISC), extraDisc: true },
      SUGURU.puzzle,
    ]);
  });

  test('a solution keeps its signs', async () => {
    const { out } = await puzzles(`solve ${encode(WITH_SIGNS)}`);
    expect(parse(out)).toEqual({ ...WITH_SIGNS, givens: [...'1100001111000011'].map(Number) });
  });
});

describe('--regions', () => {
  const { width, height, regions } = SUGURU.puzzle;
  const labels = regions.map((region) => 'ABCDEFGHIJ'[region]).join('');

  test('takes labels alone, even with an empty row, and goes with --symmetry', async () => {
    write(
      'layout.txt',
      labels
        .replace(/./g, '$&,')
        .replace(/(.{9}),/g, '$1\n')
        .replace('\n', '\n,,,,\n'),
    );
    const made = await puzzles('generate suguru --regions layout.txt --symmetry rotate --seed 1 -f json');
    expect([made.err, ...objects(made)]).toEqual([
      '',
      generate({ game: 'suguru', width, height, regions, symmetry: 'rotate', seed: 1 }),
    ]);
  });

  test.each([
    ['AAABCD\nAEBBCD\nEEBBCF\nEEGCCF\nHHGGF\nHHHGGF', 'line 5: This row has 5 cells'],
    ['# Mine\n\nAAABCD\nAEBBCDD\nEEBBCF\nEEGCCF\nHHGGFF\nHHHGGF', 'line 4: This row has 7 cells'],
  ])('names the line of an uneven row in %j', async (layout, message) => {
    expect((await puzzles('generate suguru --regions -', layout)).err).toContain(message);
  });

  test("takes a puzzle's regions, and says that its givens are not kept", async () => {
    const made = await puzzles(`generate suguru --regions ${CODES[1]} --seed 1 -f json`);
    expect(objects(made)).toEqual([generate({ game: 'suguru', width, height, regions, seed: 1 })]);
    expect(made.err).toContain('Each new puzzle gets its own givens.');
  });

  test('takes one layout only', async () => {
    expect(await puzzles('generate suguru --regions -', `${CODES[1]}\n${CODES[1]}`)).toEqual({
      status: 2,
      out: '',
      err: expect.stringContaining('line 2: A second puzzle starts here'),
    });
  });
});

describe('rate', () => {
  const unrated = { effort: null, stars: null, level: null, techniques: null, unique: false };

  test('writes columns, and says why a puzzle has no rating', async () => {
    const { effort, stars, techniques } = rate(SUGURU.puzzle);
    const uses = Object.entries(techniques).map((use) => use.join(' '));
    write('one.txt', CODES[1]);
    expect(await puzzles('rate one.txt -', SEVERAL)).toEqual({
      status: 1,
      out:
        `${effort.toFixed(1)}\t${stars} stars\thard\t${uses.join(', ')}\tone.txt, line 1\t${CODES[1]}\n` +
        `none\t-\t-\t-\tstandard input, line 1\t${encode(parse(SEVERAL))}\n`,
      err: expect.stringContaining('standard input, line 1: Several solutions'),
    });
  });

  test('writes JSON', async () => {
    const puzzle = parse(BEYOND_EXPERT);
    write('one.txt', BEYOND_EXPERT);
    expect(objects(await puzzles('rate one.txt - -f json', NONE))).toEqual([
      { puzzle, ...rate(puzzle), stars: 7, level: null, unique: true, source: 'one.txt', line: 1 },
      { puzzle: parse(NONE), ...unrated, source: 'standard input', line: 1 },
    ]);
  });

  test('gives a garbled puzzle a row too, which comes last when sorted', async () => {
    write('mix.txt', [CODES[0], CODES[1].slice(0, -2), CODES[1]].join('\n'));
    const garbled = 'unreadable\t-\t-\t-\tmix.txt, line 2\t-';
    const rows = ({ out }) => out.trimEnd().split('\n');
    const result = await puzzles('rate mix.txt');
    expect(result).toMatchObject({ status: 2, err: expect.stringContaining('mix.txt, line 2: ') });
    expect(rows(result)).toEqual([
      expect.stringContaining(`\tmix.txt, line 1\t${CODES[0]}`),
      garbled,
      expect.stringContaining(`\tmix.txt, line 3\t${CODES[1]}`),
    ]);
    expect(rows(await puzzles('rate mix.txt --sort effort'))[2]).toBe(garbled);
    expect(objects(await puzzles('rate mix.txt -f json'))[1]).toEqual({
      puzzle: null,
      ...unrated,
      source: 'mix.txt',
      line: 2,
      error: expect.stringContaining('code'),
    });
  });
});

describe('--sort effort', () => {
  const made = [...series({ game: 'takuzu', size: 4, level: 'easy', seed: 1, count: 30 })].map(
    ({ puzzle }) => puzzle,
  );
  const sorted = made.toSorted((one, other) => rate(one).effort - rate(other).effort);
  const lines = (list) => list.map((puzzle) => `${encode(puzzle)}\n`).join('');

  test('orders new puzzles, and keeps the order of equal efforts', async () => {
    expect(new Set(made.map((puzzle) => rate(puzzle).effort)).size).toBeLessThan(made.length);
    expect(sorted).not.toEqual(made);
    expect(await puzzles('generate takuzu -s 4 -l easy --seed 1 -n 30 --sort effort -f code')).toEqual(
      done(lines(sorted)),
    );
  });

  test('puts improper puzzles last, and names them', async () => {
    const improper = [parse(SEVERAL), parse(NONE)];
    expect(await puzzles('convert --sort effort -f code', lines([...improper, ...made]))).toEqual({
      status: 1,
      out: lines([...sorted, ...improper]),
      err: expect.stringMatching(/line 1: Several solutions.*\n.*line 2: No solution/),
    });
  });

  test('orders ratings, solutions and pages', async () => {
    const { out } = await puzzles('rate --sort effort', lines(made));
    expect(out.replace(/^.*\t/gm, '')).toBe(lines(sorted));
    const solved = objects(await puzzles('solve --sort effort -f json', lines(made)));
    expect(solved.map(({ puzzle }) => puzzle)).toEqual(sorted);
    await puzzles('print --sort effort --hide-stars -o sorted.pdf', lines(made));
    expect(readFileSync(join(folder, 'sorted.pdf')).equals(await createPdf(sorted, { stars: false }))).toBe(
      true,
    );
  });
});

describe('solve', () => {
  test('writes full grids, or JSON', async () => {
    const full = ({ puzzle, solution }) => ({ ...puzzle, givens: solution });
    expect(await puzzles(`solve ${both}`)).toEqual(
      done(`${format(full(TAKUZU))}\n\n${format(full(SUGURU))}\n`),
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

  /** Three discs stand together in the first row. */
  const slip = parse('111.\n....\n0..0\n..0.');

  test.each(['en', 'nl'])(
    'says in %s where and why a puzzle is improper, and how to repair it',
    async (locale) => {
      const { title, text, advice, repairs } = describeAnalysis(slip, analyse(slip), { locale });
      const { status, out, err } = await puzzles(`solve --lang ${locale}`, format(slip));
      expect([status, out]).toEqual([1, '']);
      expect(err.split('\n').slice(0, 3)).toEqual([
        `puzzles: standard input, line 1: ${title}. ${text}`,
        `  ${advice}`,
        `  - ${repairs[0]}`,
      ]);
    },
  );

  test('lists three repairs at most, and gives all of them in JSON', async () => {
    const puzzle = parse(NONE);
    const analysis = analyse(puzzle);
    const result = await puzzles('solve --format json', NONE);
    expect(objects(result)).toEqual([{ puzzle, solution: null, level: null, analysis }]);
    expect(result.err).toMatch(/:\n( {2}- .*\.\n){3} {2}- …\n$/);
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
    done(`${format(SUGURU.puzzle, 'seismic')}\n`),
  );
  write('sheet.txt', Buffer.from('\ufeff1\t0\r\n2\t1\r\n', 'utf16le'));
  expect(await puzzles('convert sheet.txt')).toMatchObject({
    status: 2,
    err: expect.stringContaining('add --empty 2'),
  });
  expect(await puzzles('convert sheet.txt --empty 2')).toEqual(done('1 0\n. 1\n'));
});

test('print writes what the library does, with every option passed on', async () => {
  const flags =
    '--per-page 2 --paper letter --no-solutions --hide-numbers --title "Klas 6" --symbols letters --lang nl';
  expect(await puzzles(`print ${both} ${flags} --play-url https://example.org/ -o pack.pdf`)).toEqual(
    done(''),
  );
  const options = {
    perPage: 2,
    paper: 'letter',
    solutions: false,
    puzzleNumbers: false,
    title: 'Klas 6',
    symbols: 'letters',
    locale: 'nl',
  };
  const pdf = await createPdf([TAKUZU, SUGURU], { ...options, playUrl: 'https://example.org/' });
  expect(readFileSync(join(folder, 'pack.pdf')).equals(pdf)).toBe(true);
});

test('print warns of cells too small to write in, and still writes the pack', async () => {
  expect(await puzzles('print takuzu --size 20 --level easy --seed 1 --per-page 6 -o small.pdf')).toEqual({
    status: 0,
    out: '',
    err: expect.stringContaining('too small to write in'),
  });
  expect(readFileSync(join(folder, 'small.pdf'), 'latin1')).toMatch(/^%PDF/);
});

test.each([
  ['solve', SEVERAL, 'A1, B1, A2'],
  ['grade', NONE, 'No solution'],
  ['solve', REPEATING, '(--repeat-lines)'],
  ['grade', REPEATING, 'add --repeat-lines'],
  ['print', REPEATING, 'add --repeat-lines'],
  ['solve', NEEDS_EXTRA_DISC, '(--extra-disc)'],
  ['grade', NEEDS_EXTRA_DISC, 'add --extra-disc'],
  ['print', SEVERAL, 'standard input, line 1: Several solutions'],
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
  ['generate takuzu --width 4 --height 11', 'with --repeat-lines'],
  ['generate takuzu --width 4 --height 11 --series a --dates 2027-01-01', 'with --repeat-lines'],
  ['generate suguru --repeat-lines', 'Takuzu only'],
  ['generate suguru --signs', '--signs is for Takuzu only'],
  ['generate takuzu --extra-disc', '--extra-disc needs a square with an odd side'],
  [`count ${CODES[0]} --extra-disc`, 'not 6×6'],
  [`solve ${CODES[0]} --signs`, '--signs is for new puzzles'],
  ['generate takuzu --repeat-lines --distinct-lines', 'cannot be used with'],
  ['generate takuzu --size 6 --signs --format unruly', 'signs'],
  ['solve workbook.xlsx', 'workbook.xlsx, line 1: This is not a text file'],
  ['generate suguru --from 5', '--seed'],
  ['generate suguru --stars 8', 'from 1 to 7'],
  ['generate suguru --level easy..', 'one of easy, medium, hard, expert'],
  ['generate suguru --stars 6..2', 'must rise, as in 2..6'],
  ['generate suguru --stars 7 --level expert', 'beyond expert, not expert'],
  ['generate suguru --stars 5..6 --level hard', 'either --level or --stars'],
  ['generate suguru --stars 2..3 --seed 1 --from 5', '--from cannot continue a range'],
  [`print ${CODES[0]} --stars 3`, '--stars is for new puzzles'],
  ['generate suguru --format unruly', 'cannot be written as unruly'],
  ['solve missing.txt', 'Cannot read missing.txt: no such file'],
  [`solve ${CODES[0]} --game suguru`, 'holds a takuzu'],
  ['print takuzu --count 1001', 'at most 1,000'],
  ['print takuzu --title 数独', '"数"'],
  ['print takuzu --play-url here', '--play-url must'],
])('"puzzles %s" ends with status 2 and says why', async (line, message) => {
  write('workbook.xlsx', 'PK\x03\x04\x14\0\0\0');
  expect(await puzzles(line)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});

test.each(['', 'generate', 'solve', 'grade', 'rate', 'count', 'convert', 'print'])(
  'the examples of "puzzles %s --help" work',
  async (command) => {
    write('my-puzzle.txt', format(TAKUZU.puzzle));
    write('newspaper.csv', REPEATING);
    write('sheet.csv', '1,0\n2,1');
    write('book.jsonl', JSON.stringify(SUGURU));
    write('photo.jpg', PICTURE.jpeg);
    write('screenshot.png', PICTURE.png);
    const examples = (await puzzles(`${command} --help`)).out.match(/(?<=^ {2})puzzles .*/gm);
    for (const example of examples) {
      let result = done('');
      for (const step of example.split(' | ').filter((each) => each.startsWith('puzzles '))) {
        result = await puzzles(step.replace('puzzles ', ''), result.out);
        const err = step.includes('--series') ? expect.stringMatching(/^.*this tag.*\n.*-board>\n$/) : '';
        expect(result, example).toMatchObject({ status: 0, err });
      }
    }
  },
);
