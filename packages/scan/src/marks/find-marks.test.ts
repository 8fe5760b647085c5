import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { flatten } from '../flat-board';
import { Pyramid } from '../image/pyramid';
import { CLEAR, TOSS_UP, UNSURE } from '../reading/reading';
import { Chance } from '../testing/chance';
import { flatLattice } from '../testing/flat-lattice';
import { cellBox, Pen } from '../testing/pen';
import { pickFont } from '../testing/typefaces';
import { GLYPHS, type Cell } from './cell';
import { findMarks } from './find-marks';

interface Drawing {
  /** The side of a cell in pixels. */
  cell?: number;
  paper?: string;
  ink?: string;
  height?: number;
  line?: number;
  /** How far the lattice is from the lines, as a share of a cell. */
  slip?: number;
  /** Chooses the typeface. */
  seed?: number;
  under?: (pen: Pen, font: string) => void;
  over?: (pen: Pen, font: string, context: SKRSContext2D) => void;
}

/** Draws one row of cells, with a dot in `text` for each blank one, and finds its marks. */
function marksOf(text: string, drawing: Drawing = {}): Cell[] {
  const { cell = 40, paper = '#fff', ink = '#111', height = 0.55, line = 0.04, slip = 0, seed = 1 } = drawing;
  const size = { width: (text.length + 2) * cell, height: 3 * cell };
  const context = createCanvas(size.width, size.height).getContext('2d');
  const pen = new Pen(context, cell);
  const font = pickFont(new Chance(`${seed}`));
  pen.fill({ left: 0, top: 0, width: text.length + 2, height: 3 }, paper);
  pen.moved(1, 1, () => {
    drawing.under?.(pen, font);
    [...text].forEach((character, column) => {
      pen.outline(cellBox(column, 0), { colour: ink, width: line });
      if (character !== '.') pen.text(character, column + 0.5, 0.5, { font, colour: ink, height });
    });
    drawing.over?.(pen, font, context);
  });
  const corners = [
    [1, 1],
    [text.length + 1, 1],
    [text.length + 1, 2],
    [1, 2],
  ].map(([x, y]) => ({ x: (x + slip) * cell, y: (y + slip) * cell }));
  const picture = { ...size, data: context.getImageData(0, 0, size.width, size.height).data };
  return findMarks(flatten(new Pyramid(picture), flatLattice(corners, text.length, 1)));
}

/** The likeliest reading, with `*` for a given that is no glyph. */
function textOf(cells: readonly Cell[]): string {
  return cells
    .map(({ mark, givenCost }) =>
      mark && givenCost === 0 ? GLYPHS.find((glyph) => mark.glyphCosts[glyph] === 0) : '.',
    )
    .join('')
    .replaceAll('other', '*');
}

const DIGITS = '12.345.6789';

describe('glyphs', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('are read in unseen typeface %i', (seed) => {
    expect(textOf(marksOf(`${DIGITS}0OIX`, { seed }))).toBe(`${DIGITS}001x`);
  });

  it.each<[string, Drawing]>([
    ['in cells of 16 pixels', { cell: 16, height: 0.6 }],
    ['light on dark', { paper: '#181c24', ink: '#dde' }],
    ['in yellow on white', { ink: '#e8c000' }],
    ['between heavy lines that the lattice misses', { line: 0.2, slip: 0.05 }],
    ['when they nearly fill the cell', { height: 0.8 }],
  ])('are read %s', (_, drawing) => {
    expect(textOf(marksOf(DIGITS, drawing))).toBe(DIGITS);
  });

  it('leave no doubt on a clean board', () => {
    for (const { mark, emptyCost, givenCost } of marksOf(DIGITS)) {
      expect(emptyCost + givenCost).toBeGreaterThanOrEqual(CLEAR);
      if (mark) expect(Object.values(mark.glyphCosts).filter((cost) => cost < UNSURE)).toEqual([0]);
    }
  });

  it('leave no doubt that a thin bar is the letter I', () => {
    for (const { emptyCost } of marksOf('IOOI', { seed: 8 })) expect(emptyCost).toBeGreaterThanOrEqual(CLEAR);
  });

  it('are read in an inverted cell, whose ground is its own', () => {
    const cells = marksOf('12.4', {
      over(pen, font) {
        pen.fill(cellBox(2, 0), '#2040a0');
        pen.text('3', 2.5, 0.5, { font, colour: '#fff', height: 0.55 });
      },
    });
    expect(textOf(cells)).toBe('1234');
    expect(cells[2].ground).toEqual([0x20, 0x40, 0xa0]);
  });

  it('are read across the sharp edge of a shadow', () => {
    const shadow = [
      [-1, 0],
      [12, 1],
      [12, 2],
      [-1, 2],
    ] as const;
    expect(textOf(marksOf(DIGITS, { over: (pen) => pen.polygon(shadow, '#0006') }))).toBe(DIGITS);
  });

  it('are read through a stroke of a coloured pen, which is no given itself', () => {
    const stroke = { colour: '#d03030', width: 0.06 };
    expect(textOf(marksOf('123.45.67', { under: (pen) => pen.line(2, 0.2, 5, 0.8, stroke) }))).toBe(
      '123.45.67',
    );
  });
});

