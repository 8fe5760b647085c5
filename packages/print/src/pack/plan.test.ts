import { LOCALES } from '@puzzles/grid';
import { decode, puzzleNumber, rate } from '@puzzles/games';
import { describe, expect, test } from 'vitest';
import { createPdf } from './create-pdf';
import { previewPdf } from './preview-pdf';
import { MESSAGES } from '../catalogues';
import { readBoards } from '../testing/read-boards';
import { readPdf, wordsOf } from '../testing/read-pdf';
import { EXTRA_DISC, suguruPack, takuzuPack, withSigns } from '../testing/samples';

const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
const within = (one, other) =>
  one.left >= other.left && one.right <= other.right && one.top >= other.top && one.bottom <= other.bottom;

const starsOn = (page) =>
  page.paths.filter(({ paint, corners }) => paint === 'both' && corners.length === 10);

function expectTidy(page) {
  const margins = { left: 42, top: 42, right: page.width - 42, bottom: page.height - 42 };
  expect([...page.texts, ...page.paths].filter((mark) => !within(mark, margins))).toEqual([]);
  const boards = readBoards(page);
  const words = page.texts.filter(
    (text) => text.text.length > 1 || !boards.some((board) => within(text, board)),
  );
  const things = [...boards, ...words, ...starsOn(page), ...page.links];
  expect(things.filter((one) => things.some((other) => one !== other && overlap(one, other)))).toEqual([]);
}

const mixed = [
  ...suguruPack(1, { size: 4 }),
  ...suguruPack(1, { size: 15, level: 'expert' }),
  ...suguruPack(1, { width: 4, height: 20 }),
  ...suguruPack(1, { width: 20, height: 4 }),
  ...takuzuPack(1, { width: 6, height: 12, distinctLines: false }),
  ...takuzuPack(2),
];

describe.each([
  ['a4', 595.28, 841.89],
  ['letter', 612, 792],
])('on %s', (paper, width, height) => {
  test.each([1, 2, 4, 6])(
    '%i to a page keep their order, the margins and their distance',
    async (perPage) => {
      const options = { paper, perPage, locale: 'pt-PT', playUrl: 'https://example.org/games/' };
      const pages = await readPdf(await createPdf(mixed, options));
      const puzzlePages = pages.slice(0, Math.ceil(mixed.length / perPage));
      expect(readBoards(pages[0])).toHaveLength(perPage);
      expect(puzzlePages.flatMap(readBoards).map((board) => [board.width, board.height])).toEqual(
        mixed.map(({ puzzle }) => [puzzle.width, puzzle.height]),
      );
      pages.forEach((page, index) => {
        expect(page).toMatchObject({ width, height });
        expect(page.texts.at(-1).text).toBe(String(index + 1));
        expect(wordsOf(page).includes('Soluções')).toBe(index >= puzzlePages.length);
        expectTidy(page);
      });
    },
  );
});

test('solutions are as dense as their boards allow, or left out', async () => {
  const boardsOnPages = async (...args) =>
    (await readPdf(await createPdf(...args))).map((page) => readBoards(page).length);
  expect(await boardsOnPages(suguruPack(13), { perPage: 6 })).toEqual([6, 6, 1, 12, 1]);
  expect(await boardsOnPages(Array(7).fill(mixed[1]), { perPage: 4 })).toEqual([4, 3, 6, 1]);
  expect(await boardsOnPages(suguruPack(3), { perPage: 2, solutions: false })).toEqual([2, 1]);
});

test('each puzzle has its place, size, level and number, and the rules are printed once', async () => {
  const pack = suguruPack(2, { width: 7, height: 6, level: 'hard' });
  const pages = (await readPdf(await createPdf(pack))).map(wordsOf);
  expect(pages[1]).toContain('Suguru 2 7×6 · Hard');
  expect(pages[1]).toContain(`No. ${puzzleNumber(pack[1].puzzle)}`);
  expect(pages.map((words) => words.includes('never touch'))).toEqual([true, false, false]);
});

describe('stars', () => {
  const beyondExpert = decode('T18kduRFuVhBH5D0InRtyG');
  const pack = [...[...suguruPack(1), mixed[1]].map(({ puzzle }) => puzzle), beyondExpert];
  const filled = pack.flatMap((puzzle) => Array.from({ length: 7 }, (_, star) => star < rate(puzzle).stars));

  test('each puzzle has its own filled, out of seven, in the PDF and in its preview', async () => {
    const [page, solutions] = await readPdf(await createPdf(pack, { perPage: 4 }));
    expect(starsOn(page).map(({ colour }) => colour === '#000000')).toEqual(filled);
    expect(wordsOf(page)).toContain('Takuzu 3 8×8 · Master');
    expect(starsOn(solutions)).toEqual([]);
    const polygons = previewPdf(pack, { perPage: 4 }).svg.match(/<polygon.*/g);
    expect(polygons.map((polygon) => polygon.includes('fill="#000000"'))).toEqual(filled);
  });

  test('can be left out', async () => {
    const [page] = await readPdf(await createPdf(pack, { perPage: 4, stars: false }));
    expect(starsOn(page)).toEqual([]);
    expect(wordsOf(page)).not.toContain('Master');
  });
});

