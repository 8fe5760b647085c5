import { expect, test } from 'vitest';
import { afterTechnique, firstRowSteps } from '../testing/drawn';

test('the last two discs are both needed to break up six cells, so none is left for B', () => {
  expect(afterTechnique('two-of-kind', '1.011......1')).toBe('100110.....1');
  expect(firstRowSteps('two-of-kind', '1.011......1')).toMatchObject([
    { technique: 'two-of-kind', kind: 1, room: 2 },
  ]);
});

test('it finds what no pair, gap or count does', () => {
  // A ring in B would put the last ring in D, and leave discs in E, F and G.
  expect(afterTechnique('two-of-kind', '0...1..0')).toBe('01..1..0');
});

test('it is not for a line with room for one, or for three', () => {
  expect(firstRowSteps('two-of-kind', '110...')).toEqual([]);
  expect(firstRowSteps('two-of-kind', '...0..1..011')).toEqual([]);
});

test('it takes no notice of full lines', () => {
  expect(firstRowSteps('two-of-kind', '0..1', '0101')).toEqual([]);
  expect(firstRowSteps('two-of-kind', '01....', '010011', '010101', '010110')).toEqual([]);
});
