import { ExerciseSession, storedExercises } from '@puzzles/practice';
import { expect, test } from 'vitest';
import { readPractice, writePractice } from './practice-snapshot';

const [exercise] = storedExercises('suguru', 'pointing');
const session = new ExerciseSession(exercise);
const cell = session.cursor;
session.enter(exercise.notes[cell][0]);
const stage = { submitted: 'checked', hintAsked: true, givenAway: true };
const kept = JSON.parse(JSON.stringify(writePractice({ session, ...stage })));

test('an exercise comes back with its answer, its undo and its stage', () => {
  const { session: restored, ...restoredStage } = readPractice(kept, 'suguru', 'pointing');
  expect(restoredStage).toEqual(stage);
  expect(restored.exercise).toEqual(exercise);
  expect(restored.answer).toEqual([{ cell, value: exercise.notes[cell][0] }]);
  restored.undo();
  expect(restored.answer).toEqual([]);
});

test('whatever is damaged, or of another lesson, is refused', () => {
  const noCandidate = session.valuesAt(cell).find((digit) => !exercise.notes[cell].includes(digit));
  const damaged = [
    null,
    'text',
    ...Object.keys(kept).flatMap((field) =>
      [undefined, 7, 'text', {}].map((bad) => ({ ...kept, [field]: bad })),
    ),
    { ...kept, attempt: { ...kept.attempt, moves: [[[cell, null, 1 << noCandidate]]] } },
  ];
  for (const each of damaged) expect(readPractice(each, 'suguru', 'pointing')).toBeNull();
  expect(readPractice(kept, 'suguru', 'naked-pair')).toBeNull();
  expect(readPractice(kept, 'takuzu', 'pointing')).toBeNull();
});
