import { applyMoves, boardOf, digitsOf, Session } from '@puzzles/play';
import { GAME_NAMES, generate } from '@puzzles/games';
import { expect, test } from 'vitest';
import { BEYOND } from '../../../../../packages/games/src/testing/samples';
import { put, SUGURU } from '../../../../../packages/play/src/testing/deals';
import { work } from './work';

test.each(GAME_NAMES)('the moves lead from the givens to the solution in %s', (game) => {
  const { puzzle, solution } = generate({ game, size: 6, level: 'expert', seed: 1 });
  const moves = work.walkthrough(puzzle).steps.map(({ move }) => move);
  expect(moves.filter((move) => move.length === 0)).toEqual([]);
  expect(applyMoves(boardOf({ grid: puzzle.givens }), moves)).toEqual(boardOf({ grid: solution }));
});

test('where the techniques run out, the walkthrough ends there', () => {
  expect(work.walkthrough(BEYOND).steps.at(-1)).toMatchObject({ clue: { kind: 'stuck' }, move: [] });
});

test('a note that a wrong digit took comes back with its erasure, and one taken out by hand is a step', () => {
  const session = new Session(SUGURU);
  session.autoNotes();
  // D2's digit is 5, and A5 is far from both.
  put(session, 'C2', 5);
  put(session, 'A5', SUGURU.solution[20], true);
  const { steps } = work.walkthrough(SUGURU.puzzle, session.position);
  const corrections = steps.filter(({ clue }) => clue.kind !== 'step');
  expect(corrections.map(({ clue }) => [clue.kind, clue.focus])).toEqual([
    ['mistake', [7]],
    ['lost-note', [20]],
  ]);
  expect(digitsOf(applyMoves(session.board, [steps[0].move]).notes[8])).toContain(5);
});
