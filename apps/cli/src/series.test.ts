import { expect, test } from 'vitest';
import { fingerprintOf } from './fingerprints';
import { series } from './series';

/** The series that comes of these draws: a letter is a puzzle, `!` a failure, and the last goes on for ever. */
async function seriesOf(draws: string, flags) {
  const outcomeOf = (draw) => {
    const text = draws[draw - 1] ?? draws.at(-1);
    return text === '!'
      ? { fault: { status: 2, message: 'Found none.' } }
      : { text, fingerprint: fingerprintOf(text) };
  };
  const workers = { run: (groups) => [...groups].map((group) => group.map(outcomeOf)) };
  let texts = '';
  for await (const outcomes of series(
    'takuzu',
    { seed: '1', ...flags },
    { workers, progress: { show() {} } },
  )) {
    texts += outcomes.map(({ text }) => text).join('');
  }
  return texts;
}

test('a small board passes over repeats and failed draws, also before the place it starts from', async () => {
  expect(await seriesOf('aab!acd', { size: 4, count: 4 })).toBe('abcd');
  expect(await seriesOf('aab!acd', { size: 4, from: 3, count: 2 })).toBe('cd');
});

test('a large board starts straight at its draw, so it cannot pass over a failed one', async () => {
  expect(await seriesOf('!!cd', { size: 10, from: 3, count: 2 })).toBe('cd');
  await expect(seriesOf('a!c', { size: 10, count: 2 })).rejects.toThrow('Found none.');
});

test('a board with no puzzles, or no new ones, ends the run', async () => {
  await expect(seriesOf('!a', { size: 4 })).rejects.toThrow('Found none.');
  await expect(seriesOf('ab', { size: 4, count: 3 })).rejects.toThrow('Only 2 different puzzles');
});
