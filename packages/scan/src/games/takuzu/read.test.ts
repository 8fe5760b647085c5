import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { CELL, flatten } from '../../flat-board';
import { Pyramid } from '../../image/pyramid';
import { flatLattice, type Lattice } from '../../lattice/lattice';
import { findMarks } from '../../marks/find-marks';
import type { Picture } from '../../picture';
import { likeliestAnswers } from '../../reading/alternatives';
import type { Reading } from '../../reading/reading';
import { UNSURE } from '../../reading/settle';
import { isReadExactly, simulate } from '../../testing/simulate';
import { readTakuzu } from './read';

const SIDE = 6;
const GIVENS = '1..0.. .0...1 ..1... 0...00 .11... ...0.1'.replaceAll(' ', '');
const FULL = '101010 010101 110010 001101 101100 010011'.replaceAll(' ', '');

/** Draws around the middle of a cell or an edge, in units of a cell's side. */
type Paint = (pen: SKRSContext2D) => void;

function square(colour: string, half = 0.5): Paint {
  return (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(-half, -half, 2 * half, 2 * half);
  };
}

function disc(colour: string, radius = 0.3, x = 0): Paint {
  return (pen) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, 0, radius, 0, 2 * Math.PI);
    pen.fill();
  };
}

function strokes(colour: string, ...lines: number[][]): Paint {
  return (pen) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.04 });
    pen.beginPath();
    for (const [x, y, endX, endY] of lines) {
      pen.moveTo(x, y);
      pen.lineTo(endX, endY);
    }
    pen.stroke();
  };
}

function layers(...paints: Paint[]): Paint {
  return (pen) => paints.forEach((paint) => paint(pen));
}

function narrow(paint: Paint): Paint {
  return layers((pen) => pen.scale(0.5, 1), paint);
}

interface Drawing {
  /** A character for each cell, and how each character is drawn. */
  cells?: string;
  looks: Record<string, Paint>;
  ground?: string;
  /** The shade under a cell's piece. */
  shade?: (cell: number) => string | false;
  /** What stands between each two cells. */
  edges?: [number, number, Paint][];
}

function readPicture(picture: Picture, lattice: Lattice): Reading | null {
  const board = flatten(new Pyramid(picture), lattice);
  return readTakuzu(board, findMarks(board));
}

function read({ cells = GIVENS, looks, ground = '#fff', shade, edges = [] }: Drawing): Reading | null {
  const size = (SIDE + 2) * CELL;
  const pen = createCanvas(size, size).getContext('2d');
  const between = (first: number, second: number, paint: Paint | undefined): void => {
    const [x, y] = [(first % SIDE) + (second % SIDE), Math.floor(first / SIDE) + Math.floor(second / SIDE)];
    pen.setTransform(CELL, 0, 0, CELL, (x / 2 + 1.5) * CELL, (y / 2 + 1.5) * CELL);
    paint?.(pen);
  };
  square(ground, size)(pen);
  [...cells].forEach((character, cell) => {
    between(cell, cell, layers(square('#999', 0.51), square(shade?.(cell) || ground, 0.48)));
    between(cell, cell, looks[character]);
  });
  for (const [first, second, paint] of edges) between(first, second, paint);
  const [near, far] = [CELL, size - CELL];
  const corners = [near, far, far, near].map((x, corner) => ({ x, y: corner < 2 ? near : far }));
  return readPicture(pen.getImageData(0, 0, size, size), flatLattice(corners, SIDE, SIDE));
}

function summaryOf(reading: Reading | null) {
  if (!reading) throw new Error('The board was not read as a Takuzu.');
  const [puzzle] = reading.puzzlesOf(likeliestAnswers(reading.questions));
  const unsure = reading.questions.filter(({ costs }) => costs.filter((cost) => cost < UNSURE).length > 1);
  return {
    puzzle,
    givens: puzzle.givens.map((given) => given ?? '.').join(''),
    unsure: unsure.flatMap(({ cells }) => cells),
    misfit: reading.misfit,
  };
}

const DISCS = { 1: disc('#000'), 0: layers(disc('#000'), disc('#fff', 0.24)) };
const LARGE_DISCS = { 1: disc('#000', 0.43), 0: layers(disc('#000', 0.43), disc('#fff', 0.4)) };
const TILES = { 1: square('#d43', 0.45), 0: square('#39c', 0.45), '.': square('#333', 0.45) };
const LOCK = square('#0005', 0.12);

