import { decode } from '@puzzles/games';
import { applyHint, explain, findClues, loadWording } from '@puzzles/hints/lazy';
import { expect, test } from 'vitest';
import { clueMarks } from './marks';
import { readingOf } from './reading';

const MASTER = decode('S1DHl2xyW98I5VTPT73WWjEv2P2fQL6HOO');

function firstWithStrikes() {
  const clues = findClues(MASTER);
  const index = clues.findIndex(({ chainStrikes }) => chainStrikes?.length > 0);
  const clue = clues[index];
  const { grid } = clues
    .slice(0, index)
    .reduce((at, each) => applyHint(MASTER, at, each), { grid: MASTER.givens });
  return { clue, grid };
}

test('a deep what-if shows its supposition, its numbered chain, its strikes and its dead end', () => {
  const { clue, grid } = firstWithStrikes();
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

test('read in parts, its drawing grows, and only the last has the dead end and the conclusion', async () => {
  const { clue, grid } = firstWithStrikes();
  const hint = explain(MASTER, clue, await loadWording('en'));
  hint.parts.forEach(({ chain, strikes }, at) => {
    const marks = clueMarks(MASTER, grid, clue, readingOf(hint, at));
    const all = [...marks.values()];
    const isLast = at === hint.parts.length - 1;
    expect(all.filter(({ ghost }) => ghost)).toHaveLength(chain + 1);
    for (const { cell, value } of clue.chainStrikes.slice(0, strikes))
      expect(marks.get(cell).struck).toContain(value);
    expect([all.some(({ deadEnd }) => deadEnd), all.some(({ role }) => role === 'focus')]).toEqual([
      isLast,
      isLast,
    ]);
  });
  const struck = (reading) =>
    [...clueMarks(MASTER, grid, clue, reading).values()].flatMap((mark) => mark.struck ?? []).sort();
  expect(struck(readingOf(hint, 0)).length).toBeLessThan(struck(null).length);
  expect(struck(readingOf(hint, Infinity))).toEqual(struck(null));
  const plain = { ...hint, technique: 'what-if' };
  expect(readingOf(plain, 0)).toBeNull();
  expect(readingOf(plain, 0, hint.text.length)).toBeNull();
  expect(readingOf(plain, 0, hint.text.length - 1)).toEqual(readingOf(hint, 0));
});
