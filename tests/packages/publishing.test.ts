// Runs the commands of docs/publishing.md, and reads what they wrote as a printer or a layout desk would.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { commandOf } from '../../apps/web/src/lib/embed/command';
import { attributesOf } from '../../apps/web/src/lib/embed/snippet';
import { readSetup } from '../../packages/board/src/element/attributes';
import { daily, decode, encode, prove } from '../../packages/games/src/index';
import type { PrintedBoard } from '../../packages/print/src/testing/read-boards';
import { marginsOf, readBook, type PrintedBook } from '../../packages/print/src/testing/read-book';
import { root } from '../../scripts/published.mjs';
import { blocksOf } from './support/examples';
import { runScript } from './support/run';

const INCH = 72;
const project = inject('project');
const folder = join(project, 'publishing');
const blocks = blocksOf(readFileSync(join(root, 'docs/publishing.md'), 'utf8'));
const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
const books: Record<string, PrintedBook> = {};

beforeAll(async () => {
  mkdirSync(folder);
  for (const { file, code } of blocks) if (file) writeFileSync(join(folder, file), code);
  const commands = blocks.filter(({ language }) => language === 'sh').map(({ code }) => code);
  writeFileSync(join(folder, 'commands.sh'), commands.join(''));
  await runScript(project, folder, 'commands.sh');
  for (const name of ['book.pdf', 'large-print.pdf', 'readers.pdf']) {
    books[name] = await readBook(new Uint8Array(readFileSync(join(folder, name))));
  }
});

/** Whether a printed Suguru is full and keeps the rules, judged by its digits and heavy lines alone. */
function isSolvedSuguru({ width, cells, borders }: PrintedBoard): boolean {
  const steps = (one: number, other: number): number[] => [
    Math.abs((one % width) - (other % width)),
    Math.abs(Math.floor(one / width) - Math.floor(other / width)),
  ];
  const around = (cell: number): number[] =>
    [...cells.keys()].filter((other) => Math.max(...steps(cell, other)) === 1);
  const joined = (one: number, other: number): boolean =>
    steps(one, other).includes(0) && !borders.includes(`${Math.min(one, other)}|${Math.max(one, other)}`);
  const neighbours = cells.map((_, cell) => around(cell));
  return cells.every((digit, cell) => {
    const region = new Set([cell]);
    for (const each of region) for (const next of neighbours[each]) if (joined(each, next)) region.add(next);
    const digits = [...region].map((each) => cells[each]).sort();
    return (
      digits.every((each, at) => each === String(at + 1)) &&
      neighbours[cell].every((other) => cells[other] !== digit)
    );
  });
}

describe.each([
  { name: 'book.pdf', inches: [6, 9], smallestType: 7 },
  { name: 'large-print.pdf', inches: [8.5, 11], smallestType: 16 },
])('$name', ({ name, inches, smallestType }) => {
  test('has an even number of pages of its trim, with never three blank ones together', () => {
    const { pages } = books[name];
    expect(pages.length % 2).toBe(0);
    for (const { width, height } of pages) expect([width / INCH, height / INCH]).toEqual(inches);
    expect(pages.map((page) => (marginsOf(page) ? 'x' : '-')).join('')).not.toContain('---');
  });

  test('keeps its margins on left-hand and right-hand pages', () => {
    const { pages } = books[name];
    const gutter = pages.length <= 150 ? 0.375 : 0.5;
    expect(pages.length).toBeLessThanOrEqual(300);
    pages.forEach((page, index) => {
      const margins = marginsOf(page);
      if (margins === null) return;
      const { left, right, top, bottom } = margins;
      const [inside, outside] = index % 2 === 0 ? [left, right] : [right, left];
      expect(inside, `the inside of page ${index + 1}`).toBeGreaterThanOrEqual(gutter * INCH);
      expect(Math.min(outside, top, bottom), `the edges of page ${index + 1}`).toBeGreaterThanOrEqual(
        INCH / 4,
      );
    });
  });

  test('has no line, type or grey too faint to print, and no links or transparency', () => {
    const { pages } = books[name];
    const [paths, texts] = [pages.flatMap(({ paths }) => paths), pages.flatMap(({ texts }) => texts)];
    expect(paths.filter(({ paint, thickness }) => paint !== 'fill' && thickness < 0.75)).toEqual([]);
    expect(paths.filter(({ colour }) => colour > '#e6e6e6' && colour !== '#ffffff')).toEqual([]);
    expect(texts.filter(({ size }) => size < smallestType)).toEqual([]);
    expect(pages.filter(({ links, transparency }) => links.length > 0 || transparency)).toEqual([]);
  });

  test('numbers 120 different puzzles straight through, with rising stars, on numbered pages', () => {
    const { pages, puzzles, solutions } = books[name];
    const numbers = Array.from({ length: 120 }, (_, index) => index + 1);
    expect(puzzles.map(({ number }) => number)).toEqual(numbers);
    expect(solutions.map(({ number }) => number)).toEqual(numbers);
    expect(new Set(puzzles.map(({ board }) => `${board.cells} ${board.borders}`)).size).toBe(120);
    expect(puzzles.map(({ stars }) => stars).join('')).toMatch(/^1{20}2{20}3{32}4{28}5{20}$/);
    for (const { page } of [...puzzles, ...solutions]) {
      const [lowest] = pages[page - 1].texts.toSorted((one, other) => other.bottom - one.bottom);
      expect(lowest.text).toBe(String(page));
    }
  });

  test('solves every puzzle on the page that the puzzle names', () => {
    const { puzzles, solutions } = books[name];
    puzzles.forEach(({ number, board, solutionPage }, index) => {
      const { page, board: solution } = solutions[index];
      expect(page, `the page of solution ${number}`).toBe(solutionPage);
      expect(solution.borders).toEqual(board.borders);
      expect(board.cells.map((given, cell) => given ?? solution.cells[cell])).toEqual(solution.cells);
      expect([isSolvedSuguru(board), isSolvedSuguru(solution)], `puzzle ${number}`).toEqual([false, true]);
    });
  });
});

