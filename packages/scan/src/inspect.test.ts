import { format, generate } from '@puzzles/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectPicture } from './inspect';
import { big, bytes, little, pngHeader, pngOf, segment } from './testing/picture-files';

const box = (type, ...body) => bytes(big(bytes(...body).length + 8, 4), type, ...body);
const ZERO = big(0, 4);

function heif(brand, width, height) {
  const properties = box('ipco', box('ispe', ZERO, big(width, 4), big(height, 4)));
  const owners = box('ipma', ZERO, big(1, 4), [0, 1, 1, 1]);
  const meta = box('meta', ZERO, box('pitm', ZERO, [0, 1]), box('iprp', properties, owners));
  return bytes(box('ftyp', 'mif1', ZERO, 'mif1', brand), meta);
}

/** The start of a file of each format that declares a size. */
const HEADERS = {
  png: (width, height) => pngOf(pngHeader(width, height)),
  jpeg: (width, height) =>
    bytes(
      [0xff, 0xd8],
      segment(0xe1, 'Exif\0\0', [0xff, 0xd8], segment(0xc0, [8, 0, 9, 0, 9])),
      segment(0xc2, [8], big(height, 2), big(width, 2)),
    ),
  heic: (width, height) => heif('heic', width, height),
  avif: (width, height) => heif('avif', width, height),
  webp: (width, height) =>
    bytes('RIFF', ZERO, 'WEBPVP8X', little(10, 4), ZERO, little(width - 1, 3), little(height - 1, 3)),
  gif: (width, height) => bytes('GIF89a', little(width, 2), little(height, 2), ZERO),
  bmp: (width, height) => bytes('BM', ZERO, ZERO, ZERO, little(40, 4), little(width, 4), little(-height, 4)),
};

test.each(Object.entries(HEADERS))('%s tells its size, up to 50 megapixels', (name, header) => {
  expect(inspectPicture(header(10_000, 5000))).toEqual({ format: name, width: 10_000, height: 5000 });
  expect(() => inspectPicture(header(10_000, 5001))).toThrow(expect.objectContaining({ code: 'TOO_LARGE' }));
});

test.each([
  ['tiff', 'II*\0\x08\0\0\0'],
  ['tiff', 'MM\0*\0\0\0\x08'],
  ['pdf', '%PDF-1.7\n'],
  ['svg', '<?xml version="1.0"?>\n<!-- A board -->\n<svg xmlns="http://www.w3.org/2000/svg">'],
  ['png', '\x89PNG\r\n\x1a\n'],
  ['jpeg', '\xff\xd8\xff'],
])('%s is known without a size', (name, start) => {
  expect(inspectPicture(bytes(start))).toEqual({ format: name });
});

test('a text is no picture, whatever its title and encoding', () => {
  const text = format(generate({ game: 'takuzu', size: 6, seed: 1 }).puzzle, 'text');
  for (const title of [
    '',
    'BMW club puzzle',
    'GIF89a',
    'RIFF no WEBPVP8',
    'II*',
    'MM',
    'The ftypheic',
    '<b>1</b>',
  ]) {
    const [plain, wide] = ['utf8', 'utf16le'].map((encoding) => Buffer.from(`${title}\n${text}`, encoding));
    const files = [plain, wide, bytes([0xff, 0xfe], wide), bytes(wide).swap16()];
    expect(files.map(inspectPicture), title).toEqual([null, null, null, null]);
  }
});

test('it takes a buffer or a view into one, and refuses anything else', () => {
  const padded = new Uint8Array(bytes('padding', HEADERS.png(3, 2)));
  expect(inspectPicture(padded.subarray(7))).toEqual({ format: 'png', width: 3, height: 2 });
  expect(inspectPicture(padded.slice(7).buffer)).toEqual({ format: 'png', width: 3, height: 2 });
  expect(inspectPicture(new Uint8Array())).toBeNull();
  expect(() => inspectPicture('photo.png')).toThrow(expect.objectContaining({ code: 'BAD_PICTURE' }));
});

test('a changed or cut header gives a size within the limit, none, or TOO_LARGE', () => {
  const header = fc.constantFrom(...Object.values(HEADERS).map((make) => make(300, 200)));
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(header, changes, fc.nat(200), (original, changed, length) => {
      const file = bytes(original);
      for (const [at, byte] of changed) file[at % file.length] = byte;
      try {
        const { width = 1, height = 1 } = inspectPicture(file.subarray(0, length)) ?? {};
        return width > 0 && height > 0 && width * height <= 50e6;
      } catch (error) {
        return error.code === 'TOO_LARGE';
      }
    }),
  );
});
