import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { readSetup } from './attributes';

const sourceOf = (game, attributes) =>
  readSetup({ getAttribute: (name) => attributes[name] ?? null }, game, null).source;

test('signs on a Suguru are refused as Takuzu’s', () => {
  expect(() => sourceOf('suguru', { signs: '' })).toThrow(refusedAs('BAD_OPTION', 'Only Takuzu has signs'));
  expect(sourceOf('suguru', { signs: 'false' }).options).not.toHaveProperty('signs');
  expect(sourceOf('takuzu', { signs: '' }).options.signs).toBe(true);
});
