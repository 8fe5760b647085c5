import { describe, expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { analyse, blankPuzzle, GAME_NAMES, generate, isSolved, withGiven, withRegion } from '../index';
import { BEYOND, suguruOf, takuzuOf } from '../testing/samples';

describe.each(GAME_NAMES)('%s', (game) => {
  test('a proper puzzle gets its solution and level, and nothing to mend', () => {
    const { puzzle, solution } = generate({ game, size: 6, level: 'hard', seed: 1 });
    expect(analyse(puzzle)).toEqual({
      verdict: 'unique',
      solution,
      level: 'hard',
      cells: [],
      reason: null,
      repairs: [],
      suspects: [],
      repairsComplete: true,
    });
  });

  test('with several solutions, the cells are those where two real ones differ', () => {
    const { puzzle } = generate({ game, size: 6, seed: 1 });
    const draft = { ...puzzle, givens: puzzle.givens.map((given, cell) => (cell < 12 ? given : null)) };
    const analysis = analyse(draft);
    const [first, second] = analysis.reason.solutions;
    expect(analysis).toMatchObject({ verdict: 'several', solution: null, level: null });
    expect([isSolved(draft, first), isSolved(draft, second)]).toEqual([true, true]);
    expect(analysis.cells.length).toBeGreaterThan(1);
    expect(analysis.cells).toEqual([...first.keys()].filter((cell) => first[cell] !== second[cell]));
    expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis);
  });
});

const broken = (rule, deduced = false) => ({ kind: 'conflict', conflict: { rule }, deduced });

test.each([
  [takuzuOf('111... ...... ...... ......'), broken('triple'), [0, 1, 2]],
  [takuzuOf('1... 1... .... 1...'), broken('count'), [0, 4, 12]],
  [takuzuOf('1010 .... 1010 ....'), broken('twin-lines'), [0, 1, 2, 3, 8, 9, 10, 11]],
  [
    takuzuOf('...... 11.00. ...... ......'),
    { kind: 'no-completion', line: { direction: 'row', index: 1 }, deduced: false },
    [6, 7, 8, 9, 10, 11],
  ],
  [takuzuOf('1010 .... 10.0 ....'), broken('twin-lines', true), [0, 1, 2, 3, 8, 9, 10, 11]],
  [suguruOf('.1. ..1', 'AAA BBB'), broken('touching'), [1, 5]],
  [suguruOf('1.1 ...', 'AAA BBB'), broken('region'), [0, 2]],
  [suguruOf('... .1.', 'AAA BBB'), { kind: 'no-place', digit: 1, deduced: false }, [0, 1, 2]],
  [suguruOf('.1. ...', 'ABB BBB'), { kind: 'no-candidate', deduced: false }, [0]],
  [suguruOf('.. ..', 'AB CC'), { kind: 'no-candidate', deduced: true, grid: [1, null, null, null] }, [1]],
  [withGiven(suguruOf('... ...', 'AAA BBB'), 4, 5), { kind: 'digit-too-high', digit: 5 }, [4]],
  [
    takuzuOf('......0.1. .......... ....1...0. .1......1. 0.00...... 1....1..01'),
    { kind: 'exhausted-search' },
    [],
  ],
])('where and why a puzzle has no solution, case %#', (puzzle, reason, cells) => {
  expect(analyse(puzzle)).toMatchObject({ verdict: 'none', reason, cells });
});

test('a puzzle beyond the techniques has no level, but has its solution', () => {
  const { verdict, level, solution } = analyse(BEYOND);
  expect([verdict, level, isSolved(BEYOND, solution)]).toEqual(['unique', null, true]);
});

test('the cells of a half-drawn Suguru that are in no region yet are named', () => {
  expect(analyse(withRegion(blankPuzzle('suguru', 4, 3), [0, 1]))).toMatchObject({
    verdict: 'unknown',
    reason: { kind: 'region-too-large', size: 10 },
    cells: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
  });
});

test.each([
  [{ ...BEYOND, givens: BEYOND.givens.with(0, 10) }, {}, 'BAD_PUZZLE'],
  [{ ...BEYOND, regions: BEYOND.regions.with(0, 7) }, {}, 'BAD_PUZZLE'],
  [BEYOND, { repair: false }, 'BAD_OPTION'],
  [BEYOND, { repairs: 'no' }, 'BAD_OPTION'],
])('any other malformed puzzle or option is refused, case %#', (puzzle, options, code) => {
  expect(refusal(() => analyse(puzzle, options)).code).toBe(code);
});
