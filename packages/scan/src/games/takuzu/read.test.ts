import { describe, expect, test } from 'vitest';
import { turned } from '../../lattice/lattice';
import { TOSS_UP } from '../../reading/reading';
import { isReadExactly, simulate } from '../../testing/simulate';
import {
  disc,
  FULL,
  GIVENS,
  layers,
  narrow,
  read,
  readPicture,
  SIDE,
  square,
  strokes,
  summaryOf,
  type Drawing,
  type Paint,
} from '../../testing/takuzu/small-board';

const DISCS = { 1: disc('#000'), 0: layers(disc('#000'), disc('#fff', 0.24)) };
const LARGE_DISCS = { 1: disc('#000', 0.43), 0: layers(disc('#000', 0.43), disc('#fff', 0.4)) };
const TILES = { 1: square('#d43', 0.45), 0: square('#39c', 0.45), '.': square('#333', 0.45) };
const CIRCLE = layers(square('#fff', 0.52), disc('#aaa', 0.45), disc('#fff', 0.42));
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
    ['filled cells and small dots', { looks: { 1: square('#000'), 0: disc('#000', 0.08) } }],
    [
      'discs of which some bear a dot',
      {
        cells: FULL,
        ground: '#ddd',
        looks: { 1: disc('#000', 0.4), 0: layers(disc('#000', 0.4), disc('#fff', 0.38)) },
        edges: [1, 3, 5, 6, 8].map((cell) => [cell, cell, disc('#000', 0.1)]),
      },
    ],
    [
      'characters in round cells',
      {
        looks: {
          '.': CIRCLE,
          1: layers(CIRCLE, strokes('#000', [-0.14, -0.2, 0.14, 0.2], [0.14, -0.2, -0.14, 0.2])),
          0: layers(CIRCLE, narrow(layers(disc('#000', 0.22), disc('#fff', 0.15)))),
        },
      },
    ],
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

  test('reads paler tiles of the same two hues', () => {
    const looks = {
      ...TILES,
      '.': square('#eee', 0.45),
      a: square('#eeaaa2', 0.45),
      b: square('#9ce', 0.45),
    };
    const cells = '1ab0.. .0b.a1 ..1a.. 0..b00 .11... a.b0.1'.replaceAll(' ', '');
    expect(summaryOf(read({ cells, looks }))).toMatchObject({
      givens: cells.replaceAll('a', '1').replaceAll('b', '0'),
      unsure: [],
    });
  });

  test.each<[string, Drawing['looks']]>([
    ['tiles', { ...TILES, '?': square('#fff', 0.45) }],
    ['discs', { ...DISCS, '?': disc('#73c', 0.4, 0.2) }],
  ])('doubts a covered cell among %s', (_, looks) => {
    expect(summaryOf(read({ cells: `1?${GIVENS.slice(2)}`, looks }), TOSS_UP).unsure).toEqual([1]);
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

  const EQUALS = layers(
    square('#fff', 0.17),
    strokes('#000', [-0.11, -0.05, 0.11, -0.05], [-0.11, 0.05, 0.11, 0.05]),
  );
  const THREE_SIGNS: NonNullable<Drawing['edges']> = [
    [1, 2, EQUALS],
    [9, 15, EQUALS],
    [27, 28, EQUALS],
  ];

  test('reads ≠ as "different"', () => {
    const unequal = layers(EQUALS, strokes('#000', [0.06, -0.13, -0.06, 0.13]));
    const { puzzle, unsure } = summaryOf(
      read({ looks: DISCS, edges: [...THREE_SIGNS, [4, 10, unequal], [30, 31, unequal]] }),
    );
    expect(puzzle).toMatchObject({ signs: [true, false, true, true, false].map((same) => ({ same })) });
    expect(unsure).toEqual([]);
  });

  test('doubts a blot that may hide one', () => {
    const reading = read({ looks: DISCS, edges: [...THREE_SIGNS, [30, 31, disc('#888', 0.22)]] });
    expect(summaryOf(reading, TOSS_UP).unsure).toEqual([30, 31]);
  });

  test('takes no hatching for one', () => {
    const hatching = strokes(
      '#e88',
      ...[0, 0.2, 0.4, 0.6, 0.8].flatMap((at) => [
        [at - 0.48, -0.48, 0.48, 0.48 - at],
        [-0.48, at - 0.48, 0.48 - at, 0.48],
      ]),
    );
    const hatched: Drawing['edges'] = [19, 20, 21].map((cell) => [cell, cell, hatching]);
    const reading = read({ looks: DISCS, edges: [...hatched, ...THREE_SIGNS] });
    expect(
      reading?.questions.filter(
        ({ cells, costs }) => cells.length === 2 && Math.min(costs[1], costs[2]) < 10,
      ),
    ).toHaveLength(3);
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

test('reads digits as they lie, whichever way the picture is turned', async () => {
  const shot = await simulate({
    seed: 1,
    style: 'digits',
    kind: 'screenshot',
    size: { width: SIDE, height: 8 },
  });
  const count = (givens: readonly (number | null)[]): number[] =>
    [0, 1].map((piece) => givens.filter((given) => given === piece).length);
  const [zeros, ones] = count(shot.puzzle.givens);
  expect(zeros).not.toBe(ones);
  const once = turned(shot.lattice);
  for (const lattice of [once, turned(once), turned(turned(once))]) {
    const { puzzle, misfit } = summaryOf(readPicture(shot.picture, lattice));
    expect(count(puzzle.givens)).toEqual([zeros, ones]);
    expect(misfit).toBeLessThan(5);
  }
});
