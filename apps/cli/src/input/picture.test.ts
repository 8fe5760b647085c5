import { encode, parse, parseAll } from '@puzzles/games';
import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { bytes, pngData, pngHeader, pngOf } from '../../../../packages/scan/src/testing/picture-files';
import { PICTURED, plainPicture } from '../../../../packages/scan/src/testing/plain-picture';
import { readPicture, remarksOn } from './picture';
import { hasSecondPicture } from './content';
import { doTask } from '../work/puzzle-tasks';
import { useCommand } from '../testing/command';
import { CODES, NEEDS_EXTRA_DISC, REPEATING, SEVERAL, SUGURU, TAKUZU, WITH_SIGNS } from '../testing/samples';

const { puzzles, start, read, write, folder } = useCommand();
const { png, jpeg } = await plainPicture();
const CODE = encode(parse(PICTURED));
const blank = (side) => pngOf(pngHeader(side, side), pngData(Array(side).fill(Array(side).fill([255]))));

beforeAll(() => {
  write('photo.jpg', jpeg);
  write('picture.txt', png);
  write('code.png', CODES[0]);
});

test('an improper reading that arrives in pieces is converted with its doubts, and reads back', async () => {
  const ambiguous = '1 1 . .\n0 0 . .\n1 . . .\n0 . . .';
  const file = (await plainPicture(ambiguous)).png;
  const { child, said, ended } = start(`convert ${CODES[1]} - photo.jpg --format json`);
  // The first piece is smaller than the signature.
  child.stdin.write(file.subarray(0, 2));
  while (said.out === '') await setTimeout(10);
  child.stdin.end(file.subarray(2));
  const { status, out, err } = await ended;
  const [ofCode, ofPicture, ofFile] = out.trim().split('\n');
  const near = (pixels) => expect.closeTo(pixels, -1);
  const corners = [
    [40, 40],
    [200, 40],
    [200, 200],
    [40, 200],
  ].map(([x, y]) => ({ x: near(x), y: near(y) }));
  expect(status).toBe(0);
  expect(ofCode).toBe(JSON.stringify({ puzzle: parse(CODES[1]) }));
  expect(JSON.parse(ofPicture)).toEqual({
    puzzle: parse(ambiguous),
    picture: { file: null, doubts: expect.arrayContaining([expect.any(Number)]), corners },
  });
  expect(JSON.parse(ofFile).picture).toEqual({ file: 'photo.jpg', doubts: [], corners });
  expect(parseAll(out).map(({ puzzle }) => puzzle)).toEqual(
    [CODES[1], ambiguous, PICTURED].map((text) => parse(text)),
  );
  expect(err).toMatch(/^puzzles: standard input: As read, .* exactly one solution\. Check [A-D]\d.*\n$/);
});

test.each(['solve', 'grade', 'rate', 'count', 'convert'])('%s adds a picture to its JSON alone', (name) => {
  const picture = { file: 'a\u2028b.png', doubts: [3], corners: [{ x: 1, y: 2 }] };
  const origin = { source: 'a.png', line: null };
  const textOf = (json, from) =>
    doTask(TAKUZU.puzzle, { name, json, format: json ? 'json' : 'text', limit: 2 }, from).text;
  const line = textOf(true, { ...origin, picture });
  expect(JSON.parse(line)).toEqual({ ...JSON.parse(textOf(true, origin)), picture });
  expect(line).not.toContain('\u2028');
  expect(parse(line)).toEqual(TAKUZU.puzzle);
  expect(textOf(false, { ...origin, picture })).toBe(textOf(false, origin));
});

test('--game and --corners hold for every picture, and --corners is not advised again', async () => {
  write('blank.png', blank(64));
  write('tiny.png', blank(8));
  const flags = '--game suguru --corners 4,4,60,4,60,60,4,60';
  const { status, out, err } = await puzzles(`convert blank.png tiny.png ${flags}`);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err).toMatch(/^puzzles: blank.png: No Suguru was found.*\n.*tiny.png: Corner \d .* is far outside/);
  expect(err).not.toContain('--corners');
});

test('--corners is not advised where it would not apply', async () => {
  await expect(readPicture(blank(8), 'blank', {})).rejects.toThrow(/^No Takuzu(?!.*--corners)/);
});

test.each([
  ['photo.jpg --output photo.jpg', 'photo.jpg is both an input and the output'],
  ['picture.txt --output photo.jpg', 'Cannot write photo.jpg: it is a picture'],
  ['photo.jpg --output new.PNG', "Cannot write new.PNG: that is a picture's name"],
  ['photo.jpg --corners 1,2,3', 'x and y of four corners'],
])('convert %s is refused, and changes no file', async (line, message) => {
  const result = await puzzles(`convert ${line}`);
  expect(result).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
  expect(readFileSync(join(folder, 'photo.jpg')).equals(jpeg)).toBe(true);
  expect(existsSync(join(folder, 'new.PNG'))).toBe(false);
});

test('a run without pictures may write over one', async () => {
  write('text.png', png);
  const { status } = await puzzles('convert code.png --format code --output text.png');
  expect([status, read('text.png')]).toEqual([0, `${CODES[0]}\n`]);
});

test('a second picture is told only after a PNG', () => {
  const files = [
    bytes(png, png),
    bytes(png, jpeg),
    png,
    bytes(png, 'more'),
    bytes(jpeg, jpeg),
    bytes(jpeg, png, png),
  ];
  expect(files.map(hasSecondPicture)).toEqual([true, true, false, false, false, false]);
});

test('pictures are known by their content and keep their place among texts, and each fault is named', async () => {
  const files = {
    blank: [blank(64), /No Takuzu or Suguru was found.* say where with --corners/],
    cut: [jpeg.subarray(0, -100), /cut short/],
    vast: [pngOf(pngHeader(9000, 9000)), /9000×9000 pixels.* 50 megapixels/],
    long: [png, /larger than 256 MB/],
    heic: [bytes('\0\0\0\x18ftypheic'), /HEIC.* Save it as PNG or JPEG/],
    ppm: [bytes('P6\n# scanned\n1 1\n255\n\xff\xff\xff'), /PPM.* Save it as PNG or JPEG/],
    pdf: [bytes('%PDF-1.7\n'), /PDF.* Save it as PNG or JPEG/],
    svg: [bytes('<?xml version="1.0"?>\n<svg></svg>'), /SVG.* Save it as PNG or JPEG/],
  };
  for (const [name, [file]] of Object.entries(files)) write(name, file);
  truncateSync(join(folder, 'long'), 2 ** 30);
  write('psd', bytes('8BPS\0\x01'));
  write('two', bytes(png, png));
  // One run serves for all, since starting the scanner takes longer than a scan.
  const line = `rate photo.jpg code.png - ${Object.keys(files).join(' ')} psd two picture.txt`;
  const { status, out, err } = await puzzles(line, png);
  const rows = out.trim().split('\n');
  expect(status).toBe(2);
  expect(rows.map((row) => row.split('\t').slice(4))).toEqual([
    ['photo.jpg', CODE],
    ['code.png, line 1', CODES[0]],
    ['standard input', CODE],
    ['two', CODE],
    ['picture.txt', CODE],
  ]);
  expect(err.trim().split('\n')).toEqual([
    ...Object.entries(files).map(([name, [, cause]]) =>
      expect.stringMatching(`^puzzles: ${name}: .*${cause.source}`),
    ),
    expect.stringMatching(/^puzzles: psd.* not a text file.* Save a picture as PNG or JPEG/),
    expect.stringMatching(/^puzzles: two: Only the first of its pictures is read/),
  ]);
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
