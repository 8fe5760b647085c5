import { cellsByRegion } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardAt } from '../bitboard';
import type { Position, Puzzle } from '../puzzle';
import { findSteps } from '../solve';
import type { Link, Placement, WhatIfStep } from '../step';
import { withoutSingles } from '../testing/arbitraries';
import { conclusions, drawn, openDigits, stepsOf } from '../testing/drawn';
import { refute } from '../techniques/what-if';

test('a supposition that leaves a cell no candidate gives the other digit', () => {
  const drawing = `
    a a12 b13 b
    a a   b13 b`;
  expect(stepsOf('what-if', drawing)).toEqual([
    {
      technique: 'what-if',
      suppose: { cell: 1, value: 1 },
      chain: [{ technique: 'naked-single', cell: 2, value: 3 }],
      deadEnd: { reason: 'no-candidate', cell: 6 },
      place: [{ cell: 1, value: 2 }],
      eliminate: [],
    },
  ]);
});

test('so does one that leaves a digit no place', () => {
  const drawing = `
    a a12 b b134
    a a   b b134`;
  expect(stepsOf('what-if', drawing)).toMatchObject([
    { suppose: { cell: 1, value: 2 }, chain: [], deadEnd: { reason: 'no-place', region: 1, digit: 2 } },
  ]);
});

test('a cell with three candidates is not tried', () => {
  expect(conclusions('what-if', 'a a123 b b134 / a a b b134')).toEqual([]);
});

function placesFor(puzzle: Puzzle, open: number[][], region: number, digit: number) {
  return cellsByRegion(puzzle.regions)[region].filter((cell) => open[cell].includes(digit));
}

function withDigit(position: Position, { cell, value }: Placement): Position {
  return { ...position, grid: position.grid.with(cell, value) };
}

/** Whether each link follows from those before it, and the dead end from them all. */
function holds(puzzle: Puzzle, start: Position, { suppose, deadEnd }: WhatIfStep, chain: Link[]) {
  let position = withDigit(start, suppose);
  for (const link of chain) {
    const open = openDigits(puzzle, position);
    const forced =
      link.technique === 'naked-single'
        ? `${open[link.cell]}` === `${link.value}`
        : `${placesFor(puzzle, open, puzzle.regions[link.cell], link.value)}` === `${link.cell}`;
    if (!forced) return false;
    position = withDigit(position, link);
  }
  const open = openDigits(puzzle, position);
  if (deadEnd.reason === 'no-candidate')
    return position.grid[deadEnd.cell] === null && open[deadEnd.cell].length === 0;
  const written = position.grid.some(
    (digit, cell) => digit === deadEnd.digit && puzzle.regions[cell] === deadEnd.region,
  );
  return !written && placesFor(puzzle, open, deadEnd.region, deadEnd.digit).length === 0;
}

test('every what-if is true, and its chain holds link by link and has none to spare', () => {
  let links = 0;
  fc.assert(
    fc.property(withoutSingles, ({ puzzle, position, solution }) => {
      for (const step of findSteps(puzzle, position, 'what-if') as WhatIfStep[]) {
        const { chain, place } = step;
        expect(place[0].value).toBe(solution[place[0].cell]);
        expect(holds(puzzle, position, step, chain)).toBe(true);
        for (const at of chain.keys())
          expect(holds(puzzle, position, step, chain.toSpliced(at, 1))).toBe(false);
        links += chain.length;
      }
    }),
  );
  expect(links).toBeGreaterThan(100);
});

test('refuting places the other digit at a dead end, and otherwise leaves the board as it was', () => {
  const { puzzle, position } = drawn('a a12 b13 b / a a b13 b');
  const board = boardAt(puzzle, position);
  expect([refute(board, 1, 2), board.toGrid()]).toEqual([false, puzzle.givens]);
  expect([refute(board, 1, 1), board.toGrid()]).toEqual([true, puzzle.givens.with(1, 2)]);
});