test('a Takuzu without the rule of distinct lines says so', async () => {
  const [page] = await readPdf(await createPdf(takuzuPack(1, { size: 6, distinctLines: false })));
  expect(wordsOf(page)).toContain('Equal lines are allowed');
  expect(wordsOf(page)).not.toContain('No two rows');
});

describe('signs and the extra disc', () => {
  const signed = withSigns(mixed[5]);
  const firstPage = async (pack, options = {}) =>
    (await readPdf(await createPdf(pack, { perPage: 6, ...options })))[0];

  test.each(['shapes', 'digits', 'letters'])(
    'signs stand on their borders among %s, in the solution too',
    async (symbols) => {
      const pages = await readPdf(await createPdf([signed], { symbols }));
      const signs = signed.signs.map(({ cells, same }) => cells.join(same ? '=' : '×'));
      expect(pages.flatMap(readBoards).map((board) => board.signs)).toEqual([signs, signs]);
      expect(wordsOf(pages[0])).toMatch(
        /^Takuzu with signs Fill .* they differ\. Equal lines are allowed\. No\. /,
      );
    },
  );

  test('each kind in a pack has its own rules', async () => {
    const [, plain, variant] = wordsOf(await firstPage([mixed[5], signed])).split('Fill every');
    expect(plain).toMatch(/other\. No two rows are the same, and no two columns\. Takuzu with signs $/);
    expect(variant).toContain('with = between them');
    expect(variant).not.toContain('No two rows');
  });

  test('a pack in which every line has the extra disc does not speak of equal numbers', async () => {
    const words = wordsOf(await firstPage([EXTRA_DISC, EXTRA_DISC], { symbols: 'digits' }));
    expect(words).toContain('Each row and column holds one more 1 than 0.');
    expect(words).not.toMatch(/as many|odd length/);
  });

  test('the extra disc is the rule only if every odd board has it, and is always noted under its puzzle', async () => {
    const alone = wordsOf(await firstPage([EXTRA_DISC, mixed[5]], { symbols: 'digits' }));
    expect(alone).toContain('odd length holds one more 1 than 0.');
    expect(alone).not.toMatch(/either kind|overrides/);
    const among = wordsOf(await firstPage([EXTRA_DISC, ...takuzuPack(1, { size: 5 })]));
    expect(among).toMatch(/one extra of either kind\..* overrides these rules\./);
    expect(among.match(/One more ● than ○/g)).toHaveLength(1);
  });

  test('long notes keep clear of a large QR code, whose link has the rules', async () => {
    const pack = [
      { ...EXTRA_DISC, distinctLines: false },
      withSigns(takuzuPack(1, { width: 20, height: 4, distinctLines: false })[0]),
    ];
    const page = await firstPage(pack, { locale: 'fr', playUrl: `https://example.org/${'a'.repeat(300)}` });
    expectTidy(page);
    expect(page.links.map(({ url }) => decode(url.split('#p=')[1]))).toEqual(pack);
  });
});

test.each(LOCALES)('every message prints in %s', async (locale) => {
  const pack = [...takuzuPack(1, { size: 7 }), mixed[4], mixed[1]];
  const pages = await readPdf(await createPdf(pack, { locale, perPage: 6, playUrl: 'https://example.org' }));
  const { takuzu, suguru, levels, solutions, playOnline } = MESSAGES[locale];
  const { extraDisc, extraDiscOnly, extraDiscRemark, exceptions, fill, ...plain } = takuzu;
  const other = await readPdf(
    await createPdf([EXTRA_DISC, withSigns(pack[0]), { ...withSigns(mixed[5]), distinctLines: true }], {
      locale,
      perPage: 6,
      playUrl: 'https://example.org',
    }),
  );
  pages.push(...other, ...(await readPdf(await createPdf([EXTRA_DISC, mixed[5]], { locale, perPage: 2 }))));
  pages.push(...(await readPdf(await createPdf([EXTRA_DISC], { locale }))));
  const printed = pages.map(wordsOf).join(' ').replace(/\s/g, ' ');
  for (const message of [
    ...Object.values(plain),
    ...[fill, extraDisc, extraDiscOnly, extraDiscRemark].map((message) => message('●', '○')),
    exceptions,
    ...Object.values(MESSAGES[locale].withSigns),
    ...Object.values(suguru),
    levels.expert,
    solutions,
    playOnline,
  ]) {
    expect(printed).toContain(message.replace(/\s/g, ' '));
  }
  pages.forEach(expectTidy);
});

