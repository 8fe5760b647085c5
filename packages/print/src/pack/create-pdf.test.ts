import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { createPdf } from './create-pdf';
import { readBoards } from '../testing/read-boards';
import { readPdf, wordsOf } from '../testing/read-pdf';
import { suguruPack, takuzuPack } from '../testing/samples';

const givenCells = ({ givens }) => givens.flatMap((given, cell) => (given === null ? [] : [cell]));
const written = (grid, characters) => grid.map((value) => (value === null ? null : characters[value]));

describe('what is printed', () => {
  test('Suguru digits and borders are where the puzzle has them, and solutions mark the givens', async () => {
    const pack = [
      ...suguruPack(2, { width: 7, height: 5 }),
      ...suguruPack(1, { size: 15, largerRegions: true }),
    ];
    const boards = (await readPdf(await createPdf(pack, { perPage: 2 }))).flatMap(readBoards);
    expect(boards).toHaveLength(6);
    pack.forEach(({ puzzle, solution }, index) => {
      const { width, height, regions } = puzzle;
      const borders = regions.flatMap((region, cell) =>
        [...((cell + 1) % width ? [cell + 1] : []), cell + width]
          .filter((other) => other < regions.length && regions[other] !== region)
          .map((other) => `${cell}|${other}`),
      );
      const bold = givenCells(puzzle);
      const alike = { width, height, borders, bold };
      expect(boards[index]).toMatchObject({
        ...alike,
        cells: written(puzzle.givens, '0123456789'),
        shaded: [],
      });
      expect(boards[index + 3]).toMatchObject({
        ...alike,
        cells: written(solution, '0123456789'),
        shaded: bold,
      });
    });
  });

  test.each([
    [undefined, '○●'],
    ['digits', '01'],
    ['letters', 'OX'],
  ])('Takuzu pieces as %s are where the puzzle has them', async (symbols, characters) => {
    const [{ puzzle, solution }] = takuzuPack(1, { width: 10, height: 8 });
    const pages = await readPdf(await createPdf([puzzle], { symbols }));
    const [[asked], [solved]] = pages.map(readBoards);
    expect(asked).toMatchObject({
      width: 10,
      height: 8,
      cells: written(puzzle.givens, characters),
      borders: [],
    });
    expect(solved).toMatchObject({ cells: written(solution, characters), shaded: givenCells(puzzle) });
    expect(wordsOf(pages[0])).toContain(`with ${characters[1]} or ${characters[0]}.`);
  });

  test('the solution and level that come with a puzzle are not trusted', async () => {
    const [made, other] = suguruPack(2);
    const pages = await readPdf(await createPdf([{ ...made, solution: other.solution, level: 'expert' }]));
    expect(wordsOf(pages[0])).toContain('5×5 · Easy');
    expect(readBoards(pages[1])[0].cells).toEqual(made.solution.map(String));
  });

  test('the same pack gives the same bytes and is left as it was', async () => {
    const pack = takuzuPack(2);
    expect(await createPdf(pack)).toEqual(await createPdf(pack.map(({ puzzle }) => puzzle)));
    expect(pack).toEqual(takuzuPack(2));
  });

  test('a book of 1,000 puzzles ends with the last solution', async () => {
    const [made] = suguruPack(1);
    const bytes = await createPdf(Array(1000).fill(made), { perPage: 6 });
    const [last] = await readPdf(bytes, (numbers) => numbers.slice(-1));
    expect(wordsOf(last)).toContain('Suguru 1000');
    expect(readBoards(last).at(-1).cells).toEqual(made.solution.map(String));
  });
});

describe('refusals', () => {
  const [{ puzzle }] = takuzuPack(1);
  const empty = Array(36).fill(null);

  test.each([
    [[puzzle, { ...puzzle, givens: empty }], 'NOT_UNIQUE', 'Puzzle 2 has more than one solution'],
    [[{ ...puzzle, givens: [1, 1, 1, ...empty.slice(3)] }], 'NOT_UNIQUE', 'Puzzle 1 has no solution'],
    [[puzzle, puzzle, { ...puzzle, givens: [] }], 'BAD_PUZZLE', 'Puzzle 3: givens'],
    [[null], 'BAD_PUZZLE', 'Puzzle 1: A puzzle is an object, not null'],
    [Array(1), 'BAD_PUZZLE', 'not undefined'],
    [[{ puzzle: 7 }], 'BAD_PUZZLE', 'not 7'],
    [[{ game: 'sudoku' }], 'BAD_PUZZLE', '"sudoku"'],
    [puzzle, 'BAD_OPTION', 'in an array'],
    [[], 'BAD_OPTION', 'at least one'],
    [Array(1001).fill(null), 'TOO_LARGE', '1,000 puzzles, not 1001'],
  ])('bad puzzles, case %#', async (puzzles, code, cause) => {
    await expect(createPdf(puzzles)).rejects.toThrow(refusedAs(code, cause));
  });

  test.each([
    [null, 'options'],
    [{ perpage: 2 }, '"perpage"'],
    [{ perPage: 3 }, 'perPage'],
    [{ paper: 'a5' }, 'paper'],
    [{ solutions: 'no' }, 'solutions'],
    [{ title: 7 }, 'title'],
    [{ title: 'a'.repeat(301) }, '300 characters'],
    [{ title: 'Level 数独' }, '"数" (U+6570)'],
    [{ title: 'Party 🎉' }, '"🎉" (U+1F389)'],
    [{ locale: 'ja' }, 'locale'],
    [{ symbols: 'stars' }, 'symbols'],
    [{ playUrl: 'example.org' }, 'playUrl'],
    [{ playUrl: 'ftp://example.org/' }, 'playUrl'],
    [{ playUrl: 'https://example.org/#games' }, 'playUrl'],
    [{ onProgress: true }, 'onProgress'],
    [{ signal: null }, 'signal'],
  ])('bad options, case %#', async (options, cause) => {
    await expect(createPdf([puzzle], options)).rejects.toThrow(refusedAs('BAD_OPTION', cause));
  });
});

describe('progress and cancelling', () => {
  test.each([true, false])(
    'progress rises from 0 to the number of puzzles (solutions: %s)',
    async (solutions) => {
      const reports = [];
      await createPdf(suguruPack(4), { solutions, onProgress: (progress) => reports.push(progress) });
      expect(reports).toEqual([0, 1, 2, 3, 4].map((done) => ({ done, total: 4 })));
    },
  );

  test('a signal that has already aborted stops everything', async () => {
    const reason = new Error('No longer wanted');
    await expect(createPdf(suguruPack(1), { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  test('an abort that arrives as a task, like a message to a worker, stops the work midway', async () => {
    const controller = new AbortController();
    let latest = 0;
    const onProgress = ({ done }) => {
      latest = done;
      if (done === 1) setTimeout(() => controller.abort());
    };
    const book = Array(1000).fill(suguruPack(1, { size: 15 })[0]);
    await expect(createPdf(book, { signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(latest).toBeLessThan(999);
  });
});
