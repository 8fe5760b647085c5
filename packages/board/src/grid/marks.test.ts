import { decode } from '@puzzles/games';
import { applyHint, findClues } from '@puzzles/hints/lazy';
import { expect, test } from 'vitest';
import { clueMarks } from './marks';

const MASTER = decode('S1DHl2xyW98I5VTPT73WWjEv2P2fQL6HOO');

test('a deep what-if shows its supposition, its numbered chain, its strikes and its dead end', () => {
  const clues = findClues(MASTER);
  const index = clues.findIndex(({ chainStrikes }) => chainStrikes?.length > 0);
  const clue = clues[index];
  const { grid } = clues
    .slice(0, index)
    .reduce((at, each) => applyHint(MASTER, at, each), { grid: MASTER.givens });
  const marks = clueMarks(MASTER, grid, clue);
  const entries = [clue.suppose, ...clue.chain];
  expect(entries.map(({ cell }) => marks.get(cell).ghost)).toEqual(
    entries.map(({ value }, order) => ({ value, order })),
  );
  for (const { cell, value } of clue.chainStrikes) {
    expect(marks.get(cell).candidates).toContain(value);
    expect(marks.get(cell).struck).toContain(value);
  }
  expect(
    [...marks]
      .filter(([, mark]) => mark.deadEnd)
      .map(([cell]) => cell)
      .sort(),
  ).toEqual([...clue.deadEnd].sort());
});
