import { expect, test, vi } from 'vitest';
import { Engine } from './engine';

test('a worker that dies with several calls open counts as one failure, and another takes its place', async () => {
  const start = vi.fn(() => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} }));
  const engine = new Engine(start);
  const calls = [1, 2, 3].map((seed) => engine.generate('takuzu', { size: 4, level: 'easy', seed }));
  start.mock.results[0].value.dispatchEvent(new Event('error'));
  expect((await Promise.all(calls)).map(({ level }) => level)).toEqual(['easy', 'easy', 'easy']);

  const later = engine.generate('takuzu', {});
  expect(start).toHaveBeenCalledTimes(2);
  engine.close();
  await expect(later).rejects.toThrow('closed');
});
