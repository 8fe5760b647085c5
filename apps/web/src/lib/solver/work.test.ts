import { applyMoves, boardOf, digitsOf, Session } from '@puzzles/play';
import { GAME_NAMES, generate, prove } from '@puzzles/games';
import { explain, loadWording } from '@puzzles/hints/lazy';
import { expect, test } from 'vitest';
import { BEYOND } from '../../../../../packages/games/src/testing/samples';
import { at, put, SUGURU } from '../../../../../packages/play/src/testing/deals';
import { work } from './work';

test.each(GAME_NAMES)('the moves lead from the givens to the solution in %s', (game) => {
  const { puzzle, solution } = generate({ game, size: 6, level: 'expert', seed: 1 });
  const moves = work.walkthrough(puzzle).steps.map(({ move }) => move);
  expect(moves.filter((move) => move.length === 0)).toEqual([]);
  expect(applyMoves(boardOf({ grid: puzzle.givens }), moves)).toEqual(boardOf({ grid: solution }));
});

test('the steps of a puzzle beyond expert reach its solution, and it has seven stars', () => {
  const { steps, stars } = work.walkthrough(BEYOND);
  expect(steps.map(({ clue }) => clue.technique)).toContain('deep-what-if');
  const moves = steps.map(({ move }) => move);
  expect(applyMoves(boardOf({ grid: BEYOND.givens }), moves).grid).toEqual(prove(BEYOND).solution);
  expect(stars).toBe(7);
});

test('after corrections, a step that is cited by number is the one that struck the candidate', async () => {
  const session = new Session(SUGURU);
  put(session, 'D2', 3, true);
  put(session, 'D2', 5, true);
  put(session, 'C2', 5);
  const { steps } = work.walkthrough(SUGURU.puzzle, session.position);
  const wording = await loadWording('en');
  const texts = steps.map(({ clue }) => explain(SUGURU.puzzle, clue, wording).text);
  const citations = [...texts.join(' ').matchAll(/Step (\d+) ruled out (\d)[^.]*? in ([A-E]\d)/g)];
  expect(citations).not.toEqual([]);
  for (const [, number, digit, name] of citations)
    expect(steps[number - 1].clue.eliminate).toContainEqual({
      cell: at(session, name),
      value: Number(digit),
    });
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
