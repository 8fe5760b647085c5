import { findClues } from '@puzzles/hints/lazy';
import { boardOf } from '@puzzles/play';
import { expect, test } from 'vitest';
import { TAKUZU, WITH_BOTH, WITH_SIGNS } from '../../../play/src/testing/deals';
import { messages } from '../locales/en';
import { puzzleUiFor } from '../per-game';
import { sizeNameOf } from '../puzzle-names';
import { signRole } from './cell-view';
import { clueMarks, nudgeMarks } from './marks';

const { puzzle } = WITH_SIGNS;
const board = boardOf({ grid: puzzle.givens });

test('a hint lights up just its own signs, and only with its reason', () => {
  const clue = findClues(puzzle).find(({ technique }) => technique === 'sign');
  const lit = (marks) => puzzle.signs.filter((sign) => signRole({ board, marks }, sign) === 'evidence');
  expect(clue.signs).toHaveLength(1);
  expect(lit(clueMarks(puzzle, puzzle.givens, clue))).toEqual(clue.signs);
  expect(lit(nudgeMarks(clue))).toEqual([]);
});

test('a sign is broken only if its cells show that fault and its own values break it', () => {
  const alike = boardOf({ grid: [1, 1] });
  const faults = new Map([0, 1].map((cell) => [cell, ['sign']]));
  const role = (state, same) => signRole({ board: alike, ...state }, { cells: [0, 1], same });
  expect([role({ faults }, false), role({ faults }, true), role({}, false)]).toEqual([
    'wrong',
    undefined,
    undefined,
  ]);
});

test('a variant is named, and lists the rules that hold in the player’s symbols', () => {
  expect(sizeNameOf(WITH_BOTH.puzzle, messages)).toBe('5×5 with signs and an extra disc');
  expect(puzzleUiFor(WITH_BOTH.puzzle).rules(messages, 'digits')).toEqual([
    'Never three alike side by side.',
    'Every row and column has one more 1 than 0.',
    'Cells joined by = are alike, and cells joined by × differ.',
    'Rows and columns may repeat.',
  ]);
  expect(puzzleUiFor(TAKUZU.puzzle).rules(messages, 'shapes')).toEqual(messages.rules.takuzu);
});
