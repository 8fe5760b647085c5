import { generate, parseAll } from '@puzzles/games';
import { expect, test } from 'vitest';
import { runBatch } from './batch';
import { generateOne } from './generate-tasks';

test.each(['text', 'json'])('any seed stays on its line in %s, and the puzzle reads back', (format) => {
  const seed = 'a\n1\r0\v\f\x1c\x7f\x85\u2028.\u2029\u202e#';
  const options = { game: 'takuzu', size: 4 };
  const { text } = generateOne(seed, { options, format, terminal: false });
  expect(text).toMatch(/^[\n -~]+$/);
  expect(parseAll(text)).toEqual([{ line: 1, puzzle: generate({ ...options, seed }).puzzle }]);
  const [first] = text.split('\n');
  expect(format === 'json' ? JSON.parse(first).seed : JSON.parse(first.slice(first.indexOf('"')))).toBe(seed);
});

test('solve names the cell whose region label was mistyped', () => {
  const { puzzle } = generate({ game: 'suguru', size: 5, seed: 1 });
  const slipped = puzzle.regions.lastIndexOf(puzzle.regions[puzzle.givens.indexOf(5)]);
  const block = (list) => list.join('').replace(/.{5}/g, '$&\n');
  const labels = puzzle.regions.map((region, cell) => (cell === slipped ? 'Z' : 'ABCDEFGHIJ'[region]));
  const text = `${block(puzzle.givens.map((given) => given ?? '.'))}\n${block(labels)}`;
  const task = { name: 'solve', locale: 'en' };
  const [{ diagnostic }] = runBatch({
    task,
    reading: {},
    items: [{ source: 'a.txt', line: 1, text }],
  }).outcomes;
  expect(diagnostic.status).toBe(2);
  expect(diagnostic.details[1]).toContain(`Move ${'ABCDE'[slipped % 5]}${1 + Math.floor(slipped / 5)} `);
});