test('both editions have the same puzzles under the same numbers', () => {
  const boardsOf = (name: string): unknown[] =>
    books[name].puzzles.map(({ board }) => [board.cells, board.borders]);
  expect(boardsOf('large-print.pdf')).toEqual(boardsOf('book.pdf'));
});

test('the book with a chapter from a file has its four puzzles, and then six new ones', () => {
  expect(books['readers.pdf'].puzzles.map(({ board }) => board.width).join('')).toBe('6666888888');
});

describe('the month', () => {
  const DATES = Array.from({ length: 31 }, (_, day) => `2027-01-${String(day + 1).padStart(2, '0')}`);

  function manifest(): Record<string, string>[] {
    const [header, ...rows] = read('january/manifest.csv')
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    expect(header).toEqual(['file', 'date', 'code', 'level', 'stars', 'solution']);
    return rows.map((row) => Object.fromEntries(row.map((field, at) => [header[at], field])));
  }

  /** For each cell of a 9×11 picture, the kinds of stroke that outline its digit. They tell the digits of a font apart. */
  function outlinesIn(svg: string): (string | null)[] {
    const side = Number(/viewBox="0 0 (\S+)/.exec(svg)[1]) / 9;
    const cells = Array<string | null>(99).fill(null);
    for (const [, path, x, y] of svg.matchAll(/<path d="(M([\d.]+) ([\d.]+)[^"]*)" fill="#000000"/g)) {
      cells[Math.floor(Number(y) / side) * 9 + Math.floor(Number(x) / side)] = path.replace(/[^A-Z]/g, '');
    }
    return cells;
  }

  test('has two pictures and a row for each day, with the stars of its weekday', () => {
    const pictures = DATES.flatMap((date) => [`${date}.svg`, `${date}-solution.svg`]);
    expect(readdirSync(join(folder, 'january')).sort()).toEqual([...pictures, 'manifest.csv'].sort());
    expect(manifest().map(({ file, date, stars }) => [file, date, stars])).toEqual(
      DATES.map((date) => [`${date}.svg`, date, '4123456'[new Date(date).getUTCDay()]]),
    );
  });

  test('draws the puzzle and the solution of each code, 90 mm wide, with black lines and no font', () => {
    const digitOf = new Map<string, number>();
    for (const { date, code } of manifest()) {
      const { puzzle, solution } = prove(decode(code));
      for (const [name, digits] of [
        [date, puzzle.givens],
        [`${date}-solution`, solution],
      ] as const) {
        const svg = read(`january/${name}.svg`);
        expect(svg).toContain('width="90mm"');
        expect(svg).toContain('stroke-width="0.5"');
        expect(svg).not.toMatch(/<text|font|stroke="#(?!000000)/);
        const outlines = outlinesIn(svg);
        outlines.forEach(
          (outline, cell) => outline && !digitOf.has(outline) && digitOf.set(outline, digits[cell]),
        );
        expect(
          outlines.map((outline) => outline && digitOf.get(outline)),
          name,
        ).toEqual(digits);
      }
    }
    expect(new Set(digitOf.values())).toEqual(new Set([1, 2, 3, 4, 5]));
    // Givens are bold, so each digit has two outlines at most.
    expect(digitOf.size).toBeLessThanOrEqual(10);
  });

  test('has the very puzzles that the tag asks for', () => {
    const [, game, written] = /<(\w+)-board (.*?)>/.exec(
      blocks.find(({ language }) => language === 'html').code,
    );
    const attributes = new Map(
      Array.from(written.matchAll(/([\w-]+)(?:="(.*?)")?/g), ([, name, value = '']) => [name, value]),
    );
    const { source } = readSetup(
      { getAttribute: (name) => attributes.get(name) ?? null, baseURI: '' },
      game,
      null,
    );
    expect(source).toMatchObject({ kind: 'daily', date: undefined });
    expect(DATES.map((date) => encode(daily(game, date, source.options).puzzle))).toEqual(
      manifest().map(({ code }) => code),
    );
  });
});

test('the command from the embed page draws the puzzles of its tag', async () => {
  const shape = { width: 4, height: 11, repeatLines: true, difficulty: 'rising', symbols: 'digits' };
  const choices = { game: 'takuzu', source: 'series', series: `-L'Écho "du" $HOME`, ...shape };
  writeFileSync(join(folder, 'embed.sh'), commandOf(choices, '2027-01-01'));
  await runScript(project, folder, 'embed.sh');
  const attributes = attributesOf(choices);
  const element = { getAttribute: (name) => attributes[name] ?? null, baseURI: '' };
  const { options } = readSetup(element, 'takuzu', null).source;
  for (const date of ['2027-01-01', '2027-01-31'])
    expect(read('takuzu-2027-01-01/manifest.csv')).toContain(encode(daily('takuzu', date, options).puzzle));
});
