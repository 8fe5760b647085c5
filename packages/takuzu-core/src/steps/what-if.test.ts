import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../generate';
import type { Grid, Puzzle } from '../puzzle';
import { conflicts } from '../rules';
import { findSteps, solve } from '../solve';
import type { WhatIfStep } from '../step';
import { drawn, stepsOf, withPieces } from '../testing/drawn';

function whatIfsAt(puzzle: Puzzle, cell: number) {
  return stepsOf(puzzle, 'what-if').filter(({ place }) => place[0].cell === cell);
}

/** Replays a chain as a reader would, and checks that it has no link to spare. */
function expectSoundChain(puzzle: Puzzle, start: Grid, { suppose, chain, deadEnd, place }: WhatIfStep) {
  expect(place).toEqual([{ cell: suppose.cell, value: 1 - suppose.value }]);
  let grid = withPieces(start, [suppose]);
  for (const { cell, value, technique, line, cells } of chain) {
    expect(findSteps(puzzle, { grid }, technique)).toContainEqual(
      expect.objectContaining({ line, cells, place: expect.arrayContaining([{ cell, value }]) }),
    );
    grid = withPieces(grid, [{ cell, value }]);
  }
  const matches = conflicts(puzzle, grid).filter(
    ({ rule, cells }) => rule === deadEnd.rule && deadEnd.cells.every((cell) => cells.includes(cell)),
  );
  expect(matches).not.toEqual([]);
  if (deadEnd.rule === 'triple') expect(deadEnd.cells).toHaveLength(3);
  const used = [...chain, deadEnd].flatMap(({ cells }) => cells);
  expect(used).toEqual(expect.arrayContaining([suppose, ...chain].map(({ cell }) => cell)));
}

test('a disc in F1 would use up the discs of row 1, and leave three rings', () => {
  const puzzle = drawn(`
    110...
    ......
    .....1
    ......
    ......
    ......`);
  const line = { direction: 'row', index: 0 };
  // It would also force a ring in F2, which the dead end does not need.
  expect(whatIfsAt(puzzle, 5)).toEqual([
    {
      technique: 'what-if',
      suppose: { cell: 5, value: 1 },
      chain: [
        { cell: 3, value: 0, technique: 'count', line, cells: [0, 1, 5] },
        { cell: 4, value: 0, technique: 'count', line, cells: [0, 1, 5] },
      ],
      deadEnd: { rule: 'triple', line, kind: 0, cells: [2, 3, 4] },
      place: [{ cell: 5, value: 0 }],
    },
  ]);
});

test('a dead end can be a copied line, but only where lines must differ', () => {
  const drawing = `
    0110..
    ......
    ......
    011001
    ......
    ......`;
  const lines = [0, 3].map((index) => ({ direction: 'row', index }));
  expect(whatIfsAt(drawn(drawing), 4)).toMatchObject([
    { suppose: { value: 0 }, chain: [{ cell: 5, value: 1 }], deadEnd: { rule: 'twin-lines', lines } },
  ]);
  expect(whatIfsAt(drawn(drawing, false), 4)).toEqual([]);
});

test('a supposition that breaks a rule itself has no chain, and a long run is named by three of its cells', () => {
  expect(whatIfsAt(drawn('11.11..... ..........'), 2)).toMatchObject([
    { chain: [], deadEnd: { rule: 'triple', kind: 1, cells: [0, 1, 2] } },
  ]);
});

test('a dead end that comes whatever is supposed says nothing about a far cell', () => {
  expect(whatIfsAt(drawn(`11.00..... ${'.......... '.repeat(5)}`), 59)).toEqual([]);
});

test('the what-ifs of a solve can be replayed, and each is the shortest on its board', () => {
  const deadEnds = new Set();
  fc.assert(
    fc.property(fc.constantFrom(8, 10), fc.nat(), (size, seed) => {
      const { puzzle } = generate({ size, level: 'expert', seed });
      let grid = puzzle.givens;
      for (const step of solve(puzzle).steps) {
        if (step.technique === 'what-if') {
          const all = findSteps(puzzle, { grid }, 'what-if') as WhatIfStep[];
          for (const each of [step, ...all]) expectSoundChain(puzzle, grid, each);
          expect(step.chain).toHaveLength(Math.min(...all.map(({ chain }) => chain.length)));
          for (const { deadEnd } of all) deadEnds.add(deadEnd.rule);
        }
        grid = withPieces(grid, step.place);
      }
    }),
    { numRuns: 60 },
  );
  expect(deadEnds).toEqual(new Set(['triple', 'count', 'twin-lines']));
});

test('the copied line can be the very first', () => {
  const steps = whatIfsAt(drawn('011001 ...... ...... 0110.. ...... ......'), 22);
  expect(steps).toMatchObject([{ deadEnd: { rule: 'twin-lines' } }]);
});
