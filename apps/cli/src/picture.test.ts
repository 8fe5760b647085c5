import { encode, parse } from '@puzzles/games';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { bytes, pngData, pngHeader, pngOf } from '../../../packages/scan/src/testing/picture-files';
import { PICTURED, plainPicture } from '../../../packages/scan/src/testing/plain-picture';
import { remarksOn } from './picture';
import { useCommand } from './testing/command';
import { CODES, NEEDS_EXTRA_DISC, REPEATING, SEVERAL, SUGURU, TAKUZU, WITH_SIGNS } from './testing/samples';

const { puzzles, start, write, folder } = useCommand();
const { png, jpeg } = await plainPicture();
const CODE = encode(parse(PICTURED));

beforeAll(() => {
  write('photo.jpg', jpeg);
  write('picture.txt', png);
  write('code.png', CODES[0]);
});

test('pictures are known by their content, and keep their place among texts', async () => {
  const { status, out, err } = await puzzles('rate photo.jpg code.png - picture.txt', png);
  const rows = out.trim().split('\n');
  expect({ status, err }).toEqual({ status: 0, err: '' });
  expect(rows.map((row) => row.split('\t').slice(4))).toEqual([
    ['photo.jpg', CODE],
    ['code.png, line 1', CODES[0]],
    ['standard input', CODE],
    ['picture.txt', CODE],
  ]);
});

test('a picture may arrive in pieces smaller than its signature', async () => {
  const { child, said, ended } = start(`convert ${CODES[1]} - --format code`);
  child.stdin.write(png.subarray(0, 2));
  while (said.out === '') await setTimeout(10);
  child.stdin.end(png.subarray(2));
  expect(await ended).toEqual({ status: 0, out: `${CODES[1]}\n${CODE}\n`, err: '' });
});

test('a reading that is not proper is converted with a warning', async () => {
  const ambiguous = '1 1 . .\n0 0 . .\n1 . . .\n0 . . .';
  const { status, out, err } = await puzzles('convert', (await plainPicture(ambiguous)).png);
  expect({ status, out }).toEqual({ status: 0, out: `${ambiguous}\n` });
  expect(err).toMatch(/^puzzles: standard input: As read, .* exactly one solution\. Check [A-D]\d.*\n$/);
});

test.each([
  ['--game suguru', 'photo.jpg: No Suguru was found'],
  ['--corners 0,0,9000,0,9000,90,0,90', 'photo.jpg: Corner 2 (9000, 0) is far outside'],
  ['--output photo.jpg', 'photo.jpg is both an input and the output'],
  ['--corners 1,2,3', 'x and y of four corners'],
])('a picture is refused with %s', async (flag, message) => {
  const result = await puzzles(`convert photo.jpg ${flag}`);
  expect(result).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});

test('each picture that gives no puzzle is reported with its cause, and gives no result', async () => {
  const files = {
    blank: [
      pngOf(pngHeader(64, 64), pngData(Array(64).fill(Array(64).fill([255])))),
      /No Takuzu or Suguru was found/,
    ],
    cut: [jpeg.subarray(0, -100), /cut short/],
    vast: [pngOf(pngHeader(9000, 9000)), /9000×9000 pixels.* 50 megapixels/],
    long: [png, /larger than 256 MB/],
    heic: [bytes('\0\0\0\x18ftypheic'), /HEIC.* Save it as PNG or JPEG/],
    pdf: [bytes('%PDF-1.7\n'), /PDF.* Save it as PNG or JPEG/],
    svg: [bytes('<?xml version="1.0"?>\n<svg></svg>'), /SVG.* Save it as PNG or JPEG/],
  };
  for (const [name, [file]] of Object.entries(files)) write(name, file);
  truncateSync(join(folder, 'long'), 2 ** 30);
  const { status, out, err } = await puzzles(`rate ${Object.keys(files).join(' ')}`);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err.trim().split('\n')).toEqual(
    Object.entries(files).map(([name, [, cause]]) =>
      expect.stringMatching(`^puzzles: ${name}: .*${cause.source}`),
    ),
  );
});

test('a picture that declares too many pixels is refused while its pipe is still open', async () => {
  const { child, ended } = start('solve');
  child.stdin.write(bytes(pngOf(pngHeader(9000, 9000)), Buffer.alloc(2000)));
  expect(await ended).toMatchObject({ status: 2, out: '', err: expect.stringContaining('50 megapixels') });
});

test('a book takes pictures among its files', async () => {
  write(
    'book.json',
    JSON.stringify({ title: 'Clippings', chapters: [{ title: 'May', files: ['photo.jpg', 'code.png'] }] }),
  );
  const { status, err } = await puzzles('book book.json --output book.pdf');
  expect({ status, err }).toEqual({ status: 0, err: expect.stringMatching(/^puzzles: 2 puzzles on/) });
});

const repeating = { ...parse(REPEATING), distinctLines: false };

test.each([
  [TAKUZU.puzzle, [], {}, []],
  [WITH_SIGNS, [], {}, []],
  [SUGURU.puzzle, [1, 5, 24], {}, ['The reading is not certain. Check B1, A2 and E5 against the picture.']],
  [TAKUZU.puzzle, [...Array(36).keys()], {}, [expect.stringContaining('D5, E5 and 7 other cells against')]],
  [
    parse(SEVERAL),
    [],
    {},
    ['As read, the puzzle does not have exactly one solution. Check it against the picture.'],
  ],
  [repeating, [], {}, [expect.stringMatching(/lines may repeat.*--distinct-lines/)]],
  [repeating, [], { repeatLines: true }, []],
  [repeating, [], { showsRules: true }, []],
  [
    { ...WITH_SIGNS, distinctLines: true },
    [],
    {},
    [expect.any(String), expect.stringMatching(/must differ.*--repeat-lines/)],
  ],
  [parse(NEEDS_EXTRA_DISC, { extraDisc: true }), [], {}, [expect.stringContaining('one more 1 than 0')]],
])('the remarks on reading %#', (puzzle, doubts, flags, remarks) => {
  expect(remarksOn(puzzle, doubts, flags)).toEqual(remarks);
});
