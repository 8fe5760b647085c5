import { blankPuzzle, generate, rate, series } from '@puzzles/games';
import { LOCALES, PuzzleError } from '@puzzles/grid';
import { getDocumentProxy } from 'unpdf';
import { beforeAll, describe, expect, test } from 'vitest';
import { marginsOf, readBook } from '../testing/read-book';
import { readPdf, wordsOf } from '../testing/read-pdf';
import { BookError } from './book-error';
import { prepareBook } from './prepare-book';
import { createBook } from './create-book';
import { previewBook } from './preview-book';

const made = (count, options) => [...series({ seed: 'book', count, ...options })];
const small = made(7, { game: 'suguru', size: 6, level: 'medium' });
const tall = made(3, { game: 'suguru', width: 4, height: 11, stars: 3 });
const signed = made(2, { game: 'takuzu', size: 6, signs: true });
const plain = made(2, { game: 'takuzu', size: 8, level: 'hard' });
const BOOK = {
  title: 'Grids <for> the Train',
  author: 'The Gazette',
  chapters: [
    { title: 'Warming up', puzzles: small, perPage: 2 },
    { title: 'Narrow', puzzles: tall },
    { puzzles: signed },
    { title: 'The long haul', puzzles: plain, perPage: 1 },
  ],
};
const ONE_CHAPTER = { title: 'T', chapters: [{ puzzles: small.slice(0, 1) }] };

const shown = ({ game }, values) =>
  values.map((value) => (value === null ? null : game === 'suguru' ? String(value) : '○●'[value]));
const refusal = (book) =>
  createBook(book).then(
    () => null,
    (error) => error,
  );
const blanks = (count, width, height = width) => Array(count).fill(blankPuzzle('takuzu', width, height));

function expectFitToPrint(pages, smallestType, gutter = 27) {
  expect(pages.length % 2).toBe(0);
  expect(pages.map((page) => (marginsOf(page) ? 'x' : '-')).join('')).not.toContain('---');
  pages.forEach((page, index) => {
    const { left, right, top, bottom } = marginsOf(page) ?? { left: 99, right: 99, top: 99, bottom: 99 };
    const [inside, outside] = index % 2 === 0 ? [left, right] : [right, left];
    expect(inside, `inside of page ${index + 1}`).toBeGreaterThanOrEqual(gutter);
    expect(Math.min(outside, top, bottom), `edges of page ${index + 1}`).toBeGreaterThanOrEqual(18);
    expect(page.texts.filter(({ size }) => size < smallestType)).toEqual([]);
    const thinnest = ({ paint, thickness, left, right, top, bottom }) =>
      paint === 'fill' ? Math.min(right - left, bottom - top) : thickness;
    expect(page.paths.filter((path) => thinnest(path) < 0.75)).toEqual([]);
    expect(page.paths.filter(({ colour }) => colour > '#e5e5e5' && colour !== '#ffffff')).toEqual([]);
    expect([page.links, page.transparency]).toEqual([[], false]);
  });
}

