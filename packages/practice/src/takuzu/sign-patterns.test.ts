import { conflicts, nextStep } from '@puzzles/games';
import { LOCALES } from '@puzzles/grid';
import { explain } from '@puzzles/hints/lazy';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { loadPracticeWording, signPatterns } from '../index';

const wordings = await Promise.all(LOCALES.map(loadPracticeWording));
const examples = signPatterns(wordings[0]);

/** Every way to fill the top row in which the engine finds no broken rule. */
function waysToFill(puzzle) {
  const { width, givens } = puzzle;
  return Array.from({ length: 2 ** width }, (_, bits) =>
    [...bits.toString(2).padStart(width, '0')].map(Number),
  )
    .filter((row) => row.every((value, cell) => (givens[cell] ?? value) === value))
    .filter((row) => conflicts(puzzle, [...row, ...givens.slice(width)]).length === 0);
}

/** The cells that all those ways agree on, drawn as a row. */
function forcedRow(puzzle) {
  const [first, ...others] = waysToFill(puzzle);
  return first.map((value, cell) => (others.every((row) => row[cell] === value) ? value : '.')).join('');
}

describe.each([
  ['cross-and-last', '1..100', [4, 5]],
  ['two-crosses', '1....0', [5]],
  ['equal-and-last', '101100', [4, 5]],
  ['equal-at-end', '001..1', [0, 1]],
  ['equal-and-sides', '1....0', [5]],
])('%s', (id, forced, taught) => {
  const { puzzle, clue } = examples[id];

  test('concludes what the rules force, and nothing simpler applies', () => {
    expect(forcedRow(puzzle)).toBe(forced);
    expect(nextStep(puzzle, { grid: puzzle.givens }).technique).toBe(clue.technique);
    for (const { cell, value } of clue.place) expect(String(value)).toBe(forced[cell]);
    expect(clue.focus).toEqual(expect.arrayContaining(taught));
  });

  test('needs each of its signs, and lights them up', () => {
    for (const sign of puzzle.signs) {
      const row = forcedRow({ ...puzzle, signs: puzzle.signs.filter((other) => other !== sign) });
      for (const cell of taught) expect(row[cell]).toBe('.');
    }
    expect(clue.signs).toEqual(puzzle.signs);
  });

  test.each(wordings)('is told as a hint tells it in $locale, with the conclusion last', (wording) => {
    const { frames } = signPatterns(wording, { symbols: 'digits' })[id];
    const { nudge, text } = explain(puzzle, clue, wording.hints, { symbols: 'digits' });
    expect(frames.map((frame) => frame.text).join(' ')).toBe(`${nudge} ${text}`);
    expect(text).toContain(puzzle.signs[0].same ? '=' : '×');
    const drawn = frames.map(({ overrides }) => ({ ...clue, ...overrides }));
    expect(drawn.findIndex(({ place }) => place.length > 0)).toBe(frames.length - 1);
    expect(drawn[0].signs).toEqual([]);
  });
});

describe('what the guide says of every such line', () => {
  /** The ways to fill an empty line with a sign after each of some cells. */
  function lines(width, same, ...cells) {
    const signs = cells.map((cell) => ({ cells: [cell, cell + 1], same }));
    const givens = Array(width * width).fill(null);
    const rows = waysToFill({ game: 'takuzu', width, height: width, givens, distinctLines: false, signs });
    expect(rows.length).toBeGreaterThan(0);
    return rows;
  }
  const discs = (cells) => cells.filter(Boolean).length;

  test.each([
    [0, 2],
    [0, 3],
    [0, 4],
    [1, 3],
  ])('with a × after cells %i and %i of six, the other two cells differ', (a, b) => {
    for (const row of lines(6, false, a, b))
      expect(discs(row.filter((_, cell) => ![a, a + 1, b, b + 1].includes(cell)))).toBe(1);
  });

  test('an = at one end differs from the other end in a line of six, but not of eight', () => {
    const endsDiffer = (row) => row[0] !== row.at(-1);
    expect([6, 8].map((width) => lines(width, true, 0).every(endsDiffer))).toEqual([true, false]);
  });

  test.each([1, 2, 3])('an = after cell %i of six and the cells beside it hold two of each kind', (cell) => {
    for (const row of lines(6, true, cell)) {
      expect(row[cell - 1]).toBe(row[cell + 2]);
      expect(discs(row.splice(cell - 1, 4))).toBe(2);
      expect(discs(row)).toBe(1);
    }
  });
});

test('a missing wording and an unknown option are refused', () => {
  expect(() => signPatterns()).toThrow(refusedAs('BAD_OPTION', 'loadPracticeWording'));
  expect(() => signPatterns(wordings[0], { size: 8 })).toThrow(refusedAs('BAD_OPTION', 'size'));
});
