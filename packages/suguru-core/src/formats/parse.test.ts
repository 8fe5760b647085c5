import { cellsByRegion, connectRegions, Random, tryReadings } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { anyText, AWKWARD_TEXTS, damaged, LAYOUTS } from '../../../grid/src/testing/texts';
import { checkPuzzle } from '../puzzle';
import { format } from './format';
import { parse } from './parse';

/** Any regions and any givens that fit them, whether or not there is a solution. */
function anyPuzzle([width, height, seed]) {
  const random = new Random(seed);
  const [largest, gaps] = [1 + random.below(9), 1 + random.below(30)];
  const labels = [];
  const sizes = Array(width * height).fill(0);
  for (let cell = 0; cell < width * height; cell++) {
    const near = [cell % width > 0 ? labels[cell - 1] : cell, labels[cell - width] ?? cell][random.below(2)];
    sizes[(labels[cell] = sizes[near] < largest ? near : cell)]++;
  }
  const regions = connectRegions(width, height, (cell, other) => labels[cell] === labels[other]);
  const members = cellsByRegion(regions);
  const givens = regions.map((region) =>
    random.below(gaps) ? null : 1 + random.below(members[region].length),
  );
  return { game: 'suguru', width, height, regions, givens };
}

const puzzlesUpTo = (max, min = 2) =>
  fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }), fc.nat()).map(anyPuzzle);
/** Each puzzle with a form that can hold it. */
const withForms = (puzzles) =>
  fc
    .tuple(puzzles, fc.constantFrom('text', 'json', 'code', 'seismic', 'puzzlink'))
    .filter(([{ width, height }, form]) => form !== 'seismic' || Math.min(width, height) >= 4);

function blocksOf({ width, height, regions, givens }) {
  return [
    givens.map((given) => String(given ?? '')),
    regions.map((region) => String.fromCharCode(65 + region)),
  ].map((cells) => Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)));
}

test('whatever is written reads back', () => {
  fc.assert(
    fc.property(withForms(fc.oneof(puzzlesUpTo(50), puzzlesUpTo(6))), ([puzzle, form]) => {
      expect(parse(format(puzzle, form))).toEqual(puzzle);
    }),
  );
});

test.each(Object.keys(LAYOUTS))('two blocks read alike, in either order: %s', (name) => {
  fc.assert(
    fc.property(puzzlesUpTo(5, 4), (puzzle) => {
      const blocks = blocksOf(puzzle).map(LAYOUTS[name]);
      expect(parse(blocks.join('\n\n'))).toEqual(puzzle);
      expect(parse(`Puzzle 7\n${blocks.reverse().join('\n\n')}`)).toEqual(puzzle);
    }),
  );
});

test('one sheet of empty fields holds both blocks', () => {
  fc.assert(
    fc.property(puzzlesUpTo(5, 4), fc.constantFrom(...',;\t'), fc.boolean(), (puzzle, separator, swap) => {
      const [first, second] = swap ? blocksOf(puzzle).reverse() : blocksOf(puzzle);
      // A first row of A, B, C… above a spare empty row could as well be column letters.
      fc.pre(new Set(first[0]).size < puzzle.width);
      const rows = [...first, Array(puzzle.width).fill(''), ...second];
      expect(parse(rows.map((row) => row.join(separator)).join('\r\n'))).toEqual(puzzle);
    }),
  );
});

test('any text gives a puzzle or a refusal with its line', () => {
  const written = withForms(puzzlesUpTo(6)).map((both) => format(...both));
  const typed = fc
    .tuple(
      puzzlesUpTo(5),
      fc.constantFrom(...Object.values(LAYOUTS)),
      fc.constantFrom('\n\n', '\n;;\n', '\nregions\n'),
    )
    .map(([puzzle, lay, gap]) => blocksOf(puzzle).map(lay).join(gap));
  fc.assert(
    fc.property(fc.oneof(anyText, damaged(written), damaged(typed)), (text) => {
      const { puzzles, refusals } = tryReadings([text], parse);
      if (puzzles[0]) checkPuzzle(puzzles[0]);
      else expect(refusals[0].line).toBeGreaterThan(0);
    }),
  );
});

test('a megabyte of awkward text is refused', () => {
  expect(tryReadings(AWKWARD_TEXTS, parse).puzzles).toEqual([]);
});

test('JSON is a whole puzzle, alone or under `puzzle`', () => {
  const puzzle = anyPuzzle([3, 2, 1]);
  expect(parse(JSON.stringify({ puzzle: { ...puzzle, extra: 1 }, level: 'easy' }))).toEqual(puzzle);
  expect(refusal(() => parse('[[1, 2], [3, 4]]')).message).toMatch('no regions');
  expect(refusal(() => format(puzzle, 'unruly')).code).toBe('BAD_OPTION');
});