describe.each([
  ['a paperback', {}, 7],
  ['its large-print edition', { largePrint: true }, 16],
])('%s', (_, edition, smallestType) => {
  let bytes, printed;
  beforeAll(async () => {
    bytes = await createBook({ ...BOOK, ...edition });
    printed = await readBook(bytes);
  });

  test('is fit to upload', async () => {
    expect(new Set(printed.pages.map(({ width, height }) => `${width} ${height}`))).toEqual(
      new Set(['432 648']),
    );
    expectFitToPrint(printed.pages, smallestType);
    const pdf = await getDocumentProxy(new Uint8Array(bytes));
    expect(await pdf.getOutline()).toBeNull();
    expect((await pdf.getMetadata()).info).toMatchObject({ Title: BOOK.title, Author: BOOK.author });
    const fonts = new Set(printed.pages.flatMap(({ texts }) => texts.map(({ font }) => font)));
    expect([...fonts].filter((font) => !/^PUZZL.\+/.test(font))).toEqual([]);
  });

  test('numbers its puzzles straight through, by effort, and each points to its solution', () => {
    const expected = BOOK.chapters.flatMap(({ puzzles }) =>
      puzzles
        .map((each) => ({ ...each, ...rate(each.puzzle) }))
        .sort((one, other) => one.effort - other.effort),
    );
    expect(expected.slice(0, 7).map(({ seed }) => seed)).not.toEqual(small.map(({ seed }) => seed));
    expect(printed.puzzles.map(({ number, stars, board }) => [number, stars, board.cells])).toEqual(
      expected.map(({ puzzle, stars }, index) => [index + 1, stars, shown(puzzle, puzzle.givens)]),
    );
    expect(printed.solutions.map(({ number, board }) => [number, board.cells])).toEqual(
      expected.map(({ puzzle, solution }, index) => [index + 1, shown(puzzle, solution)]),
    );
    const lines = ({ board }) => [board.borders, board.signs];
    expect(printed.solutions.map(lines)).toEqual(printed.puzzles.map(lines));
    expect(printed.puzzles.map(({ solutionPage }) => solutionPage)).toEqual(
      printed.solutions.map(({ page }) => page),
    );
  });

  test('opens chapters on the right-hand pages that its contents name', () => {
    const contents = wordsOf(printed.pages[2]);
    ['Warming up', 'Narrow', 'Takuzu with signs', 'The long haul'].forEach((title, index) => {
      const page = Number(new RegExp(`${index + 1} ${title} (\\d+)`).exec(contents)[1]);
      expect(page % 2).toBe(1);
      expect(wordsOf(printed.pages[page - 1])).toMatch(new RegExp(`^Chapter ${index + 1} ${title}`, 'i'));
      expect(printed.puzzles[[0, 7, 10, 12][index]].page).toBe(page + 1);
    });
    expect(contents).toContain(`Solutions ${printed.solutions[0].page}`);
  });

  test('has running heads and page numbers', () => {
    const [left, right] = [0, 2].map((index) => printed.puzzles[index].page);
    expect(wordsOf(printed.pages[left - 1])).toMatch(new RegExp(`Grids <for> the Train ${left}$`, 'i'));
    expect(wordsOf(printed.pages[right - 1])).toMatch(new RegExp(`Warming up ${right}$`, 'i'));
  });

  test('teaches each kind of puzzle in it', () => {
    const words = printed.pages.slice(3, printed.puzzles[0].page).map(wordsOf).join(' ');
    expect(words.match(/A worked example/g)).toHaveLength(3);
    for (const part of ['Equal digits never touch', 'Hidden single', 'Gap', 'Step 1\u00a0· Sign']) {
      expect(words.replace(/\s/g, ' ')).toContain(part.replace(/\s/g, ' '));
    }
  });
});

test.each(
  LOCALES.map((locale, index) => [
    locale,
    ['100x150mm', 'a5', '5 x 8 in', '11x8,5"'][index % 4],
    index % 2 === 0,
  ]),
)('in %s on %s, long texts stay within the margins', async (locale, trim, largePrint) => {
  const long = 'Donaudampfschifffahrtsgesellschaft Việt Ωμέγα Ящик';
  const chapters = [{ title: long, puzzles: small.slice(0, 1) }, { puzzles: signed.slice(0, 1) }];
  const book = {
    title: long,
    subtitle: 'Ω ★',
    imprint: `© ${long}`,
    locale,
    trim,
    largePrint,
    puzzleNumbers: true,
    chapters,
  };
  const { pages, puzzles } = await readBook(await createBook(book));
  expectFitToPrint(pages, largePrint ? 16 : 7);
  expect(puzzles).toHaveLength(2);
  expect(/solution on/i.test(wordsOf(pages[puzzles[0].page - 1]))).toBe(locale === 'en');
});

test.each([
  [100, 0.375],
  [150, 0.5],
  [300, 0.625],
  [500, 0.75],
  [700, 0.875],
])('with over %i pages, the inside margin is at least %f in', async (count, inches) => {
  const { plan } = await prepareBook({
    title: 'T',
    trim: '5x8in',
    chapters: [{ perPage: 1, puzzles: blanks(count, 8) }],
  });
  const entries = Array(count).fill({ ...plain[0], stars: 4, effort: 1 });
  const [left, right] = [20, 21].map((page) =>
    plan
      .draw(page, entries)
      .shapes.flatMap(({ segments = [] }) => segments.flatMap(([x1, , x2]) => [x1, x2])),
  );
  expect(plan.pages).toBeGreaterThan(count);
  expect(Math.min(...right)).toBeGreaterThan(inches * 72 + 2);
  expect(360 - Math.max(...left)).toBeCloseTo(Math.min(...right));
});

