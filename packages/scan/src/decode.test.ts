import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { decodePicture } from './decode';
import { big, bytes, chunk, exifOf, jpegOf, pngData, pngHeader, pngOf } from './testing/picture-files';
import { segment, withSegments } from './testing/picture-files';

const spies = ['log', 'warn', 'error'].map((name) => vi.spyOn(console, name));
afterEach(() => expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]));

const gridOf = (width, height, pixel) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y)));

/** Six squares, numbered 123 over 456, each with 40 times its number of grey. */
const SIDE = 16;
const squares = gridOf(3 * SIDE, 2 * SIDE, (x, y) => [
  40 * (1 + Math.floor(x / SIDE) + 3 * Math.floor(y / SIDE)),
]);
const pictureOf = (pixels) => ({
  width: 3 * SIDE,
  height: 2 * SIDE,
  data: new Uint8ClampedArray(pixels.flat(2)),
});
const GREYS = pictureOf(squares.map((row) => row.map(([grey]) => [grey, grey, grey, 255])));
const PNG_PARTS = [pngHeader(3 * SIDE, 2 * SIDE), pngData(squares)];
const PNG = pngOf(...PNG_PARTS);
const JPEG = await jpegOf(GREYS);
const PROGRESSIVE = await jpegOf(GREYS, { progressive: true });

/** The numbers of the squares as a file shows them, with a slash between rows. */
async function squaresIn(file) {
  const { width, height, data } = await decodePicture(file);
  const number = (x, y) => Math.round(data[4 * ((y + 0.5) * SIDE * width + (x + 0.5) * SIDE)] / 40);
  return gridOf(width / SIDE, height / SIDE, number)
    .map((row) => row.join(''))
    .join('/');
}

describe.each([0, 1])('a PNG with interlace %i', (interlace) => {
  const [width, height] = [11, 9];
  const kinds = [
    ...[1, 2, 4, 8, 16].map((depth) => ['grey', 0, 1, depth]),
    ...[1, 2, 4, 8].map((depth) => ['a palette', 3, 1, depth]),
    ...[8, 16].flatMap((depth) => [
      ['colour', 2, 3, depth],
      ['grey and opacity', 4, 2, depth],
      ['colour and opacity', 6, 4, depth],
    ]),
  ];

  test.each(kinds)(
    'of %s (type %i, %i samples of %i bits) decodes exactly',
    async (_, type, samples, depth) => {
      const levels = 2 ** depth;
      const pixels = gridOf(width, height, (x, y) =>
        Array.from({ length: samples }, (_, band) => (x * 4099 + y * y * 9001 + band * 20_011) % levels),
      );
      const palette = Array.from({ length: Math.min(levels, 256) }, (_, index) => [index, 255 - index, 7]);
      // Where there is no sample for opacity, tRNS makes the first pixel's colour clear.
      const [[clear]] = pixels;
      const transparency = type === 3 ? [0] : clear.flatMap((sample) => big(sample, 2));
      const extras = [
        ...(type === 3 ? [chunk('PLTE', palette.flat())] : []),
        ...(type < 4 ? [chunk('tRNS', transparency)] : []),
      ];
      const expected = pixels.flat().flatMap((pixel) => {
        const scaled = pixel.map((sample) => (depth === 16 ? sample >> 8 : (sample * 255) / (levels - 1)));
        const opacity = type >= 4 ? scaled.pop() : String(pixel) === String(clear) ? 0 : 255;
        const colour = type === 3 ? palette[pixel[0]] : [0, 1, 2].map((band) => scaled[band] ?? scaled[0]);
        return [...colour, opacity];
      });
      const header = pngHeader(width, height, depth, type, interlace);
      const picture = await decodePicture(pngOf(header, ...extras, pngData(pixels, depth, interlace)));
      expect(picture).toStrictEqual({ width, height, data: new Uint8ClampedArray(expected) });
    },
  );
});

test.each([{}, { progressive: true }, { grey: true }])('a JPEG with %j decodes', async (options) => {
  const colour = options.grey ? [90, 90, 90, 255] : [200, 90, 30, 255];
  const file = await jpegOf(pictureOf(gridOf(3 * SIDE, 2 * SIDE, () => colour)), options);
  const { width, height, data } = await decodePicture(file);
  expect([width, height, data.length]).toEqual([48, 32, 48 * 32 * 4]);
  expect(data.filter((value, at) => Math.abs(value - colour[at % 4]) > 2)).toHaveLength(0);
});

test.each([
  [1, '123/456'],
  [2, '321/654'],
  [3, '654/321'],
  [4, '456/123'],
  [5, '14/25/36'],
  [6, '41/52/63'],
  [7, '63/52/41'],
  [8, '36/25/14'],
  [9, '123/456'],
])('EXIF orientation %i shows %s', async (orientation, seen) => {
  const xmp = segment(0xe1, 'http://ns.adobe.com/xap/1.0/\0');
  for (const order of ['II', 'MM']) {
    const exif = exifOf(orientation, order);
    expect(await squaresIn(withSegments(JPEG, xmp, segment(0xe1, 'Exif\0\0', exif)))).toBe(seen);
    expect(await squaresIn(pngOf(...PNG_PARTS, chunk('eXIf', exif)))).toBe(seen);
  }
});

const turned = withSegments(JPEG, segment(0xe1, 'Exif\0\0', exifOf(6)));
const beforeEnd = (jpeg, ...parts) => bytes(jpeg.subarray(0, -2), ...parts, jpeg.subarray(-2));

