import {
  encode,
  format,
  GAME_NAMES,
  generate,
  puzzleNumber,
  risingSeries,
  series,
  withGivens,
} from '@puzzles/games';
import type { Puzzle } from '@puzzles/games';
import { expect, test } from 'vitest';
import { fillBook, type BookFile, type FillOptions } from '../index';
import { blankBoardFor } from './games';

type Chapters = BookFile['chapters'];

const SMALL = { game: 'suguru', size: 5, stars: 1 } as const;
const [FIRST, SECOND, THIRD, FOURTH] = Array.from(
  series({ ...SMALL, seed: 's', count: 4 }),
  ({ puzzle }) => puzzle,
);

async function fill(
  chapters: Chapters,
  options?: FillOptions,
  settings?: Partial<BookFile>,
): Promise<Puzzle[][]> {
  const book = await fillBook({ title: 'T', seed: 's', ...settings, chapters }, options);
  return book.chapters.map(({ puzzles }) => puzzles as Puzzle[]);
}

const reading = (text: string): FillOptions => ({ readFile: () => Promise.resolve(text) });

test('a file gives the same puzzles in every release', async () => {
  const chapters: Chapters = [
    { game: 'suguru', size: 6, stars: 2, count: 2 },
    { game: 'takuzu', size: 6, level: 'easy', toLevel: 'medium', count: 3 },
    { game: 'suguru', width: 6, height: 6, stars: 2, count: 1 },
    { game: 'takuzu', size: 6, stars: 1, toStars: 2, signs: true, count: 2 },
  ];
  const puzzles = await fill(chapters, {}, { title: 'Café  Puzzles ', seed: undefined });
  // These numbers never change: books that are in print depend on them.
  expect(puzzles.map((each) => each.map(puzzleNumber).join(' '))).toMatchInlineSnapshot(`
    [
      "823313 891745",
      "786873 870995 436042",
      "328112",
      "727383 438144",
    ]
  `);
});

test('without a seed, the title as it is printed is the seed', async () => {
  const [[puzzle]] = await fill([{ ...SMALL, count: 1 }], {}, { title: ' Cafe\u0301\u00a0!', seed: '' });
  expect(puzzle).toEqual(generate({ ...SMALL, seed: 'Café !' }).puzzle);
});

test('chapters of one recipe go on in its series, whatever the layout and whatever stands between', async () => {
  const chapters: Chapters = [
    { ...SMALL, count: 2, perPage: 1 },
    { game: 'takuzu', size: 6, count: 1 },
    { game: 'suguru', width: 5, stars: 1, count: 2, title: 'More' },
  ];
  const [early, , late] = await fill(chapters, {}, { trim: 'a4', largePrint: true });
  expect([early, late]).toEqual([
    [FIRST, SECOND],
    [THIRD, FOURTH],
  ]);
});

test('a rising chapter has the puzzles of risingSeries, and master is seven stars', async () => {
  const rising = { ...SMALL, toStars: 2, count: 3 } as const;
  const [puzzles, [master]] = await fill([rising, { game: 'suguru', size: 6, level: 'master', count: 1 }]);
  expect(puzzles).toEqual(Array.from(risingSeries({ ...rising, seed: 's' }), ({ puzzle }) => puzzle));
  expect(master).toEqual(generate({ game: 'suguru', size: 6, stars: 7, seed: 's' }).puzzle);
});

test('a recipe leaves out the puzzles that any chapter reads', async () => {
  const chapters: Chapters = [{ ...SMALL, count: 2 }, { puzzles: [encode(FIRST)] }, { files: ['a.txt'] }];
  expect(await fill(chapters, reading(format(THIRD)))).toEqual([[SECOND, FOURTH], [FIRST], [THIRD]]);
});

test('with a cache, what has not changed is the very same object', async () => {
  const cache = new Map<string, unknown>();
  const read = { puzzles: [encode(FOURTH)] };
  const before = await fill([{ ...SMALL, count: 2 }, read], { cache });
  const after = await fill([read, { ...SMALL, count: 3 }], { cache });
  expect(after).toEqual([[FOURTH], [FIRST, SECOND, THIRD]]);
  expect(after[0][0]).toBe(before[1][0]);
  expect(after[1][1]).toBe(before[0][1]);
});