test('a remark stands only under puzzles whose rules differ from the others’', async () => {
  const repeating = generate({ game: 'takuzu', size: 8, distinctLines: false, seed: 1 });
  const remarks = async (puzzles) => {
    const book = await readBook(await createBook({ title: 'T', chapters: [{ puzzles, perPage: 1 }] }));
    return book.puzzles.map(({ page }) => wordsOf(book.pages[page - 1]).includes('Equal lines are allowed'));
  };
  expect(await remarks([repeating])).toEqual([false]);
  expect(await remarks([repeating, plain[0]])).toEqual([true, false]);
});

test('a book follows its own titles: their line breaks, their name for a game, and their count', async () => {
  const title = 'Suguru\nfür lange Abende am Kamin und für noch viel längere Fahrten mit der Bahn';
  const book = { title, subtitle: '7 Rätsel', locale: 'de', chapters: [{ puzzles: small }] };
  const { pages, puzzles } = await readBook(await createBook(book));
  expect(pages[0].texts[0].text).toBe('Suguru');
  expect(pages.map(wordsOf).join()).not.toMatch(/Tectonic|mit Lösungen/i);
  expect(wordsOf(pages[puzzles[0].page - 1])).toMatch(/ SUGURU \d+$/);
});

test('no line starts with a French colon', async () => {
  const [page] = await readPdf(
    await createBook({ ...ONE_CHAPTER, title: 'Extraordinaire : extraordinaires' }),
    () => [1],
  );
  expect(page.texts.slice(0, 2).map(({ text }) => text)).toEqual(['Extraordinaire :', 'extraordinaires']);
});

test('a chapter whose levels would go back and forth shows only stars', async () => {
  const long = generate({ game: 'suguru', size: 9, stars: 2, seed: 1 });
  const easier = (each) =>
    rate(each.puzzle).stars === 2 && rate(each.puzzle).effort < rate(long.puzzle).effort;
  const short = made(40, { game: 'suguru', size: 5, level: 'medium' }).find(easier);
  const named = async (puzzles) => {
    const book = await readBook(await createBook({ title: 'T', chapters: [{ puzzles }] }));
    return /Easy|Medium/.test(wordsOf(book.pages[book.puzzles[0].page - 1]));
  };
  expect([await named([long, short]), await named([short])]).toEqual([false, true]);
});

test('a book is planned once, and again when its settings or its puzzles’ rules change', async () => {
  const planOf = async (puzzle, more = {}) =>
    (await prepareBook({ title: 'T', ...more, chapters: [{ puzzles: [puzzle] }] })).plan;
  const [blank] = blanks(1, 8);
  const first = await planOf(blank);
  expect(await planOf(plain[0])).toBe(first);
  const repeating = await planOf({ ...blank, distinctLines: false });
  expect(repeating).not.toBe(first);
  expect(await planOf({ ...blank, distinctLines: false }, { stars: false })).not.toBe(repeating);
});

test('in large print on a small page, how to play runs on, and only its last page may be half empty', async () => {
  const { plan } = await prepareBook({ ...BOOK, largePrint: true, locale: 'de' });
  const [first, next] = plan.sections.slice(2).map(({ page }) => page);
  const bottoms = Array.from({ length: next - first }, (_, page) => {
    const texts = plan.draw(first + page, []).shapes.filter(({ kind }) => kind === 'text');
    // The last text is the page's number.
    return Math.max(0, ...texts.slice(0, -1).map(({ y }) => y));
  }).filter(Boolean);
  expect(bottoms.length).toBeGreaterThan(5);
  expect(bottoms.slice(0, -1).filter((bottom) => bottom < 0.6 * 648)).toEqual([]);
});

test('the stars and the second number can be chosen', async () => {
  const { puzzles, pages } = await readBook(
    await createBook({ ...ONE_CHAPTER, stars: false, puzzleNumbers: true }),
  );
  expect(puzzles[0].stars).toBe(0);
  expect(wordsOf(pages[puzzles[0].page - 1])).toMatch(/No\. \d{6}/);
  expect((await readPdf(await createBook(ONE_CHAPTER))).map(wordsOf).join()).not.toContain('No. ');
});

