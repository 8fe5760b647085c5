import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { anyText, damaged } from '../../../grid/src/testing/texts';
import { altered } from '../../../grid/src/testing/values';
import { encode, format, generate, parseAll, parseStream, PuzzleError } from '../index';

const TAKUZU = generate({ game: 'takuzu', size: 6, level: 'medium', seed: 1 });
const SUGURU = generate({ game: 'suguru', size: 5, level: 'hard', seed: 1 });
const CODES = [encode(TAKUZU.puzzle), encode(SUGURU.puzzle)];

async function collect(stream) {
  const entries = [];
  for await (const entry of stream) entries.push(entry);
  return entries;
}

function chunksOf(data: string | Uint8Array, size: number) {
  return Array.from({ length: Math.ceil(data.length / size) }, (_, index) =>
    data.slice(index * size, (index + 1) * size),
  );
}

const streamed = (data, chunkSize = 65_536) => collect(parseStream(chunksOf(Buffer.from(data), chunkSize)));

/** Each puzzle in the bytes or, for one that is refused, the line at fault. */
const read = async (data, chunkSize?) =>
  (await streamed(data, chunkSize)).map(({ puzzle, line }) => puzzle ?? line);

const rows = (cells, width) =>
  cells
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
    .join('\n');
const grid = format(TAKUZU.puzzle);
const oneLine = grid.replace(/\s/g, '');
const givens = rows(
  SUGURU.puzzle.givens.map((given) => given ?? '.'),
  5,
);
const labels = rows(
  SUGURU.puzzle.regions.map((region) => String.fromCharCode(75 + region)),
  5,
);
const WRITTEN = [
  ...['text', 'json', 'code', 'unruly'].map((form) => [TAKUZU.puzzle, format(TAKUZU.puzzle, form)]),
  ...['text', 'json', 'seismic', 'puzzlink'].map((form) => [SUGURU.puzzle, format(SUGURU.puzzle, form)]),
  [TAKUZU.puzzle, `Monday\n\n${grid.replaceAll('1', '●').replaceAll('0', '○')}`],
  [TAKUZU.puzzle, `# by hand\n6 6\n${grid}`],
  [SUGURU.puzzle, JSON.stringify(SUGURU, null, 2)],
  [SUGURU.puzzle, `${givens}\n\n${labels}`],
  [SUGURU.puzzle, `Tuesday\n${labels}\n\n${givens}`],
];
const files = fc.array(fc.constantFrom(...WRITTEN), { minLength: 1, maxLength: 5 });
const ENCODINGS = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('any run of puzzles reads alike in any encoding, line ending and size of chunk', async () => {
  const ways = [
    fc.constantFrom(...ENCODINGS),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.integer({ min: 1, max: 300 }),
  ];
  await fc.assert(
    fc.asyncProperty(files, ...ways, async (file, encode, lineEnd, chunkSize) => {
      const text = file.map(([, written]) => written).join('\n\n');
      expect(await read(encode(text.replaceAll('\n', lineEnd)), chunkSize)).toEqual(
        file.map(([puzzle]) => puzzle),
      );
    }),
  );
});

test.each([
  ['one grid a line', `${oneLine}\n${oneLine}`, [TAKUZU.puzzle, TAKUZU.puzzle]],
  ['a JSON array', JSON.stringify([TAKUZU, SUGURU], null, 1), [TAKUZU.puzzle, SUGURU.puzzle]],
  ['a Markdown fence', `\`\`\`json\n${JSON.stringify(TAKUZU)}\n\`\`\`\n`, [TAKUZU.puzzle]],
  ['an old Windows code page', Buffer.from(grid.replaceAll('.', '\x96'), 'latin1'), [TAKUZU.puzzle]],
  ['a stray line in a list', `${CODES[0]}\noops\n${CODES[1]}`, [TAKUZU.puzzle, 2, SUGURU.puzzle]],
  [
    'a cut line of JSON',
    `${JSON.stringify(TAKUZU).slice(0, 60)}\n${JSON.stringify(SUGURU)}`,
    [1, SUGURU.puzzle],
  ],
  ['a long row', `${grid}\n\n${grid} 1\n\n${grid}`, [TAKUZU.puzzle, 13, TAKUZU.puzzle]],
  ['a faulty first block', `${givens}9\n\n${labels}\n\n${givens}\n\n${labels}`, [5, SUGURU.puzzle]],
  ['a JSON array after a byte order mark', `\ufeff${JSON.stringify([TAKUZU])}`, [TAKUZU.puzzle]],
  ['a JSON array that was cut off', `[\n${JSON.stringify(TAKUZU)},\n`, [TAKUZU.puzzle, 2]],
  ['a faulty grid under a drawing', `${format(SUGURU.puzzle)}\n# next\n${grid} 1`, [SUGURU.puzzle, 18]],
  ['nothing', '', [1]],
])('a file with %s', async (_, data, expected) => {
  expect(await read(data)).toEqual(expected);
});

