import { regionsOfLabels } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, countSolutions, generate, PuzzleError } from '../index';
import { suguruAnalyser } from '../suguru/analyser';
import { NEEDS_DISTINCT_LINES, NEEDS_EQUAL_LINES, takuzuOf, TWO_MISTAKES } from '../testing/samples';
import { findRepairs } from './repairs';

/** Every single change, well-formed or not, made without the code under test. */
function everyChange(puzzle, mostJoined = Infinity) {
  const { width, givens, regions } = puzzle;
  const values = regions ? [null, 1, 2, 3, 4, 5, 6, 7, 8, 9] : [null, 0, 1];
  const changed = givens.flatMap((given, cell) =>
    given === null
      ? []
      : values
          .filter((value) => value !== given)
          .map((value) => ({ ...puzzle, givens: givens.with(cell, value) })),
  );
  if (!regions) return [...changed, { ...puzzle, distinctLines: !puzzle.distinctLines }];
  const moved = regions.flatMap((own, cell) => {
    const beside = [
      cell - width,
      cell + width,
      cell % width > 0 && cell - 1,
      (cell + 1) % width > 0 && cell + 1,
    ];
    const others = [...new Set(beside.map((other) => regions[other] ?? own))].filter(
      (region) => region !== own,
    );
    return [...Array(2 ** others.length).keys()].flatMap((bits) => {
      const joined = others.filter((_, index) => bits & (1 << index));
      if (joined.length > mostJoined) return [];
      const labels = regions.map((region) => (joined.includes(region) ? 'new' : region)).with(cell, 'new');
      return { ...puzzle, regions: labels.map((each) => [...new Set(labels)].indexOf(each)) };
    });
  });
  return [...changed, ...moved];
}

function solutionsOf(puzzle) {
  try {
    return countSolutions(puzzle).count;
  } catch (error) {
    if (error instanceof PuzzleError) return 'malformed';
    throw error;
  }
}

const asSet = (puzzles) => [...new Set(puzzles.map((puzzle) => JSON.stringify(puzzle)))].sort();

test.each(['takuzu', 'suguru'])(
  'after one slip in a %s, the repairs are just the changes that mend it',
  (game) => {
    const verdicts = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.noBias(fc.nat()), (seed, pick) => {
        const { puzzle } = generate({ game, width: 8, height: 6, level: 'medium', seed });
        const givenCount = ({ givens }) => givens.filter((given) => given !== null).length;
        // Joining two regions by way of a cell is a repair, but it takes more than one slip.
        const slips = everyChange(puzzle, 1).filter((slip) => givenCount(slip) === givenCount(puzzle));
        const slip = slips[pick % slips.length];
        fc.pre([0, 2].includes(solutionsOf(slip)));
        const { verdict, repairs, repairsComplete } = analyse(slip);
        const offered = repairs.map((repair) => JSON.stringify(repair.puzzle)).sort();
        expect(offered).toEqual(asSet(everyChange(slip).filter((change) => solutionsOf(change) === 1)));
        expect(offered).toContain(JSON.stringify(puzzle));
        expect(repairsComplete).toBe(true);
        verdicts.add(verdict);
      }),
      { numRuns: 40 },
    );
    expect([...verdicts].sort()).toEqual(['none', 'several']);
  },
);

test('any one wrong region letter in a typed Suguru is repaired, even one that cuts a region in pieces', () => {
  const { puzzle } = generate({ game: 'suguru', size: 6, level: 'medium', seed: 1 });
  const { width, regions } = puzzle;
  const extraRegions = new Set();
  for (const cell of regions.keys()) {
    for (const letter of new Set([regions[cell - 1], regions[cell + width]].filter((each) => each >= 0))) {
      const slip = { ...puzzle, regions: regionsOfLabels(width, regions.with(cell, letter)) };
      const { verdict, repairs } = analyse(slip);
      if (verdict === 'unique') continue;
      expect(repairs.map((repair) => repair.puzzle)).toContainEqual(puzzle);
      extraRegions.add(new Set(slip.regions).size - new Set(regions).size);
    }
  }
  expect([...extraRegions]).toEqual(expect.arrayContaining([0, 1]));
});

test('on a 15×15 Suguru the list is still complete, even with a digit too high for its region', () => {
  const { puzzle } = generate({ game: 'suguru', size: 15, level: 'expert', seed: 1 });
  const cell = puzzle.givens.findLastIndex((given) => given !== null);
  const { reason, repairs, repairsComplete } = analyse({ ...puzzle, givens: puzzle.givens.with(cell, 9) });
  expect([reason.kind, repairsComplete]).toEqual(['digit-too-high', true]);
  expect(repairs).toContainEqual({ change: 'given', cells: [cell], puzzle });
});

test('on a large board the work runs out, but not before the cells near the fault are tried', () => {
  const { puzzle } = generate({ game: 'suguru', size: 30, level: 'easy', seed: 1 });
  const cell = puzzle.givens.findLastIndex((given) => given !== null);
  // A budget for only the first fifty changes keeps this test quick.
  const analyser = { ...suguruAnalyser, repairBudget: 2_250_000 };
  const slip = { ...puzzle, givens: puzzle.givens.with(cell, 9) };
  const { repairs, repairsComplete } = findRepairs(slip, analyser, analyser.findMalformation(slip), true);
  expect(repairs).toContainEqual({ change: 'given', cells: [cell], puzzle });
  expect(repairsComplete).toBe(false);
});

test.each([
  [NEEDS_EQUAL_LINES, true],
  [NEEDS_DISTINCT_LINES, false],
])(
  'the other rule about equal lines comes first where it mends the puzzle, case %#',
  (rows, distinctLines) => {
    expect(analyse(takuzuOf(rows, distinctLines)).repairs[0]).toEqual({
      change: 'rule',
      cells: [],
      puzzle: takuzuOf(rows, !distinctLines),
    });
  },
);

test('a given that was copied wrongly is likelier than one that was made up', () => {
  const { puzzle, solution } = generate({ game: 'takuzu', size: 6, seed: 1 });
  const { repairs } = analyse({ ...puzzle, givens: solution.with(0, 1 - solution[0]) });
  expect(repairs.map((repair) => [repair.cells, repair.puzzle.givens[0]])).toEqual([
    [[0], solution[0]],
    [[0], null],
  ]);
});

test('with a given wrong and another missing, no change mends it, but the wrong one is suspected', () => {
  const { repairs, suspects } = analyse(TWO_MISTAKES);
  const solvableWithout = (cell) =>
    solutionsOf({ ...TWO_MISTAKES, givens: TWO_MISTAKES.givens.with(cell, null) }) > 0;
  expect([repairs, suspects]).toEqual([[], [0, 1, 2]]);
  expect([...TWO_MISTAKES.givens.keys()].filter(solvableWithout)).toEqual(suspects);
});
