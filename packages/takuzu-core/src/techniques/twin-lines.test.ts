import { expect, test } from 'vitest';
import { afterTechnique, drawn, firstRowSteps, stepsOf } from '../testing/drawn';

test('the last two cells may not copy a full line', () => {
  const rows = [
    '0110..', //
    '101010',
    '011001',
  ];
  expect(afterTechnique('twin-lines', ...rows)).toBe('011010');
  expect(firstRowSteps('twin-lines', ...rows)).toMatchObject([
    { technique: 'twin-lines', twins: [{ direction: 'row', index: 4 }] },
  ]);
});

test('it works down columns, and only where lines must differ', () => {
  const drawing = `
    0..0
    1...
    0...
    1..1`;
  expect(stepsOf(drawn(drawing), 'twin-lines')).toEqual([
    {
      technique: 'twin-lines',
      line: { direction: 'column', index: 3 },
      twins: [{ direction: 'column', index: 0 }],
      place: [
        { cell: 7, value: 0 },
        { cell: 11, value: 1 },
      ],
    },
  ]);
  expect(stepsOf(drawn(drawing, false), 'twin-lines')).toEqual([]);
});

test('an odd line can have one cell left to decide, or two twins to avoid', () => {
  expect(afterTechnique('twin-lines', '0110.', '01101')).toBe('01100');
  expect(afterTechnique('twin-lines', '.101.', '01010', '01011')).toBe('11010');
});

test('it is not for three empty cells, a twin that is not full, or what follows without the twin', () => {
  expect(firstRowSteps('twin-lines', '0.10..', '011001')).toEqual([]);
  expect(firstRowSteps('twin-lines', '0110..', '01100.')).toEqual([]);
  expect(firstRowSteps('twin-lines', '011.0.', '101010')).toEqual([]);
});

test('lines of 50 that differ only near the end are no twins', () => {
  const middle = '01'.repeat(22);
  expect(afterTechnique('twin-lines', `..${middle}0101`, `01${middle}0101`)).toBe(`10${middle}0101`);
  expect(firstRowSteps('twin-lines', `..${middle}0101`, `01${middle}0110`)).toEqual([]);
});

test('the twin can be the very first line', () => {
  const steps = stepsOf(drawn('011001 ...... 0110.. ......'), 'twin-lines');
  expect(steps).toMatchObject([{ line: { index: 2 }, twins: [{ index: 0 }] }]);
});
