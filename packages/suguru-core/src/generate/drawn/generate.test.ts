import { LEVELS, PuzzleError, STARS } from '@puzzles/grid';
import {
  cellsByRegion,
  hashText,
  imageOf,
  Random,
  regionsOfLabels,
  touchingCells,
} from '@puzzles/grid/internal';
import { describe, expect, test } from 'vitest';
import { countSolutions, daily, encode, generate, grade, LayoutError, rate } from '../../index';
import type { GenerateOptions, GeneratedByStars } from '../../index';
import type { Layout } from './filler';
import { firstFilling } from './fillings';

function grown(options: GenerateOptions): Layout {
  const { width, height, regions } = generate({ level: 'easy', seed: 1, ...options }).puzzle;
  return { width, height, regions };
}

const labelsOf = (rows: string): string[] => [...rows.replaceAll(' ', '')];
const LAYOUT = grown({ width: 7, height: 8 });
const SQUARES = labelsOf('aabb aabb ccdd ccdd');
/** The regions c and e have one cell each, and touch. */
const TWO_ONES = labelsOf('aaabb aacbb dddeb ddfff');

function refusalOf(work: () => unknown): LayoutError {
  try {
    work();
  } catch (error) {
    return error as LayoutError;
  }
  throw new Error('It was not refused.');
}

function expectProper({ puzzle, solution, level }: GeneratedByStars, layout: Layout): void {
  expect(puzzle).toMatchObject(layout);
  expect(countSolutions(puzzle)).toMatchObject({ count: 1, solutions: [solution] });
  expect(grade(puzzle)).toBe(level);
}

/** Whether some regions can be filled, by trying every digit in every cell. */
function canFill(layout: Layout, regions: readonly number[][]): boolean {
  const cells = regions.flatMap((region) =>
    region.map((cell) => ({ cell, size: region.length, seen: [...region, ...touchingCells(layout, cell)] })),
  );
  const digits = layout.regions.map(() => 0);
  function fillFrom(index: number): boolean {
    if (index === cells.length) return true;
    const { cell, size, seen } = cells[index];
    for (let digit = 1; digit <= size; digit++) {
      if (seen.some((other) => digits[other] === digit)) continue;
      digits[cell] = digit;
      if (fillFrom(index + 1)) return true;
      digits[cell] = 0;
    }
    return false;
  }
  return fillFrom(0);
}

describe('a layout is completed', () => {
  test.each(LEVELS)('at the level %s', (level) => {
    const made = generate({ ...LAYOUT, level, seed: 1 });
    expectProper(made, LAYOUT);
    expect(made.level).toBe(level);
  });

  test.each(STARS)('with %i stars', (stars) => {
    const made = generate({ ...LAYOUT, stars, seed: 1 });
    expectProper(made, LAYOUT);
    expect(rate(made.puzzle)?.stars).toBe(stars);
  });

  test.each(['rotate', 'mirror'] as const)('with the symmetry %s', (symmetry) => {
    const made = generate({ ...LAYOUT, level: 'hard', symmetry, seed: 1 });
    const isGiven = made.puzzle.givens.map((given) => given !== null);
    expectProper(made, LAYOUT);
    expect(isGiven.map((_, cell) => isGiven[imageOf(LAYOUT, symmetry, cell)])).toEqual(isGiven);
  });

  test('with regions of nine cells', () => {
    const regions = regionsOfLabels(6, labelsOf('aaabbb aaabbb aaabbb cccddd cccddd cccddd'));
    expectProper(generate({ regions, stars: 5, seed: 1 }), { width: 6, height: 6, regions });
  });

  test('in another way for each seed', () => {
    const made = [1, 2, 3, 4].map((seed) => generate({ ...LAYOUT, seed }));
    expect(new Set(made.map(({ solution }) => solution.join())).size).toBe(4);
  });

  test('whatever its labels, and from one side or, for a square, none', () => {
    const made = generate({ ...LAYOUT, seed: 1 });
    const regions = LAYOUT.regions.map((region) => `region ${99 - region}`);
    expect(generate({ regions, width: 7, seed: 1 })).toEqual(made);
    expect(generate({ regions, height: 8, largerRegions: false, seed: 1 })).toEqual(made);
    expect(generate({ regions: SQUARES, level: 'easy' }).puzzle).toMatchObject({ width: 4, height: 4 });
  });

  test('for each day of a series', () => {
    const days = ['2027-01-04', '2027-01-05'].map((date) =>
      daily(date, { series: 'a', ...LAYOUT, stars: 3 }),
    );
    for (const day of days) expectProper(day, LAYOUT);
    expect(days[0].puzzle).not.toEqual(days[1].puzzle);
  });
});

