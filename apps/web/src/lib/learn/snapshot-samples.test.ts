// The sample is what lessons really kept for Back and a reload. Never change it.
import { FirstGameSession } from '@puzzles/practice';
import { expect, test } from 'vitest';
import sample from '../../../../../packages/play/samples/site-v1/storage.json' with { type: 'json' };
import { readPractice } from './practice-snapshot';

const { snapshots } = sample;

test('a first game opens with its move', () => {
  const session = new FirstGameSession('takuzu');
  session.restore(snapshots['/learn/takuzu/']);
  expect(session.attempt.moves).toEqual([[[21, 1, 0]]]);
});

test('an exercise opens with its answer and its stage', () => {
  const { session, ...stage } = readPractice(snapshots['/learn/suguru/pointing/'], 'suguru', 'pointing');
  expect(session.answer).toEqual([{ cell: 0, value: 1 }]);
  expect(stage).toEqual({ submitted: null, hintAsked: true, givenAway: false });
});
