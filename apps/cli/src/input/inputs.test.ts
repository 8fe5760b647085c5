import { tryReadings } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { anyText, damaged } from '../../../../packages/grid/src/testing/texts';
import { readPuzzle } from '../games';
import { report } from '../status';
import { CODES, SUGURU, TAKUZU } from '../testing/samples';
import { readEntries } from './inputs';

vi.mock('../status', async (original) => ({ ...(await original()), report: vi.fn() }));
beforeEach(() => void vi.mocked(report).mockClear());

/** Each puzzle in the bytes or, for one that is refused, the line at fault. */
async function read(data: string | Buffer, chunkSize = 65_536) {
  const bytes = Buffer.from(data);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  const found = [];
  for await (const entries of readEntries('file', chunks, {})) {
    for (const { line, text } of entries) {
      const { puzzles, refusals } = tryReadings([text], () => readPuzzle(text, {}));
      found.push(puzzles[0] ?? line + refusals[0].line - 1);
    }
  }
  return found;
}

const rows = (cells, width) =>
  cells
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
    .join('\n');
const grid = takuzu.format(TAKUZU.puzzle);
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
  ...['text', 'json', 'code', 'unruly'].map((form) => [TAKUZU.puzzle, takuzu.format(TAKUZU.puzzle, form)]),
  ...['text', 'json', 'seismic', 'puzzlink'].map((form) => [
    SUGURU.puzzle,
    suguru.format(SUGURU.puzzle, form),
  ]),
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
  ['nothing', '', [1]],
])('a file with %s', async (_, data, expected) => {
  expect(await read(data)).toEqual(expected);
});

test.each([
  ['one line', '1'.repeat(1_100_000), '1 MB'],
  ['rows', `${'1 0 '.repeat(250)}\n`.repeat(1100), '1 MB'],
  ['blank lines', '\n'.repeat(1_100_000), '1 MB'],
  ['a workbook', 'PK\x03\x04\x14\0\0\0', 'not a text file'],
])('reading ends at too much or no text: %s', async (_, data, message) => {
  expect(await read(data)).toEqual([]);
  expect(report).toHaveBeenCalledExactlyOnceWith(2, expect.stringContaining(message));
});

test('any bytes give puzzles, refusals with their lines, or a report', async () => {
  const texts = files.map((file) => file.map(([, written]) => written).join('\n\n'));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), anyText, damaged(texts)), async (data) => {
      vi.mocked(report).mockClear();
      const found = await read(data);
      expect(found.length + vi.mocked(report).mock.calls.length).toBeGreaterThan(0);
      for (const each of found) expect(each.width ?? each).toBeGreaterThan(0);
    }),
  );
});
