import { generate } from '@puzzles/games';
import { findClue } from '@puzzles/hints/lazy';
import { Progress, Session } from '@puzzles/play';
import { expect, test, vi } from 'vitest';
import { HintState } from './hint-state.svelte';

// Without Svelte's compiler, state is a plain field.
const plain = (value) => value;
vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));

test('a hint that arrives after Pause is neither shown nor counted', async () => {
  const session = new Session(generate({ game: 'takuzu', size: 6, seed: 1 }));
  const hintState = new HintState(session, { clue: async (...asked) => findClue(...asked) }, new Progress());
  const opening = hintState.open(true);
  session.setPaused(true);
  expect(await opening).toBeNull();
  expect([hintState.clue, session.attempt.hints]).toEqual([null, 0]);

  session.setPaused(false);
  expect(await hintState.open(true)).toMatchObject({ kind: 'step' });
  expect(session.attempt.hints).toBe(1);
});
