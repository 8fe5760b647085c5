import { generate, type Puzzle } from '@puzzles/games';
import { describe, expect, it } from 'vitest';
import { CELL, MARGIN, type FlatBoard } from '../../flat-board';
import { GLYPHS, type Cell, type Glyph } from '../../marks/cell';
import type { Colour } from '../../image/colour';
import { settle, type Settled } from '../../reading/settle';
import { cellGraphOf, type Edge } from './edges';
import { readSuguru } from './read';

type Suguru = Puzzle<'suguru'>;

/** A line along an edge: `offset` pixels beside its middle, and with gaps as long as its dashes. */
interface Stroke {
  width: number;
  colour: Colour;
  offset?: number;
  dash?: number;
}

interface Look {
  thin: Stroke[];
  heavy: Stroke[];
  ground?: (cell: number) => Colour;
  /** Strokes for one edge, in place of the usual ones. */
  instead?: (edge: Edge) => Stroke[] | false;
  /** The light at a share of the way across the board. */
  light?: (across: number) => number;
}

const grey = (level: number): Colour => [level, level, level];
const line = (width: number, level = 0, more: Partial<Stroke> = {}): Stroke[] => [
  { width, colour: grey(level), ...more },
];
const PLAIN: Look = { thin: line(2), heavy: line(4) };
const BLUE: Colour = [30, 80, 200];

const { puzzle } = generate({ game: 'suguru', width: 6, height: 5, level: 'easy', seed: 3 });
const { regions } = puzzle;
const { edges } = cellGraphOf(6, 5);
const tintOf = (index: number): Colour => [250 - 30 * (index % 3), 250 - 25 * Math.floor(index / 3), 215];
const SELECTED = 14;
const touches = ({ before, after }: Edge, cell: number): boolean => before === cell || after === cell;

function draw(drawn: Suguru, { thin, heavy, ground = () => grey(255), instead, light }: Look): FlatBoard {
  const { width: columns, height: rows } = drawn;
  const [width, height] = [columns * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN];
  const [red, green, blue] = [0, 1, 2].map(() => new Float32Array(width * height));
  const paint = (x: number, y: number, colour: Colour): void => {
    const at = (MARGIN + y) * width + MARGIN + x;
    const shine = light?.(x / width) ?? 1;
    red[at] = colour[0] * shine;
    green[at] = colour[1] * shine;
    blue[at] = colour[2] * shine;
  };
  drawn.regions.forEach((_, cell) => {
    const [left, top, colour] = [(cell % columns) * CELL, Math.floor(cell / columns) * CELL, ground(cell)];
    for (let y = 0; y < CELL; y++) for (let x = 0; x < CELL; x++) paint(left + x, top + y, colour);
  });
  for (const edge of cellGraphOf(columns, rows).edges) {
    const usual = drawn.regions[edge.before] === drawn.regions[edge.after] ? thin : heavy;
    for (const { width: thickness, colour, offset = 0, dash = CELL } of instead?.(edge) || usual) {
      for (let step = 0; step < CELL; step++) {
        if (step % (2 * dash) >= dash) continue;
        for (let i = 0; i < thickness; i++) {
          const [across, along] = [offset + i - (thickness >> 1), step - CELL / 2];
          const [x, y] = edge.upright ? [across, along] : [along, across];
          paint(edge.x * CELL + x, edge.y * CELL + y, colour);
        }
      }
    }
  }
  const brightness = red.map((value, at) => 0.3 * value + 0.59 * green[at] + 0.11 * blue[at]);
  return { columns, rows, width, height, red, green, blue, light: brightness };
}

/** What the cells of a drawn board show: each given plainly, as its digit. */
function cellsOf({ givens }: Suguru, { ground = () => grey(255) }: Look): Cell[] {
  return givens.map((given, cell) => {
    if (given === null) return { ground: ground(cell), mark: null, emptyCost: 0, givenCost: 20 };
    const costs = GLYPHS.map((glyph) => [glyph, glyph === String(given) ? 0 : 20]);
    const glyphCosts = Object.fromEntries(costs) as Record<Glyph, number>;
    const mark = { left: 0.3, top: 0.25, width: 0.4, height: 0.5, colour: grey(0), contrast: 1, glyphCosts };
    return { ground: ground(cell), mark, emptyCost: 20, givenCost: 0 };
  });
}

function read(drawn: Suguru, look: Look): (Settled & { misfit: number }) | null {
  const reading = readSuguru(draw(drawn, look), cellsOf(drawn, look));
  const settled = reading && settle(reading);
  return settled && { ...settled, misfit: reading.misfit };
}

/** A board with no givens. */
function blank(width: number, height: number, regionAt: (x: number, y: number) => number): Suguru {
  const all = Array.from({ length: width * height }, (_, cell) =>
    regionAt(cell % width, Math.floor(cell / width)),
  );
  return { game: 'suguru', width, height, regions: all, givens: all.map(() => null) };
}

