import { expect, test } from 'vitest';
import { guideSectionOf } from './guide-section';

const signs = [{ cells: [0, 1], same: true }];

test.each(['last-of-kind', 'two-of-kind', 'line-analysis'])('%s with signs leads to their patterns', (id) => {
  expect([signs, [], undefined].map((used) => guideSectionOf(id, used))).toEqual(['sign-patterns', id, id]);
});

test.each(['sign', 'equal-pair', 'what-if'])('%s keeps its own section', (id) => {
  expect(guideSectionOf(id, signs)).toBe(id);
});
