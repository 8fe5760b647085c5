import { describe, expect, it } from 'vitest';
import { distance } from '../image/perspective';
import { Pyramid } from '../image/pyramid';
import { LAYOUTS } from '../testing/page';
import { simulate, type SimulateOptions } from '../testing/simulate';
import { candidatesIn } from './candidates';
import { cellSizeOf, flatLattice, turned } from './lattice';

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
