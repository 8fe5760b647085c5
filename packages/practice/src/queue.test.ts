import { expect, test, vi } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { variantsOf } from './diagram';
import { encodeExercise, ExerciseQueue, storedExercises } from './index';

const stored = storedExercises('suguru', 'hidden-triple');
const fresh = storedExercises('suguru', 'pointing');
const searchesEnded = () => new Promise((resolve) => setTimeout(resolve));

/** For each encoded variant, the place of the stored exercise that it is a variant of. */
const origins = new Map(
  stored.flatMap((exercise, index) =>
    variantsOf(exercise).map((variant) => [encodeExercise({ ...exercise, ...variant }), index]),
  ),
);

test('while a search never ends, every stored exercise is given before any is repeated', () => {
  const find = vi.fn(() => new Promise(() => {}));
  const queue = new ExerciseQueue(stored, { find, seed: 1 });
  const round = () => stored.map(() => encodeExercise(queue.next()));
  const [first, second] = [round(), round()];
  expect(first.map((each) => origins.get(each)).sort((a, b) => a - b)).toEqual([...stored.keys()]);
  expect(new Set([...first, ...second]).size).toBeGreaterThan(1.5 * stored.length);
  expect(find).toHaveBeenCalledOnce();
});

test('two exercises are found ahead, and each is given once', async () => {
  let searches = 0;
  const queue = new ExerciseQueue(stored, { find: async () => fresh[searches++], seed: 1 });
  expect(origins.has(encodeExercise(queue.next()))).toBe(true);
  await searchesEnded();
  expect(searches).toBe(2);
  expect([queue.next(), queue.next()]).toEqual(fresh.slice(0, 2));
  await searchesEnded();
  expect(queue.next()).toEqual(fresh[2]);
});

test.each([
  ['finds nothing', async () => null],
  ['fails', () => Promise.reject(new Error('No worker.'))],
])('a search that %s is tried again, with a new seed, when the next exercise is taken', async (_, search) => {
  const find = vi.fn(search);
  const queue = new ExerciseQueue(stored, { find, seed: 1 });
  for (const searches of [1, 2]) {
    expect(origins.has(encodeExercise(queue.next()))).toBe(true);
    await searchesEnded();
    expect(find).toHaveBeenCalledTimes(searches);
  }
  expect(new Set(find.mock.calls.flat()).size).toBe(2);
});

test.each([
  [[], {}, 'BAD_OPTION', 'one or more stored exercises'],
  ['pointing', {}, 'BAD_OPTION', 'one or more stored exercises'],
  [['pointing'], {}, 'BAD_PUZZLE', 'An exercise is'],
  [stored, { find: true }, 'BAD_OPTION', 'find must be a function'],
  [stored, { seed: {} }, 'BAD_OPTION', 'seed must be'],
])('bad arguments %# are refused', (exercises, options, code, cause) => {
  expect(() => new ExerciseQueue(exercises, options)).toThrow(refusedAs(code, cause));
});
