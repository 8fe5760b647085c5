import { expect, test } from 'vitest';
import { hashText, Random } from './random';

function draws(seed, bound, length) {
  const random = new Random(seed);
  return Array.from({ length }, () => random.below(bound));
}

test('hashes and draws never change, since puzzle numbers and dailies depend on them', () => {
  expect([hashText('puzzle'), hashText('puzzle', 1), ...draws('puzzle', 1000, 4)]).toMatchInlineSnapshot(`
    [
      826136281,
      21226812,
      639,
      423,
      984,
      503,
    ]
  `);
});

test('a number is the same seed as its digits, and the next number is a different one', () => {
  expect(draws(7, 1000, 9)).toEqual(draws('7', 1000, 9));
  expect(draws(7, 1000, 9)).not.toEqual(draws(8, 1000, 9));
});

test('every order of a shuffle is about as likely', () => {
  const random = new Random('orders');
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle([...'abcd'], 3).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(['abcd', 'acbd', 'bacd', 'bcad', 'cabd', 'cbad']);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
