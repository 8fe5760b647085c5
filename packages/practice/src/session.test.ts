import { digitsOf } from '@puzzles/play';
import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { exampleExercise } from './find';
import { ExerciseSession } from './index';

test('where the task is to eliminate, a digit never fills the cell, and only a candidate is taken', () => {
  const session = new ExerciseSession(exampleExercise('suguru', 'pointing'));
  session.select(18);
  for (const digit of [1, 2, 3, 4, 5]) session.enter(digit);
  expect(session.board.grid).toEqual(session.puzzle.givens);
  expect(session.answer).toEqual([1, 3, 5].map((value) => ({ cell: 18, value })));
  expect(digitsOf(session.boardWith(session.answer).notes[18])).toEqual([1, 3, 5]);
  session.clear();
  expect(session.answer).toEqual([]);
});

test.each([
  ['hidden-single', false],
  ['what-if', true],
])('in a %s a digit fills the cell, even in notes mode; notes drawn: %s', (technique, hasNotes) => {
  const session = new ExerciseSession(exampleExercise('suguru', technique));
  const cell = session.cursor;
  session.toggleNotes();
  session.enter(1);
  expect(session.answer).toEqual([{ cell, value: 1 }]);
  const { grid, notes } = session.boardWith(session.answer);
  expect(grid[cell]).toBe(1);
  expect(notes.some(Boolean)).toBe(hasNotes);
});

test('a malformed exercise or answer is refused', () => {
  expect(() => new ExerciseSession()).toThrow(refusedAs('BAD_PUZZLE', 'An exercise is'));
  const session = new ExerciseSession(exampleExercise('takuzu', 'pair'));
  expect(() => session.boardWith()).toThrow(refusedAs('BAD_OPTION', 'An answer is'));
});

test('Auto notes adds nothing to the answer', () => {
  const session = new ExerciseSession(exampleExercise('suguru', 'pointing'));
  session.autoNotes();
  expect(session.answer).toEqual([]);
});
