import { countSolutions, nextStep } from '@puzzles/games';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { candidates } from '@puzzles/suguru-core';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { linksOf, shortestFirst, variantsOf } from './diagram';
import { decodeExercise, practiceTechniques, encodeExercise, findExercise, storedExercises } from './index';

const simplestStep = ({ puzzle, notes }) => nextStep(puzzle, { grid: puzzle.givens, notes }, { deep: true });

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(practiceTechniques(game))('finds a position whose simplest step is %s', (id) => {
    const exercise = findExercise(game, id, { seed: 0 });
    expect(exercise.technique).toBe(id);
    expect(simplestStep(exercise).technique).toBe(id);
  });

  test('each seed gives its own exercise every time, with a what-if of at most five links', () => {
    const found = Array.from({ length: 10 }, (_, seed) => findExercise(game, 'what-if', { seed }));
    expect(new Set(found.map(encodeExercise)).size).toBe(10);
    expect(findExercise(game, 'what-if', { seed: 3 })).toEqual(found[3]);
    for (const exercise of found) expect(simplestStep(exercise).chain.length).toBeLessThan(6);
  });

  test.each(practiceTechniques(game))(
    '%s is the simplest step of its stored exercises, however turned',
    (id) => {
      const stored = storedExercises(game, id);
      const encoded = stored.map(encodeExercise);
      expect(new Set(encoded).size).toBe(16);
      stored.forEach((exercise, index) => {
        expect(decodeExercise(encoded[index])).toEqual(exercise);
        const variants = variantsOf(exercise);
        const turned = variants[index % variants.length];
        expect(simplestStep(turned).technique).toBe(id);
        const { solutions } = countSolutions(turned.puzzle);
        expect(solutions.length).toBeGreaterThan(0);
        turned.notes.forEach((digits, cell) => digits.length && expect(digits).toContain(solutions[0][cell]));
        if (!/^(naked|hidden)-triple$/.test(id)) expect(solutions).toHaveLength(1);
      });
    },
  );
});

test.each(['hidden-single', 'naked-single'])('a %s can be found without notes', (technique) => {
  for (let seed = 0; seed < 10; seed++) {
    const { puzzle, notes } = findExercise('suguru', technique, { seed });
    expect(notes).toEqual(candidates(puzzle, puzzle.givens));
  }
});

test.each(GAME_NAMES)('a deep what-if in %s is short and fills a cell, however it is turned', (game) => {
  storedExercises(game, 'deep-what-if').forEach((exercise, index) => {
    expect(exercise.task).toBe('suppose');
    const variants = variantsOf(exercise);
    const [step] = shortestFirst(variants[index % variants.length], 'deep-what-if');
    expect(step.place).toHaveLength(1);
    expect(linksOf(step)).toBeLessThanOrEqual(8);
  });
});

test('a Takuzu has sixteen variants and a Suguru eight', () => {
  const count = (game) =>
    new Set(variantsOf(storedExercises(game, 'what-if')[0]).map(({ puzzle }) => String(puzzle.givens))).size;
  expect(GAME_NAMES.map(count)).toEqual([16, 8]);
});

test('a Takuzu with the extra disc is turned and mirrored, but its pieces are not swapped', () => {
  const givens = [1, 1, ...Array(23).fill(null)];
  const puzzle = { game: 'takuzu', width: 5, height: 5, givens, distinctLines: false, extraDisc: true };
  const variants = variantsOf({ puzzle, notes: givens.map(() => []) });
  expect(variants.map(({ puzzle }) => [puzzle.extraDisc, puzzle.givens.includes(0)])).toEqual(
    Array(8).fill([true, false]),
  );
});

test('the task says what the technique does', () => {
  const tasks = ['naked-single', 'pointing', 'what-if'].map((id) => storedExercises('suguru', id)[0].task);
  expect(tasks).toEqual(['place', 'eliminate', 'suppose']);
});

test.each([
  ['sudoku', 'pair', 'game must be one of takuzu, suguru, not "sudoku"'],
  ['takuzu', 'pointing', 'A takuzu technique must be one of pair, gap,'],
  ['suguru', 'toString', 'not "toString"'],
  ['suguru', undefined, 'not undefined'],
])('%s, %s is refused', (game, technique, cause) => {
  for (const get of [findExercise, storedExercises])
    expect(() => get(game, technique)).toThrow(refusedAs('BAD_OPTION', cause));
});

test.each([
  [7, 'must be an object'],
  [{ size: 6 }, 'no option "size"'],
  [{ seed: null }, 'seed must be a number or a string'],
])('the options %j are refused', (options, cause) => {
  expect(() => findExercise('takuzu', 'pair', options)).toThrow(refusedAs('BAD_OPTION', cause));
});

describe('an encoded exercise', () => {
  const code = 'S1Exo4l32Fulf1hmeQPUimos1';

  test('lists the candidates that are already eliminated', () => {
    const exercise = decodeExercise(`pointing ${code} D4-5`);
    expect(exercise.notes[18]).toEqual([1, 3]);
    expect(encodeExercise(exercise)).toBe(`pointing ${code} D4-5`);
  });

  test.each([
    [undefined, 'a technique and a code'],
    [code, 'a technique and a code'],
    [`pointing ${code.slice(0, -2)}`, ''],
    [`pair ${code}`, '"pair" is not a suguru technique'],
    [`hidden-single ${code}`, 'finds nothing'],
    [`pointing ${code} D4-2`, '"D4-2" is not a candidate'],
    [`pointing ${code} Z9-1`, '"Z9-1" is not a candidate'],
    [`pointing ${code} D4`, '"D4" is not a candidate'],
    [`pointing ${code} D4-1 D4-3 D4-5`, 'D4 has no candidate left'],
  ])('%s is refused', (text, cause) => {
    expect(() => decodeExercise(text)).toThrow(refusedAs('BAD_CODE', cause));
  });
});
