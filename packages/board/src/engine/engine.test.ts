import { daily, generate, solve, techniquesOf } from '@puzzles/games';
import { expect, test, vi } from 'vitest';
import { Engine } from './engine';

test.each(['takuzu', 'suguru'])('without a worker, all the work for %s runs on this thread', async (game) => {
  const engine = new Engine(null);
  const options = { size: 6, level: 'medium', seed: 1 };
  const { puzzle, solution, level } = await engine.generate(game, { ...options, largerRegions: false });
  expect(puzzle).toEqual(generate({ game, ...options }).puzzle);
  expect(await engine.daily(game, '2026-01-05')).toEqual(daily(game, '2026-01-05'));
  expect(await engine.prove(puzzle)).toEqual({ puzzle, solution, level });
  expect(await engine.clue(puzzle, { grid: solution })).toMatchObject({ kind: 'solved' });

  const used = new Set(solve(puzzle).steps.map(({ technique }) => technique));
  const simplestFirst = techniquesOf(game).map(({ id }) => id);
  expect(await engine.techniques(puzzle)).toEqual(simplestFirst.filter((id) => used.has(id)));
});

test('work that waits for an idle moment is dropped when the engine closes', () => {
  vi.useFakeTimers();
  const engine = new Engine(null);
  const work = vi.fn();
  engine.whenIdle(work);
  vi.runAllTimers();
  engine.whenIdle(work);
  engine.close();
  vi.runAllTimers();
  vi.useRealTimers();
  expect(work).toHaveBeenCalledOnce();
});