test('the same book gives the same bytes, with progress to the end, and can be cancelled', async () => {
  const progress = [];
  const first = await createBook(ONE_CHAPTER, {
    onProgress: ({ done, total }) => progress.push([done, total]),
  });
  expect(Buffer.from(await createBook(ONE_CHAPTER)).equals(first)).toBe(true);
  expect(progress).toEqual([
    [0, 1],
    [1, 1],
  ]);
  await expect(createBook(BOOK, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});

describe('a refusal names its place', () => {
  const chapter = (fields) => ({ chapters: [ONE_CHAPTER.chapters[0], { puzzles: tall, ...fields }] });
  test.each([
    [{ title: ' ' }, 'title', 'missing'],
    [{ titel: 'T' }, 'titel', 'unknown'],
    [{ author: '数独' }, 'author', 'unprintable'],
    [{ subtitle: 'a'.repeat(301) }, 'subtitle', 'too-long'],
    [{ imprint: 'line\n'.repeat(100) }, 'imprint', 'too-long'],
    [{ trim: '6x9' }, 'trim', 'value'],
    [{ trim: '6inx90mm' }, 'trim', 'value'],
    [{ trim: '2x3in' }, 'trim', 'value'],
    [{ largePrint: 'yes' }, 'largePrint', 'value'],
    [{ chapters: [] }, 'chapters', 'missing'],
    [chapter({ perPage: 3 }), 'chapters[1].perPage', 'value'],
    [chapter({ puzzles: blanks(1000, 6) }), 'chapters', 'too-many'],
    [chapter({ puzzles: [tall[0], {}] }), 'chapters[1].puzzles[1]', 'puzzle'],
    [chapter({ puzzles: blanks(1, 6) }), 'chapters[1].puzzles[0]', 'puzzle'],
    [chapter({ puzzles: [tall[0], small[0]] }), 'chapters[1].puzzles[1]', 'repeat'],
  ])('case %#', async (fields, place, kind) => {
    const error = await refusal({ ...ONE_CHAPTER, ...fields });
    expect(error).toBeInstanceOf(BookError);
    expect([error.place, error.fault.kind, error.message.split(':')[0]]).toEqual([place, kind, place]);
  });

  test('other errors are not taken for a book’s', () => {
    expect(new PuzzleError('BAD_OPTION', '')).not.toBeInstanceOf(BookError);
  });

  test.each([
    [14, 4, false],
    [24, 1, false],
    [10, 4, true],
  ])('cells too small: size %i at %i to a page says what would fit', async (size, perPage, largePrint) => {
    const bookWith = (perPage, trim?) => ({
      title: 'T',
      trim,
      largePrint,
      chapters: [{ perPage, puzzles: blanks(4, size) }],
    });
    const { fault, message } = await refusal(bookWith(perPage));
    expect(fault.millimetres).toBeLessThan(largePrint ? 8 : 6);
    expect(message).toContain(`the trim ${fault.trim}`);
    await prepareBook(bookWith(perPage, fault.trim));
    expect(fault.perPage === null).toBe(perPage === 1);
    if (fault.perPage) await prepareBook(bookWith(fault.perPage));
  });
});

describe('a preview', () => {
  test('shows facing pages that need no font, and knows the PDF’s length and sections', async () => {
    const pages = await readPdf(await createBook(ONE_CHAPTER));
    const [first, middle, last] = await Promise.all(
      [1, 5, 999].map((page) => previewBook(ONE_CHAPTER, { page })),
    );
    expect([first.left, first.page, middle.page, last.right, last.page]).toEqual([
      null,
      1,
      4,
      null,
      pages.length,
    ]);
    expect(middle.left + middle.right).not.toContain('<text');
    expect(middle.right).toContain('viewBox="0 0 432 648"');
    expect(first.sections.map(({ kind }) => kind)).toEqual([
      'title',
      'contents',
      'rules',
      'chapter',
      'solutions',
    ]);
    for (const { title, page } of first.sections)
      expect(wordsOf(pages[page - 1]).startsWith(title)).toBe(true);
  });

  test('notices a puzzle that was changed since the last one', async () => {
    const puzzle = structuredClone(small[0].puzzle);
    const book = { title: 'T', chapters: [{ puzzles: [puzzle] }] };
    await previewBook(book);
    puzzle.givens.fill(null);
    await expect(previewBook(book)).rejects.toMatchObject({ code: 'NOT_UNIQUE' });
  });
});