describe('a layout that gives no puzzle', () => {
  test('names the regions that cannot be filled', () => {
    const error = refusalOf(() => generate({ regions: TWO_ONES, width: 5 }));
    expect(error).toBeInstanceOf(LayoutError);
    expect(error).toMatchObject({ code: 'BAD_PUZZLE', fault: { kind: 'unfillable', regions: [[7], [13]] } });
    expect(error.message).toContain('C2; D3');
    expect(new PuzzleError('GAVE_UP', '')).not.toBeInstanceOf(LayoutError);
  });

  test('is refused only if it cannot be filled, and with no region to spare', () => {
    const random = new Random(1);
    const verdicts = new Set<boolean>();
    for (let seed = 0; seed < 60; seed++) {
      const labels = [...grown({ size: 4, seed }).regions];
      const cell = random.below(12);
      labels[cell] = labels[cell + 4];
      const layout = { width: 4, height: 4, regions: regionsOfLabels(4, labels) };
      const isFillable = canFill(layout, cellsByRegion(layout.regions));
      verdicts.add(isFillable);
      if (isFillable) {
        expectProper(generate({ ...layout, level: 'easy', seed }), layout);
        continue;
      }
      const { regions } = refusalOf(() => generate(layout)).fault as { regions: number[][] };
      expect(canFill(layout, regions)).toBe(false);
      for (const spared of regions)
        expect(
          canFill(
            layout,
            regions.filter((each) => each !== spared),
          ),
        ).toBe(true);
    }
    expect(verdicts.size).toBe(2);
  });

  test('is undecided if the work runs out', () => {
    expect(refusalOf(() => firstFilling(LAYOUT, 1))).toMatchObject({
      code: 'GAVE_UP',
      fault: { kind: 'undecided' },
    });
  });

  test('may only lack the stars', () => {
    expect(refusalOf(() => generate({ regions: SQUARES, stars: 7, seed: 1 }))).toMatchObject({
      code: 'GAVE_UP',
      fault: { kind: 'no-puzzle' },
    });
  });

  test('fails a daily in the same way', () => {
    const error = refusalOf(() => daily('2027-01-04', { series: 'a', regions: TWO_ONES, width: 5 }));
    expect(error.fault.kind).toBe('unfillable');
  });
});

test.each<[object, string, string]>([
  [{ regions: 'aabb' }, 'BAD_OPTION', 'must be an array'],
  [{ regions: [...SQUARES.slice(1), null] }, 'BAD_OPTION', 'regions[15] must be a number or a string'],
  [{ regions: Array(16) }, 'BAD_OPTION', 'regions[0]'],
  [{ regions: SQUARES, size: 5 }, 'BAD_OPTION', '16 cells, which do not make a board of 5×5'],
  [{ regions: SQUARES, width: 8 }, 'BAD_OPTION', 'with a side of 8'],
  [{ regions: TWO_ONES }, 'BAD_OPTION', 'Give the width and height'],
  [{ regions: grown({ width: 4, height: 9 }).regions }, 'BAD_OPTION', 'Give the width and height'],
  [{ regions: SQUARES, largerRegions: true }, 'BAD_OPTION', 'largerRegions'],
  [{ regions: labelsOf('aabb aabb ccaa ccaa') }, 'BAD_PUZZLE', '"a" is in pieces: C3 is cut off from A1'],
  [{ regions: labelsOf('aaaa aaaa aabb ccbb') }, 'TOO_LARGE', 'B3 has more than 9 cells'],
  [{ regions: Array(901).fill(0) }, 'TOO_LARGE', '30×30'],
])('malformed regions are refused: case %#', (options, code, words) => {
  expect(refusalOf(() => generate(options))).toMatchObject({ code, message: expect.stringContaining(words) });
});

// These values never change. The last layout is large enough for its fillings to be changed and not made afresh.
test.each<[GenerateOptions & { stars?: 6 }, number]>([
  [{ ...LAYOUT, level: 'medium', seed: 1 }, 2786855944],
  [{ ...LAYOUT, stars: 6, symmetry: 'rotate', seed: 'a' }, 561111602],
  [{ ...grown({ size: 26 }), level: 'easy', seed: 1 }, 1098177024],
])('a seed keeps its puzzle: case %#', (options, hash) => {
  expect(hashText(encode(generate(options).puzzle))).toBe(hash);
});