const LOOKS: Record<string, Look> = {
  'heavy and thin lines': PLAIN,
  'no inner lines': { thin: [], heavy: line(2) },
  'dashed inner lines as wide as the borders': { thin: line(2, 0, { dash: 4 }), heavy: line(2) },
  'darker lines of the same width': { thin: line(2, 170), heavy: line(2) },
  'light lines on a dark ground': { thin: line(1, 90), heavy: line(3, 235), ground: () => grey(25) },
  'lines three pixels off the lattice': {
    thin: line(2, 0, { offset: 3 }),
    heavy: line(4, 0, { offset: -3 }),
  },
  'bold notes close to thin lines': {
    thin: line(1, 200),
    heavy: line(1),
    instead: ({ upright, before, after }) =>
      !upright && [
        ...line(1, regions[before] === regions[after] ? 200 : 0),
        ...line(3 + (after % 4), 0, { offset: 6, dash: 2 }),
      ],
  },
  'two lines inside the cells': { thin: line(2), heavy: [-4, 4].flatMap((offset) => line(2, 0, { offset })) },
  'gaps between tinted regions': { thin: line(1, 120), heavy: line(8, 255), ground: () => tintOf(4) },
  'yellow borders and black inner lines': { thin: line(1), heavy: [{ width: 3, colour: [255, 200, 0] }] },
  'tints that neighbours share': { ...PLAIN, ground: (cell) => tintOf(regions[cell] >> 1) },
  'tints alone': { thin: line(1, 100), heavy: line(1, 100), ground: (cell) => tintOf(regions[cell]) },
  'a highlighted row': { ...PLAIN, ground: (cell) => (cell >= 12 && cell < 18 ? tintOf(2) : grey(255)) },
  'light that fades across the board': { ...PLAIN, light: (across) => 1 - 0.7 * across },
  'a cursor in its highlighted region': {
    ...PLAIN,
    ground: (cell) => (regions[cell] === regions[SELECTED] ? [215, 225, 245] : grey(255)),
    instead: (edge) => touches(edge, SELECTED) && [{ width: 6, colour: BLUE }],
  },
};

describe('readSuguru', () => {
  it.each(Object.keys(LOOKS))('reads a board with %s, and has no doubts', (name) => {
    expect(read(puzzle, LOOKS[name])).toEqual({ puzzle, doubts: [], proper: true, cost: 0, misfit: 0 });
  });

  it('reads a board with no givens', () => {
    const drawn = { ...puzzle, givens: regions.map(() => null) };
    expect(read(drawn, PLAIN)).toMatchObject({ puzzle: drawn, proper: false, misfit: 0 });
  });

  it('closes a gap in a border, and doubts the cells beside it', () => {
    const sides = ({ before, after }: Edge): string => [regions[before], regions[after]].sort().join();
    const [gap] = edges.filter(
      (edge) =>
        regions[edge.before] !== regions[edge.after] &&
        edges.filter((other) => sides(other) === sides(edge)).length > 2,
    );
    const instead = ({ x, y }: Edge): Stroke[] | false => x === gap.x && y === gap.y && PLAIN.thin;
    const doubts: unknown = expect.arrayContaining([gap.before, gap.after]);
    expect(read(puzzle, { ...PLAIN, instead })).toMatchObject({ puzzle, doubts });
  });

  it('doubts a selected cell where there are only tints', () => {
    const ground = (cell: number): Colour => (cell === SELECTED ? [255, 160, 0] : tintOf(regions[cell]));
    expect(read(puzzle, { thin: [], heavy: [], ground })?.doubts).toContain(SELECTED);
  });

  it('guesses the regions under a cursor at no cost to the fit, and doubts its cell', () => {
    for (const cell of [3, 13, 16, 20, 22]) {
      const doubts: unknown = expect.arrayContaining([cell]);
      const instead = (edge: Edge): Stroke[] | false => touches(edge, cell) && [{ width: 6, colour: BLUE }];
      expect(read(puzzle, { ...PLAIN, instead })).toMatchObject({ puzzle, doubts, misfit: 0 });
    }
  });

  it('doubts a cell that is covered, or whose mark is strong but no digit', () => {
    const cells = cellsOf(puzzle, PLAIN);
    const [covered, blotted] = [puzzle.givens.indexOf(null), puzzle.givens.lastIndexOf(null)];
    cells[covered].doubted = true;
    cells[blotted] = { ...cells[blotted], emptyCost: 1, givenCost: 0 };
    const reading = readSuguru(draw(puzzle, PLAIN), cells);
    expect(reading && settle(reading)).toMatchObject({ puzzle, doubts: [covered, blotted] });
  });

  it('cuts a region of more than nine cells, and doubts the cut', () => {
    const drawn = blank(6, 5, (x, y) => (y < 2 && x < 5 ? 0 : y < 3 && x > 1 ? 1 : x + (y & 1) < 3 ? 2 : 3));
    const settled = read(drawn, PLAIN);
    expect(new Set(settled?.puzzle.game === 'suguru' ? settled.puzzle.regions : []).size).toBe(5);
    expect(settled?.doubts.some((cell) => drawn.regions[cell] === 0)).toBe(true);
    expect(settled?.misfit).toBeLessThan(30);
  });

  it('doubts a digit that is too large for its region', () => {
    const cell = puzzle.givens.indexOf(null);
    const drawn = { ...puzzle, givens: puzzle.givens.map((given, at) => (at === cell ? 9 : given)) };
    expect(read(drawn, PLAIN)?.doubts).toContain(cell);
  });

  it.each<[string, Suguru, Look]>([
    ['squared paper', blank(8, 8, () => 0), PLAIN],
    ['a Sudoku', blank(9, 9, (x, y) => Math.floor(x / 3) + 3 * Math.floor(y / 3)), PLAIN],
    ['a small Sudoku', blank(6, 6, (x, y) => Math.floor(x / 3) + 2 * Math.floor(y / 2)), PLAIN],
    [
      'a chessboard',
      blank(8, 8, () => 0),
      { thin: [], heavy: [], ground: (cell) => grey((cell + (cell >> 3)) & 1 ? 60 : 240) },
    ],
  ])('refuses %s', (_, drawn, look) => {
    expect(read(drawn, look)).toBeNull();
  });
});