test.each([
  'Łamigłówki, câu đố & (puzzles) \\ № 5 — 3 € ★',
  'Γρίφοι για όλους',
  'Головоломки для їжаків',
  'Cafe\u0301 decomposed',
  'A very long title '.repeat(16).trim(),
  'W'.repeat(300),
])('the title prints whole and fits: %s', async (title) => {
  const pages = await readPdf(await createPdf(suguruPack(2), { title }));
  expect(wordsOf(pages[0]).replaceAll(' ', '')).toContain(title.normalize('NFC').replaceAll(' ', ''));
  pages.forEach(expectTidy);
});

const cellMillimetres = (board) => ((board.right - board.left) / board.width / 72) * 25.4;

test.each([
  [4, 11, 2, 17],
  [4, 11, 6, 7],
  [5, 9, 6, 9],
  [11, 4, 4, 10],
])('with fitShapes, %i×%i at %i to a page has cells over %i mm', async (width, height, perPage, least) => {
  const options = { perPage, fitShapes: true, locale: 'de', playUrl: 'https://example.org/' };
  const pages = await readPdf(await createPdf(suguruPack(12, { width, height }), options), (all) => [
    1,
    all.length,
  ]);
  pages.forEach(expectTidy);
  expect(readBoards(pages[0]).map((board) => cellMillimetres(board) > least)).toEqual(
    Array(perPage).fill(true),
  );
  expect(readBoards(pages[1])).toHaveLength(12);
  expect(Math.min(...pages[0].texts.map(({ size }) => size))).toBeGreaterThan(6.9);
});

test.each([4, 6])('with fitShapes, the headings of %i narrow boards keep to their width', async (perPage) => {
  const pack = suguruPack(perPage, { width: 4, height: 11 });
  const [page] = await readPdf(await createPdf(pack, { perPage, fitShapes: true, solutions: false }));
  expectTidy(page);
  const boards = readBoards(page);
  const marks = [...starsOn(page), ...page.texts.filter(({ text }) => /4×11|No\./.test(text))];
  expect(marks.length).toBeGreaterThan(7 * perPage);
  const isOver = (mark, board) => mark.left > board.left - 2 && mark.right < board.right + 2;
  expect(marks.filter((mark) => !boards.some((board) => isOver(mark, board)))).toEqual([]);
});

test.each([1, 2, 4, 6])('fitShapes leaves %i square boards to a page as they are', (perPage) => {
  const pack = suguruPack(6);
  expect(previewPdf(pack, { perPage, fitShapes: true })).toEqual(previewPdf(pack, { perPage }));
});

test.each([1, 2])('a pack of %i can leave out the numbers of the site', async (count) => {
  const pages = await readPdf(await createPdf(suguruPack(count), { puzzleNumbers: false }));
  expect(pages.map(wordsOf).join(' ')).not.toContain('No.');
  expect(wordsOf(pages[0])).toContain(count === 1 ? 'Suguru 5×5' : 'Suguru 1 5×5');
});

describe('small cells', () => {
  const warningsOf = (puzzles, options) => {
    const warnings = [];
    previewPdf(puzzles, { ...options, onWarning: (warning) => warnings.push(warning) });
    return warnings;
  };

  test('are reported once, as printed, with the most to a page that would do', async () => {
    const warnings = [];
    const options = { perPage: 6, playUrl: 'https://example.org/' };
    const pack = mixed.slice(0, 2);
    const [page] = await readPdf(
      await createPdf(pack, { ...options, onWarning: (one) => warnings.push(one) }),
    );
    const millimetres =
      Math.floor(cellMillimetres(readBoards(page).find(({ width }) => width === 15)) * 10) / 10;
    expect(warnings).toEqual([
      { kind: 'small-cells', millimetres, perPage: 2, message: expect.stringContaining(`${millimetres} mm`) },
    ]);
    expect(warningsOf(pack, options)).toEqual(warnings);
    expect(warningsOf(pack, { ...options, perPage: 4 })).toHaveLength(1);
    expect(warningsOf(pack, { ...options, perPage: 2 })).toEqual([]);
  });

  test('have no remedy if the board is too large for any page', () => {
    const blank = {
      game: 'takuzu',
      width: 30,
      height: 30,
      givens: Array(900).fill(null),
      distinctLines: false,
    };
    expect(warningsOf([mixed[0], blank], { perPage: 1 })).toMatchObject([
      { millimetres: 5.9, perPage: null },
    ]);
  });
});