test.each([
  ['a turned thumbnail', withSegments(JPEG, segment(0xe1, 'Exif\0\0', exifOf(1), turned))],
  ['a second picture and a video after its end', bytes(JPEG, turned, '\0\0\0\x18ftypmp42\xff\xc0')],
  ['cut EXIF', withSegments(JPEG, segment(0xe1, 'Exif\0\0', exifOf(6).subarray(0, 25)))],
  ['a little padding', beforeEnd(JPEG, Buffer.alloc(100))],
  ['text after its end', bytes(PNG, 'more')],
  ['a bad comment and profile', pngOf(PNG_PARTS[0], chunk('tEXt', [1]), chunk('iCCP', [2]), PNG_PARTS[1])],
  ['its bytes in an ArrayBuffer', new Uint8Array(PNG).buffer],
])('a file with %s decodes', async (_, file) => {
  expect(await squaresIn(file)).toBe('123/456');
});

function changed(file, at, values) {
  const copy = bytes(file);
  copy.set(values, at);
  return copy;
}
const frame = JPEG.indexOf(bytes([0xff, 0xc0]));
const lastScan = PROGRESSIVE.subarray(PROGRESSIVE.lastIndexOf(bytes([0xff, 0xda])), -2);
const zeros = (length) => chunk('IDAT', deflateSync(Buffer.alloc(length)));

test.each([
  ['nothing', bytes(), 'is empty'],
  ['text', bytes('1 0 . .'), 'not a PNG or JPEG'],
  ['a GIF', bytes('GIF89a\x01\0\x01\0'), 'a GIF picture, which cannot be decoded. Save it as PNG or JPEG.'],
  ['a HEIC', bytes('\0\0\0\x18ftypheic'), 'a HEIC picture'],
  ['a cut PNG', PNG.subarray(0, -20), 'cut short'],
  ['a PNG with a changed byte', changed(PNG, 50, [PNG[50] ^ 1]), 'PNG is damaged'],
  ['a PNG without a header', pngOf(PNG_PARTS[1]), 'header is not valid'],
  ['a PNG of no width', pngOf(pngHeader(0, 2 ** 31), zeros(9)), 'no pixels'],
  ['a PNG with too little data', pngOf(pngHeader(100, 100), zeros(101)), 'cannot be decoded'],
  ['a PNG with far too much data', pngOf(pngHeader(4, 4), zeros(1e6)), 'more data than its size allows'],
  ['a PNG with a second header', pngOf(PNG_PARTS[0], pngHeader(30_000, 30_000), PNG_PARTS[1]), 'size twice'],
  ['a cut JPEG', JPEG.subarray(0, -10), 'cut short'],
  ['a cut progressive JPEG', PROGRESSIVE.subarray(0, -lastScan.length - 2), 'cut short'],
  ['a JPEG with too little data', changed(JPEG, frame + 5, big(2000, 2)), 'cannot be decoded'],
  ['a JPEG with far too much data', beforeEnd(JPEG, Buffer.alloc(1e5, 1)), 'more data than its size allows'],
  [
    'a JPEG with a second header',
    beforeEnd(JPEG, segment(0xc0, [8, 99, 0, 99, 0, 1, 1, 17, 0])),
    'size twice',
  ],
  ['a JPEG of endless scans', beforeEnd(PROGRESSIVE, ...Array(100).fill(lastScan)), 'more than 64 scans'],
  ['a CMYK JPEG', changed(JPEG, frame + 9, [4]), 'CMYK JPEG, which cannot be decoded. Save it as PNG'],
  ['a 12-bit JPEG', changed(JPEG, frame + 4, [12]), '12-bit'],
  ['an arithmetic-coded JPEG', changed(JPEG, frame + 1, [0xc9]), 'arithmetic'],
  ['a name', 'photo.png', 'Uint8Array'],
])('%s is refused', async (_, file, message) => {
  await expect(decodePicture(file)).rejects.toMatchObject({
    code: 'BAD_PICTURE',
    message: expect.stringContaining(message),
  });
});

test.each([
  ['PNG', pngOf(pngHeader(60_000, 60_000), zeros(9))],
  ['JPEG', changed(JPEG, frame + 5, [...big(60_000, 2), ...big(60_000, 2)])],
])('a %s that declares too many pixels is refused for that', async (_, file) => {
  await expect(decodePicture(file)).rejects.toMatchObject({ code: 'TOO_LARGE' });
});

test('files that are decoded at the same time do not disturb each other', async () => {
  const files = [turned, changed(JPEG, frame + 5, big(2000, 2)), PNG, PROGRESSIVE];
  const results = await Promise.all(files.map((file) => squaresIn(file).catch(({ code }) => code)));
  expect(results).toEqual(['41/52/63', 'BAD_PICTURE', '123/456', '123/456']);
});

test('a file with any bytes changed gives a whole picture or a PuzzleError', async () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const withChanges = (file, list) =>
    list.reduce((last, [at, byte]) => changed(last, at % last.length, [byte]), file);
  const plain = fc
    .tuple(fc.constantFrom(PNG, turned, PROGRESSIVE), changes)
    .map((each) => withChanges(...each));
  // With its checksums made anew, a change gets as far as the decoder.
  const summed = fc.tuple(fc.nat(2), changes).map(([changedPart, list]) => {
    const parts = [PNG_PARTS[0].subarray(8, -4), Buffer.alloc(49 * 32), exifOf(6)];
    const [header, rows, exif] = parts.with(changedPart, withChanges(parts[changedPart], list));
    return pngOf(chunk('IHDR', header), chunk('eXIf', exif), chunk('IDAT', deflateSync(rows)));
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(plain, summed), (file) =>
      decodePicture(file).then(
        ({ width, height, data }) => data.length > 0 && data.length === width * height * 4,
        ({ name, code }) => name === 'PuzzleError' && ['BAD_PICTURE', 'TOO_LARGE'].includes(code),
      ),
    ),
  );
});
