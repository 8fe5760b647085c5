import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { distance } from '../image/perspective';
import { Pyramid } from '../image/pyramid';
import { Chance } from '../testing/chance';
import { flatLattice } from '../testing/flat-lattice';
import { LAYOUTS } from '../testing/page';
import { pictureOf } from '../testing/shot';
import { simulate, type SimulateOptions } from '../testing/simulate';
import { pickFont } from '../testing/typefaces';
import { candidatesIn } from './candidates';
import { cellSizeOf, turned } from './lattice';

/** Finds the lattice of a photo, and gives its size and its worst crossing's error in cells. */
async function found(options: SimulateOptions) {
  const { picture, lattice: truth } = await simulate({
    size: { width: 6, height: 8 },
    megapixels: 0.25,
    ...options,
  });
  const [{ lattice }] = candidatesIn(new Pyramid(picture));
  const errors = truth.crossings.map((point, index) => distance(point, lattice.crossings[index] ?? point));
  return { size: [lattice.columns, lattice.rows], error: Math.max(...errors) / cellSizeOf(truth) };
}

describe('the likeliest lattice', () => {
  it.each(LAYOUTS)('is the board alone on a page laid out as "%s"', async (layout) => {
    const { size, error } = await found({ seed: layout, layout, style: 'thin-lines' });
    expect(size).toEqual([6, 8]);
    expect(error).toBeLessThan(0.1);
  });

  it.each(['borders-alone', 'coloured-tiles', 'dashed-lines'])(
    'has every cell in the style "%s"',
    async (style) => {
      expect((await found({ seed: style, layout: 'title', style })).size).toEqual([6, 8]);
    },
  );
});

it('turns a lattice so that its top right corner comes first', () => {
  const [a, b, c, d] = [
    { x: 0, y: 0 },
    { x: 4, y: 0 },
    { x: 4, y: 2 },
    { x: 0, y: 2 },
  ];
  expect(turned(flatLattice([a, b, c, d], 4, 2))).toEqual(flatLattice([b, c, d, a], 2, 4));
});

/** The lattice of 6 by 6 cells of 60 pixels in grey lines, less the first `cropped` rows of pixels. */
function ruled(cropped: number, notes = '') {
  const canvas = createCanvas(400, 400 - cropped);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, 400, 400);
  context.translate(20, 20 - cropped);
  context.fillStyle = '#ccc';
  for (let line = 0; line <= 360; line += 60) {
    context.fillRect(line, 0, 1, 361);
    context.fillRect(0, line, 361, 1);
  }
  context.fillStyle = 'black';
  context.font = `12px "${pickFont(new Chance(1))}"`;
  for (let cell = 0; cell < 36; cell++)
    context.fillText(notes, 60 * (cell % 6) + 6, 60 * Math.floor(cell / 6) + 13);
  return likeliestIn(canvas).lattice;
}

function likeliestIn(canvas: Canvas) {
  const [candidate] = candidatesIn(new Pyramid(pictureOf(canvas)));
  return candidate;
}

/** 6 by 6 tiles of 40 pixels on a dark ground, in a picture that is `width` wide. */
function tiled(colourAt: (column: number, row: number) => string, radius = 4, width = 280) {
  const canvas = createCanvas(width, 280);
  const context = canvas.getContext('2d');
  context.fillStyle = '#222';
  context.fillRect(0, 0, width, 280);
  for (let cell = 0; cell < 36; cell++) {
    const [column, row] = [cell % 6, Math.floor(cell / 6)];
    context.fillStyle = colourAt(column, row);
    context.beginPath();
    context.roundRect(22 + 40 * column, 22 + 40 * row, 36, 36, radius);
    context.fill();
  }
  return likeliestIn(canvas);
}

describe('a board of tiles', () => {
  const whole = { lattice: { columns: 6, rows: 6 }, isOpen: false };

  it('keeps a column of faint tiles beside bright ones', () => {
    expect(tiled((column) => (column === 5 ? '#2a2a2a' : '#3bd'))).toMatchObject(whole);
  });

  it('may have round tiles', () => {
    expect(tiled(() => '#888', 18)).toMatchObject(whole);
  });

  it('is open where the picture cuts through a column', () => {
    expect(tiled(() => '#888', 4, 240)).toMatchObject({ lattice: { columns: 5 }, isOpen: true });
  });

  it('is also tried without a row and a column of headings', () => {
    const { lattice, nearby } = tiled((column, row) => (column + row === 0 ? '#222' : '#888'));
    expect([lattice, nearby()[0]]).toMatchObject([whole.lattice, { columns: 5, rows: 5 }]);
  });
});

it('keeps a row that a crop has cut a quarter off', () => {
  expect(ruled(35)).toMatchObject({ columns: 6, rows: 6 });
});

it('follows faint lines, not the bold rows of notes beside them', () => {
  const lattice = ruled(0, '1,2,3,4,5');
  const errors = lattice.crossings.map(({ y }, index) => Math.abs(y - 20.5 - 60 * Math.floor(index / 7)));
  expect(Math.max(...errors)).toBeLessThan(60 / 20);
});