describe('pieces', () => {
  test.each<[string, Drawing]>([
    ['discs and rings', { looks: DISCS }],
    ['discs that nearly touch', { looks: LARGE_DISCS }],
    [
      'light discs and rings on a dark ground',
      { ground: '#222', looks: { 1: disc('#eee'), 0: layers(disc('#eee'), disc('#222', 0.2)) } },
    ],
    ['black and white discs on grey', { ground: '#aaa', looks: { 1: disc('#000'), 0: disc('#fff') } }],
    [
      'black and white discs on a dark ground',
      { ground: '#444', looks: { 1: disc('#000'), 0: disc('#fff') } },
    ],
    ['a warm and a cool colour of disc', { looks: { 1: disc('#e80'), 0: disc('#36c') } }],
    [
      'suns and moons of one colour',
      { looks: { 1: disc('#fb2'), 0: layers(disc('#fb2'), disc('#fff', 0.26, 0.16)) } },
    ],
    ['coloured tiles', { ground: '#222', looks: TILES }],
    [
      'tiles of which some bear a lock',
      {
        ground: '#222',
        looks: TILES,
        edges: [
          [0, 0, LOCK],
          [3, 3, LOCK],
        ],
      },
    ],
    ['black and white tiles on grey', { ground: '#888', looks: { 1: square('#111'), 0: square('#fff') } }],
    ['a dot in each empty cell', { looks: { ...DISCS, '.': disc('#aaa', 0.12) } }],
    ['shaded givens', { looks: DISCS, shade: (cell) => GIVENS[cell] !== '.' && '#ddd' }],
    ['a highlighted row', { looks: DISCS, shade: (cell) => cell < SIDE && '#bdf' }],
    [
      'a chequered ground',
      { looks: DISCS, shade: (cell) => (cell + Math.floor(cell / SIDE)) % 2 === 0 && '#ccc' },
    ],
    ['discs alone', { cells: GIVENS.replaceAll('0', '.'), looks: DISCS }],
    ['rings alone', { cells: GIVENS.replaceAll('1', '.'), looks: DISCS }],
    [
      'narrow zeros alone',
      {
        cells: GIVENS.replaceAll('1', '.'),
        looks: { 0: narrow(layers(disc('#000', 0.25), disc('#fff', 0.15))) },
      },
    ],
    ['two givens', { cells: '.1.....0'.padEnd(SIDE * SIDE, '.'), looks: DISCS }],
    ['a full board of discs', { cells: FULL, looks: LARGE_DISCS }],
    ['a full board of tiles', { cells: FULL, ground: '#222', looks: TILES }],
  ])('reads %s, with no signs and no doubts', (_, drawing) => {
    const { puzzle, givens, unsure } = summaryOf(read(drawing));
    expect({ givens, unsure }).toEqual({ givens: drawing.cells ?? GIVENS, unsure: [] });
    expect(puzzle).not.toHaveProperty('signs');
  });

  test('doubts a disc that is halfway between the two colours', () => {
    const looks = { 1: disc('#e22'), 0: disc('#22e'), '?': disc('#828') };
    expect(summaryOf(read({ cells: `1?${GIVENS.slice(2)}`, looks })).unsure).toEqual([1]);
  });
});

describe('signs', () => {
  test.each<[string, string, Paint, boolean]>([
    ['on the line', '#000', layers(), false],
    ['pale and turned', '#aaa', layers(), true],
    ['on a cleared patch', '#864', square('#fff', 0.17), false],
    ['light on a dark chip', '#fff', disc('#334', 0.19), false],
  ])('reads them %s', (_, colour, backing, turned) => {
    const [reach, gap] = [0.11, 0.05];
    const cross = layers(backing, strokes(colour, [-0.1, -0.1, 0.1, 0.1], [-0.1, 0.1, 0.1, -0.1]));
    const level = layers(backing, strokes(colour, [-reach, -gap, reach, -gap], [-reach, gap, reach, gap]));
    const upright = layers(backing, strokes(colour, [-gap, -reach, -gap, reach], [gap, -reach, gap, reach]));
    const edges: Drawing['edges'] = [
      [25, 26, level],
      [0, 6, cross],
      [0, 1, cross],
      [9, 15, turned ? upright : level],
    ];
    const { puzzle, givens, unsure, misfit } = summaryOf(read({ looks: DISCS, edges }));
    expect({ givens, unsure, misfit }).toEqual({ givens: GIVENS, unsure: [], misfit: 0 });
    expect(puzzle).toMatchObject({
      distinctLines: false,
      signs: [
        { cells: [0, 1], same: false },
        { cells: [0, 6], same: false },
        { cells: [9, 15], same: true },
        { cells: [25, 26], same: true },
      ],
    });
  });

  test('takes no speck on a line for one', () => {
    const edges: Drawing['edges'] = [
      [1, 2, disc('#000', 0.07)],
      [9, 15, disc('#000', 0.07)],
    ];
    expect(summaryOf(read({ looks: DISCS, edges })).puzzle).not.toHaveProperty('signs');
  });
});

describe('other boards', () => {
  test('an empty grid and a chessboard are none', () => {
    expect(read({ looks: {} })).toBeNull();
    expect(read({ cells: '101010010101'.repeat(3), looks: { 1: square('#000') } })).toBeNull();
  });

  test('a crossword and a Suguru fit badly', async () => {
    const blocks = '111... ....1. 1.1.1. ..1... 1...11 111...'.replaceAll(' ', '');
    expect(read({ cells: blocks, looks: { 1: square('#000') } })?.misfit).toBeGreaterThan(30);
    const { picture, lattice } = await simulate({
      seed: 1,
      game: 'suguru',
      kind: 'screenshot',
      size: { width: 7, height: 7 },
    });
    expect(readPicture(picture, lattice)?.misfit).toBeGreaterThan(30);
  });
});

test('digits above 1 count against a board even if its shaded cells pass for tiles', async () => {
  const size = { width: SIDE, height: SIDE };
  const { picture, lattice } = await simulate({
    seed: 'photo of thin-lines',
    style: 'thin-lines',
    size,
    megapixels: 0.12,
  });
  expect(readPicture(picture, lattice)?.misfit).toBeGreaterThan(30);
});

test.each(['digits', 'i-and-o', 'x-and-o'])('reads a photo of %s', async (style) => {
  const photo = await simulate({ seed: 1, style, size: { width: SIDE, height: SIDE }, megapixels: 0.25 });
  const { puzzle, misfit } = summaryOf(readPicture(photo.picture, photo.lattice));
  expect(isReadExactly(photo, puzzle)).toBe(true);
  expect(misfit).toBeLessThan(5);
});