test.each([
  ['one line', '1'.repeat(1_100_000), '1 MB'],
  ['rows', `${'1 0 '.repeat(250)}\n`.repeat(1100), '1 MB'],
  ['blank lines', '\n'.repeat(1_100_000), '1 MB'],
  ['a workbook', 'PK\x03\x04\x14\0\0\0', 'not a text file'],
])('reading ends at too much text, or at binary data: %s', async (_, data, message) => {
  const expected = [
    {
      line: expect.any(Number),
      error: expect.objectContaining({ message: expect.stringContaining(message) }),
    },
  ];
  expect(await streamed(data)).toEqual(expected);
  expect(parseAll(data)).toEqual(expected);
});

test.each([
  ['on one line', (items) => JSON.stringify(items), 1],
  [
    'pretty-printed',
    (items) => JSON.stringify(items, null, 2),
    2 + JSON.stringify(TAKUZU, null, 2).split('\n').length + 1,
  ],
])('a JSON array of over 1 MB is read puzzle by puzzle: %s', async (_, write, secondLine) => {
  const text = write(Array(600).fill({ ...TAKUZU, note: 'é ]}"\\'.repeat(250) }));
  expect(text.length).toBeGreaterThan(2 ** 20);
  const entries = await streamed(text);
  expect(entries.map(({ puzzle }) => puzzle)).toEqual(Array(600).fill(TAKUZU.puzzle));
  expect(entries[1].line).toBe(secondLine);
  expect(parseAll(text)).toEqual(entries);
});

test('an endless JSON array on one line gives its puzzles as they come', async () => {
  const endless = (function* () {
    yield Buffer.from('[');
    for (;;) yield Buffer.from(`${JSON.stringify(TAKUZU)},`.repeat(100));
  })();
  expect((await parseStream(endless).next()).value).toEqual({ line: 1, puzzle: TAKUZU.puzzle });
});

test('a long list with a grid on each line keeps its rule to the end', () => {
  const entries = parseAll(`# lines may repeat\n${`${oneLine}\n`.repeat(1001)}`);
  expect(entries.map(({ puzzle }) => puzzle)).toEqual(
    Array(1001).fill({ ...TAKUZU.puzzle, distinctLines: false }),
  );
});

test('lines count in the whole text, in an error too', () => {
  const [first, second, third] = parseAll(`${CODES[0]}\n\n${grid} 1\n\nMonday\n${grid}`);
  expect(first).toEqual({ line: 1, puzzle: TAKUZU.puzzle });
  expect(second).toMatchObject({ line: 8, error: { code: 'BAD_TEXT', line: 8 } });
  expect(second.error.message).toBe('Line 8: This row has 7 cells, but the grid is 6 wide.');
  expect(third).toEqual({ line: 10, puzzle: TAKUZU.puzzle });
});

test('the options hold for every puzzle', () => {
  const [takuzu, suguru] = parseAll(`10\n21\n\n${CODES[1]}`, {
    game: 'takuzu',
    empty: '2',
    distinctLines: false,
  });
  expect(takuzu.puzzle).toMatchObject({ givens: [1, 0, null, 1], distinctLines: false });
  expect(suguru.error.message).toContain('suguru');
});