test.for(GAME_NAMES)('the layout is checked with the size that %s has by default', (game) => {
  const { width, height } = generate({ game, level: 'easy', seed: 1 }).puzzle;
  expect(blankBoardFor({ game })).toMatchObject({ width, height });
});

test.for<[Chapters[number], string, string, string]>([
  [{ game: 'takuzu', size: 6, extraDisc: true, count: 1 }, '.extraDisc', 'value', 'odd'],
  [{ game: 'takuzu', size: 4, stars: 6, count: 1 }, '.stars', 'exhausted', 'no 6-star Takuzu of 4×4'],
  [{ game: 'suguru', size: 4, regions: [0, 1], count: 1 }, '.regions', 'value', '2 cells'],
  [{ game: 'suguru', size: 30, perPage: 6, count: 900 }, '', 'cells', 'mm'],
  [{ files: ['a.txt'] }, '.files[0]', 'file', 'Cannot read a.txt'],
  [{ puzzles: [encode(FIRST).slice(0, -2)] }, '.puzzles[0]', 'puzzle', 'cut or mistyped'],
])('%j is refused before the other chapters are made', async ([chapter, field, kind, message]) => {
  const progress: number[] = [0];
  const filling = fill([{ ...SMALL, count: 5 }, chapter], { onProgress: ({ done }) => progress.push(done) });
  await expect(filling).rejects.toMatchObject({
    place: expect.stringContaining(`chapters[1]${field}`),
    fault: { kind },
    message: expect.stringContaining(message),
  });
  expect(Math.max(...progress)).toBe(0);
});

test('a board with too few puzzles is refused at the count, long before its last one is found', async () => {
  // There are 192 of these.
  const chapter = { game: 'takuzu', size: 4, level: 'hard', symmetry: 'mirror', count: 1000 } as const;
  let made = 0;
  await expect(fill([chapter], { onProgress: ({ done }) => void (made = done) })).rejects.toMatchObject({
    place: 'chapters[0].count',
    fault: { kind: 'exhausted' },
    message: expect.stringMatching(/: \d\d different ones/),
  });
  expect(made).toBeLessThan(100);
  await expect(fill([{ ...chapter, count: 190 }])).resolves.toHaveProperty('0.length', 190);
});

const OPEN = withGivens(
  FIRST,
  FIRST.givens.map(() => null),
);

test.for([
  [encode(FIRST), 'BAD_PUZZLE', 'The book already has this puzzle, in a.txt, line 1.'],
  [encode(OPEN), 'NOT_UNIQUE', 'This puzzle has more than one solution.'],
  [encode(THIRD).slice(0, -2), 'BAD_CODE', ''],
])('a faulty puzzle in a file is refused with its line, case %#', async ([last, code, message]) => {
  const text = [encode(FIRST), encode(SECOND), last].join('\n');
  await expect(fill([{ files: ['a.txt'] }], reading(text))).rejects.toMatchObject({
    code,
    line: 3,
    message: expect.stringContaining(`chapters[0].files[0]: a.txt, line 3: ${message}`),
  });
});

test('a file that takes the book past its limit is refused', async () => {
  const chapters: Chapters = [{ files: ['a.txt'] }, { ...SMALL, count: 999 }];
  await expect(fill(chapters, reading(`${encode(FIRST)}\n${encode(SECOND)}`))).rejects.toMatchObject({
    place: 'chapters[0].files[0]',
    fault: { kind: 'too-many' },
  });
});

test('progress rises to the total', async () => {
  const heard: string[] = [];
  const onProgress: FillOptions['onProgress'] = ({ done, total }) => heard.push(`${done}/${total}`);
  await fill([{ ...SMALL, count: 2 }, { puzzles: [encode(FOURTH)] }], { onProgress });
  expect(heard).toEqual(['0/3', '1/3', '2/3', '3/3']);
});

test('a signal that aborts in a later task stops the work', async () => {
  const controller = new AbortController();
  const filling = fill([{ game: 'suguru', stars: 5, count: 1000 }], {
    signal: controller.signal,
    onProgress: ({ done }) => done === 1 && setTimeout(() => controller.abort('stopped')),
  });
  await expect(filling).rejects.toBe('stopped');
});
