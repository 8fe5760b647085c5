import { generate, prove } from '@puzzles/games';
import { Progress, Session } from '@puzzles/play';
import { expect, test, vi } from 'vitest';
import { BEYOND } from '../../../games/src/testing/samples';
import { at, put, SUGURU } from '../../../play/src/testing/deals';
import { work } from '../engine/work';
import { HintState } from './hint-state.svelte';

// Without Svelte's compiler, state is a plain field.
const plain = (value) => value;
vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));

test('a hint that arrives after Pause is neither shown nor counted', async () => {
  const session = new Session(generate({ game: 'takuzu', size: 6, seed: 1 }));
  const hintState = new HintState(session, work, new Progress());
  const opening = hintState.open(true);
  session.setPaused(true);
  expect(await opening).toBeNull();
  expect([hintState.clue, session.attempt.hints]).toEqual([null, 0]);

  session.setPaused(false);
  expect(await hintState.open(true)).toMatchObject({ kind: 'step' });
  expect(session.attempt.hints).toBe(1);
});

test('a hint is asked for near the last digit, and not near the notes that it took or the cursor', async () => {
  const session = new Session(SUGURU);
  const clue = vi.fn(work.clue);
  await new HintState(session, { clue }, new Progress()).open(false);
  session.autoNotes();
  put(session, 'D2', 5);
  session.select(at(session, 'C1'));
  await new HintState(session, { clue }, new Progress()).open(false);
  expect(clue.mock.calls.map(([, , near]) => near)).toEqual([undefined, at(session, 'D2')]);
});

test('a stuck hint is counted, and gives its cell away only when asked', async () => {
  const session = new Session(SUGURU);
  const stuck = {
    kind: 'stuck',
    technique: null,
    focus: [1],
    place: [{ cell: 1, value: 1 }],
    eliminate: [],
    restore: [],
  };
  const hintState = new HintState(session, { clue: async () => stuck }, new Progress());
  await hintState.advance();
  expect([hintState.explained, session.attempt.hints]).toEqual([false, 1]);
  await hintState.advance();
  await hintState.advance();
  expect(session.board.grid[1]).toBe(1);
});

test('from partial notes, hints finish a puzzle beyond expert, each as one move that can be undone', async () => {
  const session = new Session(prove(BEYOND));
  session.autoNotes();
  const { grid, notes } = session.position;
  // Every other cell keeps only its true digit, and the rest lose just that.
  const kept = (digits, cell) =>
    digits.filter((digit) => (digit === session.solution[cell]) === (cell % 2 === 0));
  session.setPosition({ grid, notes: notes.map(kept) });
  const hintState = new HintState(session, work, new Progress());
  const restoring = new Set();
  while (!session.solved) {
    const before = session.board;
    const { kind, restore } = await hintState.open(true);
    hintState.apply();
    expect(session.board).not.toEqual(before);
    for (const { cell, value } of restore) expect(session.position.notes[cell]).toContain(value);
    if (restore.length > 0) restoring.add(kind);
    if (session.solved) break;
    session.undo();
    expect(session.board).toEqual(before);
    session.redo();
  }
  expect(restoring).toContain('lost-note');
  expect(await work.techniques(BEYOND)).toContain('deep-what-if');
  expect(await work.stars(BEYOND)).toBe(7);
});
