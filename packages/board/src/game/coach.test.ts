import { findClue } from '@puzzles/hints/lazy';
import { Progress, Session } from '@puzzles/play';
import { generate } from '@puzzles/takuzu-core';
import { expect, test, vi } from 'vitest';
import { Coach } from './coach.svelte';

// Without Svelte's compiler, state is a plain field.
const plain = (value) => value;
vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));

test('a hint that arrives after Pause is neither shown nor counted', async () => {
  const session = new Session(generate({ size: 6, seed: 1 }));
  const coach = new Coach(session, { clue: async (...asked) => findClue(...asked) }, new Progress());
  const opening = coach.open(true);
  session.setPaused(true);
  expect(await opening).toBeNull();
  expect([coach.clue, session.attempt.hints]).toEqual([null, 0]);

  session.setPaused(false);
  expect(await coach.open(true)).toMatchObject({ kind: 'step' });
  expect(session.attempt.hints).toBe(1);
});
