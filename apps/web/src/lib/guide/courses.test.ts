import { GAME_NAMES } from '@puzzles/games';
import { storedExercises } from '@puzzles/practice';
import { expect, test } from 'vitest';
import { coursesOf, techniqueAfter } from './courses';

test.each(GAME_NAMES)('in %s, only the course on signs has exercises with signs', (game) => {
  for (const [course, techniques] of Object.entries(coursesOf(game)))
    for (const { id } of techniques)
      for (const { puzzle } of storedExercises(game, id)) expect('signs' in puzzle).toBe(course === 'signs');
});

test.each([
  ['gap', 'count'],
  ['what-if', 'deep-what-if'],
  ['deep-what-if', null],
  ['sign', 'equal-pair'],
  ['equal-pair', null],
])('after %s comes %s', (technique, next) => {
  expect(techniqueAfter('takuzu', technique)).toBe(next);
});
