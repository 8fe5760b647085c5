import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { chooseBoard } from './choose-board';
import { distance } from './image/perspective';
import { Pyramid } from './image/pyramid';
import { scan, straighten, type Picture, type Point } from './index';
import { cellSizeOf, cornersOf, turned } from './lattice/lattice';
import { isReadExactly, simulate, type Simulated } from './testing/simulate';

let photo: Simulated;
let corners: Point[];
beforeAll(async () => {
  const size = { width: 5, height: 6 };
  photo = await simulate({ seed: 3, style: 'thin-lines', layout: 'title', size, megapixels: 0.2 });
  corners = cornersOf(photo.lattice);
});

const cornersOfPicture = ({ width, height }: Picture): Point[] => [
  { x: 0, y: 0 },
  { x: width, y: 0 },
  { x: width, y: height },
  { x: 0, y: height },
];
const blank = (width: number, height: number): Picture => ({
  width,
  height,
  data: new Uint8Array(width * height * 4).fill(255),
});
const refusal = (code: string, words: string) =>
  expect.objectContaining({ name: 'PuzzleError', code, message: expect.stringContaining(words) });

describe('scan', () => {
  it('gives the corners, and leaves the picture as it was', () => {
    const before = Buffer.from(photo.picture.data);
    const scanned = scan(photo.picture);
    expect(isReadExactly(photo, scanned.puzzle)).toBe(true);
    expect(scanned.doubts).toEqual([]);
    const errors = scanned.corners.map((corner, index) => distance(corner, corners[index]));
    expect(Math.max(...errors)).toBeLessThan(0.1 * cellSizeOf(photo.lattice));
    expect(before.equals(Buffer.from(photo.picture.data))).toBe(true);
  });

  it('takes corners that are a little off, in either direction round the board', () => {
    const off = 0.3 * cellSizeOf(photo.lattice);
    const [a, b, c, d] = corners.map(({ x, y }, index) => ({ x: x + (index % 2 ? off : -off), y: y + off }));
    const scanned = scan(photo.picture, { corners: [a, b, c, d] });
    expect(isReadExactly(photo, scanned.puzzle)).toBe(true);
    expect(distance(scanned.corners[2], corners[2])).toBeLessThan(off / 3);
    expect(scan(photo.picture, { corners: [a, d, c, b] })).toEqual(scanned);
  });

  it('looks around rough corners, and gives the true ones in the whole picture', () => {
    const cell = cellSizeOf(photo.lattice);
    const frame = corners.map(({ x, y }) => ({ x: x + cell, y: y + cell }));
    const scanned = scan(photo.picture, { corners: frame, rough: true });
    expect(isReadExactly(photo, scanned.puzzle)).toBe(true);
    expect(distance(scanned.corners[0], corners[0])).toBeLessThan(0.1 * cell);
    const outside = cornersOfPicture(blank(4, 4)).map(({ x, y }) => ({ x: x - 20, y: y - 20 }));
    expect(() => scan(blank(50, 50), { corners: outside, rough: true })).toThrow(
      refusal('BAD_PICTURE', 'between these corners'),
    );
  });

  it('doubts the corners of a board that may go on, also when it lies on its side', () => {
    const onItsSide = { lattice: turned(photo.lattice), isOpen: true, nearby: () => [] };
    const board = chooseBoard(new Pyramid(photo.picture), [onItsSide], ['suguru']);
    expect(board).toMatchObject({ puzzle: { width: 5, height: 6 }, proper: true, doubts: [0, 4, 25, 29] });
  });

  it('reads a photo that lies on its side', () => {
    const [a, b, c, d] = cornersOfPicture(photo.picture);
    const size = { width: photo.picture.height, height: photo.picture.width };
    expect(isReadExactly(photo, scan(straighten(photo.picture, [b, c, d, a], size)).puzzle)).toBe(true);
  });

  it('doubts the corners of a Takuzu with one odd side, since a row may be lost', async () => {
    const size = { width: 5, height: 6 };
    const odd = await simulate({
      seed: 1,
      style: 'digits',
      kind: 'scan',
      layout: 'title',
      size,
      megapixels: 0.2,
    });
    expect(scan(odd.picture)).toMatchObject({ puzzle: size, doubts: [0, 4, 25, 29] });
  });

  it('reads only the game that is asked for', () => {
    expect(() => scan(photo.picture, { game: 'takuzu' })).toThrow(
      refusal('BAD_PICTURE', 'No Takuzu was found'),
    );
  });

  it.each([
    [null, 'BAD_PICTURE', 'not null'],
    [Promise.resolve(blank(2, 2)), 'BAD_PICTURE', 'not a Promise'],
    [new Uint8Array(9), 'BAD_PICTURE', 'Decode a file first'],
    [{ ...blank(2, 2), width: 1.5 }, 'BAD_PICTURE', 'width is a whole number'],
    [{ ...blank(2, 2), height: 3 }, 'BAD_PICTURE', 'take 24 bytes of RGBA, but data has 16'],
    [{ width: 1, height: 1, data: [0, 0, 0, 0] }, 'BAD_PICTURE', 'not an array'],
    [{ ...blank(1, 1), width: 10_000, height: 5001 }, 'TOO_LARGE', '50 megapixels'],
    [blank(200, 200), 'BAD_PICTURE', 'No Takuzu or Suguru was found'],
  ])('refuses bad picture %#', (picture, code, words) => {
    expect(() => scan(picture as Picture)).toThrow(refusal(code, words));
  });

  it('refuses bad options by name', () => {
    const [a, b, c, d] = corners;
    const refused = (options: object, words: string) =>
      expect(() => scan(photo.picture, options)).toThrow(refusal('BAD_OPTION', words));
    refused({ corner: corners }, 'no option "corner"');
    refused({ corners, rough: 1 }, 'rough');
    refused({ game: 'sudoku' }, 'sudoku');
    refused({ corners: [a, b, c] }, 'not 3 of them');
    refused({ corners: [a, b, c, { x: NaN, y: 0 }] }, 'Corner 4 must be');
    refused({ corners: [a, b, c, { x: -1e6, y: 0 }] }, 'far outside');
    refused({ corners: [a, b, d, c] }, 'do not go round');
    refused({ corners: [a, a, a, a] }, 'do not go round');
  });

  it('refuses random pixels of any shape, with nothing but its own error', () => {
    const side = fc.integer({ min: 1, max: 90 });
    fc.assert(
      fc.property(
        side,
        side,
        fc.uint8Array({ minLength: 1, maxLength: 200, size: 'max' }),
        (width, height, bytes) => {
          const data = Uint8Array.from({ length: width * height * 4 }, (_, at) => bytes[at % bytes.length]);
          expect(() => scan({ width, height, data })).toThrow(refusal('BAD_PICTURE', 'was found'));
        },
      ),
      { numRuns: 25 },
    );
  });
});

describe('straighten', () => {
  it('gives a picture back from its own corners', () => {
    const data = Uint8ClampedArray.from({ length: 12 * 3 * 4 }, (_, at) => (at % 4 === 3 ? 255 : at));
    const picture = { width: 12, height: 3, data };
    expect(straighten(picture, cornersOfPicture(picture), picture)).toEqual(picture);
  });

  it('lays dark ink on white, and light ink on black', () => {
    const groundOf = (ink: number) => {
      const picture = { width: 4, height: 1, data: new Uint8Array(16) };
      picture.data.set([ink, ink, ink, 255]);
      return straighten(picture, cornersOfPicture(picture), picture).data[12];
    };
    expect([groundOf(20), groundOf(240)]).toEqual([255, 0]);
  });

  it('refuses a size that is no size, or too large', () => {
    expect(() => straighten(photo.picture, corners, { width: 0, height: 5 })).toThrow(
      refusal('BAD_OPTION', 'width'),
    );
    expect(() => straighten(photo.picture, corners, { width: 1e5, height: 1e5 })).toThrow(
      refusal('TOO_LARGE', '50 mega'),
    );
  });
});