test('the puzzles before a fault that ends the reading are kept', async () => {
  expect(parseAll(`${grid}\n\n${'1'.repeat(1_100_000)}`)).toMatchObject([
    { line: 1, puzzle: TAKUZU.puzzle },
    { line: 8, error: { code: 'TOO_LARGE' } },
  ]);
  const stream = parseStream(
    (function* () {
      yield `${grid}\n\n`;
      throw new Error('The disk failed.');
    })(),
  );
  expect((await stream.next()).value.puzzle).toEqual(TAKUZU.puzzle);
  await expect(stream.next()).rejects.toThrow('The disk failed.');
});

test('a list ends after 10,000 faults', () => {
  const entries = parseAll(`${CODES[0]}\n${'{}\n'.repeat(10_005)}`);
  expect([entries.length, entries[0].puzzle]).toEqual([10_002, TAKUZU.puzzle]);
  expect(entries.at(-1)).toEqual({ line: 10_002, error: refusedAs('TOO_LARGE', 'More than 10,000') });
});

test('a stream is read only as far as its entries are taken', async () => {
  let pulled = 0;
  const endless = (function* () {
    for (;;) yield `${CODES[pulled++ % 2]}\n`;
  })();
  for await (const { line } of parseStream(endless)) if (line === 3) break;
  expect(pulled).toBe(3);
});

test('bad arguments are thrown, and not listed as faulty puzzles', async () => {
  expect(() => parseAll(Buffer.from(grid))).toThrow(refusedAs('BAD_TEXT', 'Expected text'));
  expect(() => parseAll(grid, { empty: '.' })).toThrow(refusedAs('BAD_OPTION', 'empty'));
  await expect(collect(parseStream(null))).rejects.toThrow(refusedAs('BAD_TEXT', 'a stream'));
  await expect(collect(parseStream([7]))).rejects.toThrow(refusedAs('BAD_TEXT', 'a chunk'));
  await expect(collect(parseStream([grid], { game: 'go' }))).rejects.toThrow(refusedAs('BAD_OPTION', 'game'));
});

const texts = files.map((file) => file.map(([, written]) => written).join('\n\n'));

test('a stream of text gives what parseAll gives', async () => {
  const withoutZeros = damaged(texts).filter((text) => !text.includes('\0'));
  await fc.assert(
    fc.asyncProperty(withoutZeros, fc.integer({ min: 1, max: 300 }), async (text, chunkSize) => {
      expect(await collect(parseStream(chunksOf(text, chunkSize)))).toEqual(parseAll(text));
    }),
  );
});

test('any bytes give puzzles, or refusals with their lines', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), anyText, damaged(texts)), async (data) => {
      const entries = await streamed(data);
      expect(entries).not.toEqual([]);
      for (const { line, puzzle, error } of entries) {
        expect(line).toBeGreaterThan(0);
        if (!puzzle) expect([error instanceof PuzzleError, error.line]).toEqual([true, line]);
      }
    }),
  );
});

test('JSON with any values in it gives refusals with their lines, or puzzles that read back', () => {
  const signs = [{ cells: [0, 1], same: true }];
  const values = fc.constantFrom(
    { ...TAKUZU.puzzle, signs, extraDisc: false },
    [SUGURU, CODES[0]],
    { puzzles: [TAKUZU.puzzle, CODES[1]] },
    { game: 'Binairo', size: 6, grid: grid.split('\n'), signs },
    { game: 'tectonic', clues: givens.split('\n'), regions: labels.split('\n').map((row) => [...row]) },
  );
  fc.assert(
    fc.property(altered(values), (value) => {
      for (const { line, puzzle, error } of parseAll(JSON.stringify(value))) {
        if (puzzle) expect(parseAll(format(puzzle, 'json'))).toEqual([{ line: 1, puzzle }]);
        else expect([error.line, error.message.length < 400]).toEqual([line, true]);
      }
    }),
  );
});

test('a whole file’s bytes are read as one chunk', async () => {
  const { puzzle } = generate({ game: 'suguru', size: 5, seed: 1 });
  const entries = [];
  for await (const entry of parseStream(Buffer.from(encode(puzzle)))) entries.push(entry);
  expect(entries).toEqual([{ line: 1, puzzle }]);
});
