import fc from 'fast-check';
import { tryReadings } from '@puzzles/grid/internal';
import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { anyText, AWKWARD_TEXTS, damaged, LAYOUTS } from '../../../grid/src/testing/texts';
import { checkPuzzle } from '../puzzle';
import { format } from './format';
import { parse } from './parse';

const puzzlesOf = (side) =>
  fc.tuple(side, side, fc.nat(8)).chain(([width, height, gaps]) =>
    fc.record(
      {
        game: fc.constant('takuzu'),
        width: fc.constant(width),
        height: fc.constant(height),
        givens: fc.array(fc.constantFrom(0, 1, ...Array(gaps * gaps).fill(null)), {
          minLength: width * height,
          maxLength: width * height,
        }),
        distinctLines: fc.boolean(),
      },
      { noNullPrototype: true },
    ),
  );
const small = puzzlesOf(fc.integer({ min: 2, max: 9 }));
const even = puzzlesOf(fc.constantFrom(6, 8));
const rowsOf = ({ width, height, givens }) =>
  Array.from({ length: height }, (_, row) =>
    givens.slice(row * width, (row + 1) * width).map((piece) => String(piece ?? '')),
  );
const sample = parse('1.\n.0');

test('whatever is written reads back', () => {
  const cases = fc.oneof(
    fc.tuple(puzzlesOf(fc.integer({ min: 2, max: 50 })), fc.constantFrom('text', 'json', 'code')),
    fc.tuple(small, fc.constant('text')),
    fc.tuple(even, fc.constant('unruly')),
  );
  fc.assert(fc.property(cases, ([puzzle, form]) => void expect(parse(format(puzzle, form))).toEqual(puzzle)));
});

test.each(Object.keys(LAYOUTS))('any grid reads alike: %s', (name) => {
  fc.assert(
    fc.property(small, fc.constantFrom('', 'Puzzle 7\n\n', '# mine\n'), (puzzle, title) => {
      // With no mark for an empty cell anywhere, trailing separators may be a column of them.
      fc.pre(name !== 'trailing separators' || puzzle.givens.includes(null));
      expect(parse(title + LAYOUTS[name](rowsOf(puzzle)), { distinctLines: puzzle.distinctLines })).toEqual(
        puzzle,
      );
    }),
  );
});

test('empty fields give the right grid or a refusal, never another grid', () => {
  fc.assert(
    fc.property(even, fc.constantFrom(...',;\t'), (puzzle, separator) => {
      const text = rowsOf(puzzle)
        .map((row) => row.join(separator))
        .join('\n');
      const { puzzles, refusals } = tryReadings([text], parse);
      if (puzzles[0] || puzzle.width === puzzle.height)
        expect(puzzles[0]).toEqual({ ...puzzle, distinctLines: true });
      else expect(refusals[0].code).toBe('AMBIGUOUS_TEXT');
    }),
  );
});

test('any text gives a puzzle or a refusal with its line', () => {
  const written = fc
    .tuple(even, fc.constantFrom('text', 'json', 'code', 'unruly'))
    .map((both) => format(...both));
  const typed = fc
    .tuple(small, fc.constantFrom(...Object.values(LAYOUTS)))
    .map(([puzzle, lay]) => lay(rowsOf(puzzle)));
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

test.each([
  JSON.stringify({ level: 'easy # ”', puzzle: { ...sample, extra: 1 } }, null, 2),
  '\ufeff[[1, null], [null, 0]]',
  '```json\n[[1, null], [null, 0]]\n```',
  '# rows\n["1.", ". 0"]',
  `Try this one\nhttps://example.org/takuzu/?lang=nl#p=${format(sample, 'code')}`,
  `"${format(sample, 'code')}",`,
])('%j holds the puzzle', (text) => {
  expect(parse(text)).toEqual(sample);
});

test.each([
  ['[[1, 0], [0]]', 'BAD_TEXT', 1],
  ['[[1, true], [0, 1]]', 'BAD_TEXT', 1],
  ['\n{"game": "takuzu",\n"width" 2}', 'BAD_TEXT', 3],
  ['\n{"game": "suguru"}', 'BAD_PUZZLE', 2],
  [`\n${format(sample, 'code').slice(0, -1)}`, 'BAD_CODE', 2],
  [`${format(sample, 'code')}\n`.repeat(2), 'BAD_TEXT', 2],
])('%j is refused', (text, code, line) => {
  expect(refusal(() => parse(text))).toMatchObject({ code, line });
});

test('options and forms are checked', () => {
  const calls = [
    () => parse('1...', { empty: 2 }),
    () => parse('1...', { repeat: true }),
    () => parse('1...', null),
    () => format(sample, 'seismic'),
  ];
  for (const call of calls) expect(refusal(call).code).toBe('BAD_OPTION');
  expect(refusal(() => format({ ...sample, width: 3 })).code).toBe('BAD_PUZZLE');
});
