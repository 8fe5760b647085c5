import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawGrid, waysToFinish } from '../testing/brute-force';
import { rowWithSigns, stepsOf, withPieces } from '../testing/drawn';

const inTopRow = (puzzle, technique) =>
  stepsOf(puzzle, technique).filter(({ line }) => line.direction === 'row' && line.index === 0);

function after(technique, puzzle) {
  const pieces = inTopRow(puzzle, technique).flatMap(({ place }) => place);
  return drawGrid(withPieces(puzzle.givens, pieces)).slice(0, puzzle.width);
}

test.each([
  ['sign', '1=...x0.', '11.10.'],
  ['sign', '.=....x.', '......'],
  ['equal-pair', '1.=....', '100...'],
  ['equal-pair', '....=.0', '...110'],
  ['equal-pair', '1.x....', '1.....'],
  ['equal-pair', '1..=...', '1.....'],
  ['last-of-kind', '1.x...1', '101001'],
  ['last-of-kind', '10..=.1', '101001'],
  ['two-of-kind', '1....=.', '1..100'],
])('%s turns %s into %s', (technique, row, result) => {
  expect(after(technique, rowWithSigns(row))).toBe(result);
});

test('an = at the start of a row is not beside the end of the row above', () => {
  const puzzle = { ...rowWithSigns('.....1'), signs: [{ cells: [6, 7], same: true }] };
  expect(stepsOf(puzzle, 'equal-pair')).toEqual([]);
});

test('a line step names only the signs that it needs', () => {
  const [step] = inTopRow(rowWithSigns('1x0..x.1'), 'last-of-kind');
  expect(step.signs).toEqual([{ cells: [3, 4], same: false }]);
  expect(inTopRow(rowWithSigns('1=10...'), 'last-of-kind')[0]).not.toHaveProperty('signs');
});

test('line analysis finds just what all ways that obey the signs and the extra disc agree on', () => {
  const cell = fc.constantFrom('0', '1', '.', '.', '.', '.');
  const rows = fc.array(fc.tuple(cell, fc.constantFrom('=', 'x', '', '', '')), {
    minLength: 4,
    maxLength: 11,
  });
  fc.assert(
    fc.property(rows, fc.boolean(), (marks, extraDisc) => {
      const puzzle = { ...rowWithSigns(marks.flat().slice(0, -1).join('')), ...(extraDisc && { extraDisc }) };
      const row = drawGrid(puzzle.givens).slice(0, puzzle.width);
      const ways = waysToFinish(row)
        .filter((way) => puzzle.signs.every(({ cells, same }) => (way[cells[0]] === way[cells[1]]) === same))
        .filter((way) => !extraDisc || 2 * way.replaceAll('0', '').length >= way.length);
      const agreed = [...row].map((mark, at) =>
        new Set(ways.map((way) => way[at])).size === 1 ? ways[0][at] : mark,
      );
      expect(after('line-analysis', puzzle)).toBe(agreed.join(''));
    }),
    { numRuns: 500 },
  );
});