describe('what is no given', () => {
  it('includes notes, even where they outnumber the givens', () => {
    const cells = marksOf('4.......2', {
      over(pen, font) {
        const type = { font, colour: '#111', height: 0.22 };
        for (const column of [1, 2, 3]) pen.text('3', column + 0.5, 0.5, type);
        pen.text('5', 4.2, 0.22, type);
        pen.text('124', 5.5, 0.5, type);
        for (let note = 0; note < 9; note++) {
          const [x, y] = [0.22 + 0.28 * (note % 3), 0.22 + 0.28 * Math.floor(note / 3)];
          pen.text(`${note + 1}`, 6 + x, y, type);
          if (note % 3 === 1) pen.text(`${note + 1}`, 7 + x, y, type);
        }
      },
    });
    expect(textOf(cells)).toBe('4.......2');
    for (const { givenCost } of cells.slice(1, -1)) expect(givenCost).toBeGreaterThanOrEqual(UNSURE);
  });

  it('includes show-through, a speck, an outline and signs', () => {
    const cells = marksOf('1....0', {
      over(pen, font) {
        pen.text('8', 1.5, 0.5, { font, colour: '#0002', height: 0.55 });
        pen.disc(2.5, 0.4, 0.04, '#111');
        pen.outline(cellBox(3, 0, 0.08), { colour: '#06f', width: 0.07 }, 0.12);
        for (const x of [1, 5]) pen.text('X', x, 0.5, { font, colour: '#111', height: 0.4 });
      },
    });
    expect(textOf(cells)).toBe('1....0');
  });

  it('is in doubt for a digit between the sizes of a note and a given', () => {
    const over: Drawing['over'] = (pen, font) =>
      pen.text('5', 4.5, 0.5, { font, colour: '#111', height: 0.37 });
    const { emptyCost, givenCost } = marksOf('2345.', { height: 0.6, over })[4];
    expect(emptyCost + givenCost).toBeLessThan(CLEAR);
  });
});

function doubtedIn(cells: readonly Cell[]): number[] {
  return [...cells.keys()].filter((cell) => cells[cell].doubted);
}

describe('a cell that may hide a given', () => {
  it.each([
    ['a thumb', '#d09878'],
    ['a button', '#6030d0'],
    ['glare', '#fffffff4'],
  ])('is a toss-up under %s', (_, colour) => {
    const cells = marksOf(DIGITS, { paper: '#ccc', over: (pen) => pen.disc(4.55, 0.7, 0.6, colour) });
    expect(doubtedIn(cells)).toEqual([4]);
    expect(cells[4].emptyCost + cells[4].givenCost).toBeLessThan(TOSS_UP);
  });

  it('is not one in a shadow, nor one whose highlight hides its lines', () => {
    const over: Drawing['over'] = (pen) => {
      pen.disc(2.5, 0.7, 0.7, '#0007');
      for (const column of [6, 7]) pen.fill(cellBox(column, 0), '#9cf');
    };
    expect(doubtedIn(marksOf('12.345..678', { over }))).toEqual([]);
  });
});

describe('digits of a second kind', () => {
  const beside = (colour: string, height: number): Cell[] =>
    marksOf('23452345...', {
      over(pen, font) {
        [...'234'].forEach((digit, index) => pen.text(digit, 8.5 + index, 0.5, { font, colour, height }));
      },
    });

  it.each(['#777', '#111'])('are left out with a doubt if they are smaller, in %s', (colour) => {
    const cells = beside(colour, 0.41);
    expect(textOf(cells)).toBe('23452345...');
    expect(doubtedIn(cells)).toEqual([8, 9, 10]);
  });

  it('are doubts if they are fainter and in another hand', () => {
    const over: Drawing['over'] = (pen, font, context) => {
      context.transform(1, 0, -0.25, 1, 0.125, 0);
      [...'234'].forEach((digit, index) =>
        pen.text(digit, 8.5 + index, 0.5, { font, colour: '#777', height: 0.55 }),
      );
    };
    expect(doubtedIn(marksOf('23452345...', { over }))).toEqual([8, 9, 10]);
  });

  it('stay givens if they are only typed in another colour', () => {
    const cells = beside('#58d', 0.55);
    expect(textOf(cells)).toBe('23452345234');
    expect(doubtedIn(cells)).toEqual([]);
  });
});

describe('discs', () => {
  it('are only the ground of the digits that they bear', () => {
    const over: Drawing['over'] = (pen, font) =>
      [...'2531'].forEach((digit, column) => {
        pen.disc(column + 0.5, 0.5, 0.4, '#333');
        pen.text(digit, column + 0.5, 0.5, { font, colour: '#fff', height: 0.42 });
      });
    expect(textOf(marksOf('.....4', { height: 0.42, over }))).toBe('2531.4');
  });

  it.each([0.5, 0.7, 0.85])('of %f of a cell have their box and colour, on the right ground', (width) => {
    const cells = marksOf('...', {
      slip: 0.03,
      over(pen) {
        pen.disc(0.5, 0.5, width / 2, '#c03010');
        pen.ring(1.5, 0.5, width / 2 - 0.02, { colour: '#111', width: 0.04 });
      },
    });
    expect(textOf(cells)).toBe('*0.');
    for (const { ground } of cells) expect(ground).toEqual([255, 255, 255]);
    for (const { mark } of cells.slice(0, 2)) expect(mark?.width).toBeCloseTo(width, 1);
    expect(cells[0].mark?.colour.map((level) => Math.round(level / 16))).toEqual([0xc, 0x3, 0x1]);
  });
});
