import fc from 'fast-check';
import { expect, test } from 'vitest';
import { waysToFinish } from '../testing/brute-force';
import { afterTechnique, firstRowSteps } from '../testing/drawn';

function agreed(line: string, twins: string[]): string {
  const ways = waysToFinish(line).filter((way) => !twins.includes(way));
  return [...line]
    .map((mark, at) => (new Set(ways.map((way) => way[at])).size === 1 ? ways[0][at] : mark))
    .join('');
}

test('it works on a line with room for three of a kind', () => {
  expect(afterTechnique('line-analysis', '...0..1..011')).toBe('0..0..1..011');
  expect(firstRowSteps('line-analysis', '...0..1..011')).toMatchObject([
    { technique: 'line-analysis', kind: 1, room: 3, twins: [] },
  ]);
});

test('it leaves out the ways that copy a full line, and names only the lines that matter', () => {
  // Without the twin, the last ring could go in B, E or F.
  expect(afterTechnique('line-analysis', '0.10..', '011001')).toBe('0.101.');
  expect(firstRowSteps('line-analysis', '0.10..', '011001')).toMatchObject([{ twins: [{ index: 2 }] }]);
  expect(firstRowSteps('line-analysis', '11....', '110100')).toMatchObject([{ twins: [{ index: 2 }] }]);
  expect(firstRowSteps('line-analysis', '.11.....', '01101001')).toMatchObject([{ twins: [] }]);
});

test('it agrees with trying every way, on every legal line of up to 8 cells', () => {
  let lines = [''];
  for (let length = 1; length <= 8; length++) {
    lines = lines.flatMap((line) => [...'01.'].map((mark) => line + mark));
    if (length < 2) continue;
    expect(lines.map((line) => afterTechnique('line-analysis', line))).toEqual(
      lines.map((line) => agreed(line, [])),
    );
  }
});

test('it agrees with trying every way, beside full lines', () => {
  const cases = fc.integer({ min: 4, max: 11 }).chain((length) => {
    const marks = fc.array(fc.constantFrom(...'01....'), { minLength: length, maxLength: length });
    return marks
      .map((list) => list.join(''))
      .chain((line) => {
        const ways = line.includes('.') ? waysToFinish(line) : [];
        return fc.tuple(
          fc.constant(line),
          fc.shuffledSubarray(ways, { maxLength: Math.min(6, ways.length) }),
        );
      });
  });
  fc.assert(
    fc.property(cases, ([line, twins]) => {
      const rows = [line, ...twins];
      expect(afterTechnique('line-analysis', ...rows)).toBe(agreed(line, twins));
      for (const step of firstRowSteps('line-analysis', ...rows)) {
        const named = 'twins' in step ? step.twins.map(({ index }) => rows[index / 2]) : [];
        expect(agreed(line, named)).toBe(agreed(line, twins));
        for (const spare of named) {
          expect(
            agreed(
              line,
              named.filter((twin) => twin !== spare),
            ),
          ).not.toBe(agreed(line, twins));
        }
      }
    }),
    { numRuns: 400 },
  );
});
