import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { describe, expect, test } from 'vitest';
import { blankDraft, withGiven } from './draft';
import { carve, regionSizes } from './regions';
import { BEYOND, NEEDS_DISTINCT_LINES, NEEDS_EQUAL_LINES, takuzuOf } from './testing/samples';
import { judge } from './verdict';

const suguruOf = (givens, regions) => suguru.parse(`${givens}\n\n${regions}`.replaceAll(' ', '\n'));

describe.each([
  ['takuzu', takuzu],
  ['suguru', suguru],
])('%s', (game, core) => {
  test('a proper puzzle gets its solution, level and code', () => {
    const { puzzle, solution } = core.generate({ size: 6, level: 'hard', seed: 1 });
    expect(judge(puzzle)).toMatchObject({ kind: 'one', solution, level: 'hard', code: core.encode(puzzle) });
  });

  test('with several solutions, the cells named are those where two real ones differ', () => {
    const { puzzle } = core.generate({ size: 6, seed: 1 });
    const draft = { ...puzzle, givens: puzzle.givens.map((given, cell) => (cell < 12 ? given : null)) };
    const { kind, cells, solutions } = judge(draft);
    expect(kind).toBe('several');
    expect(solutions.map((grid) => core.isSolved(draft, grid))).toEqual([true, true]);
    expect(cells.length).toBeGreaterThan(1);
    expect(solutions[0].map((value, cell) => (cells.includes(cell) ? solutions[1][cell] : value))).toEqual(
      solutions[1],
    );
  });

  test('one wrong extra given is always found: in the broken rule, or among the suspects', () => {
    const reasons = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const { puzzle, solution } = core.generate({ size: 6, level: 'medium', seed });
      for (const cell of solution.keys()) {
        const wrong =
          game === 'takuzu' ? 1 - solution[cell] : (solution[cell] % regionSizes(puzzle)[cell]) + 1;
        if (puzzle.givens[cell] !== null || wrong === solution[cell]) continue;
        const { kind, breach, suspects } = judge(withGiven(puzzle, cell, wrong));
        expect(kind).toBe('none');
        expect(breach.deduced ? suspects : breach.cells).toContain(cell);
        reasons.add(breach.reason);
      }
    }
    const expected = game === 'takuzu' ? ['triple', 'count'] : ['touching', 'region', 'no-digit', 'no-place'];
    expect([...reasons]).toEqual(expect.arrayContaining(expected));
  });
});

test.each([
  [takuzuOf('111... ...... ...... ......'), { reason: 'triple', names: ['A1', 'B1', 'C1'], deduced: false }],
  [takuzuOf('1... 1... .... 1...'), { reason: 'count', names: ['A1–A4'], cells: [0, 4, 8, 12] }],
  [takuzuOf('1010 .... 1010 ....'), { reason: 'twin-lines', names: ['A1–D1', 'A3–D3'] }],
  [takuzuOf('11.00. ...... ...... ......'), { reason: 'triple', deduced: true }],
  [suguruOf('.1. ..1', 'AAA BBB'), { reason: 'touching', names: ['B1', 'C2'] }],
  [suguruOf('1.1 ...', 'AAA BBB'), { reason: 'region', names: ['A1', 'C1'] }],
  [suguruOf('... .1.', 'AAA BBB'), { reason: 'no-place', digit: 1, cells: [0, 1, 2], deduced: true }],
  [withGiven(suguruOf('... ...', 'AAA BBB'), 4, 5), { reason: 'too-high', digit: 5, names: ['B2'] }],
])('the place where it breaks, case %#', (draft, breach) => {
  expect(judge(draft)).toMatchObject({ kind: 'none', breach });
});

test('the other rule about equal lines is pointed out only where it gives one solution', () => {
  expect(judge(takuzuOf(NEEDS_EQUAL_LINES))).toMatchObject({ kind: 'none', otherRule: true });
  expect(judge(takuzuOf(NEEDS_DISTINCT_LINES, false))).toMatchObject({ kind: 'several', otherRule: true });
  expect(judge(takuzuOf('1... .... .... ....', false))).toMatchObject({ kind: 'several', otherRule: false });
  expect(judge(takuzuOf('111. .... .... ....'))).toMatchObject({ kind: 'none', otherRule: false });
});

test('a puzzle beyond the techniques has no level, but has its solution', () => {
  const { kind, level, solution } = judge(BEYOND);
  expect([kind, level]).toEqual(['one', null]);
  expect(suguru.isSolved(BEYOND, solution)).toBe(true);
});

test('cells that are in no drawn region are named', () => {
  const draft = carve(blankDraft('suguru', 4, 3), [0, 1]);
  expect(judge(draft)).toEqual({ kind: 'unfinished', cells: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11] });
});

test('where only a search shows that there is no solution, the suspects are still found', () => {
  const draft = takuzuOf('......0.1. .......... ....1...0. .1......1. 0.00...... 1....1..01');
  const { kind, breach, suspects } = judge(draft);
  expect([kind, breach]).toEqual(['none', null]);
  expect(takuzu.countSolutions(withGiven(draft, suspects[0], null)).count).toBeGreaterThan(0);
});
