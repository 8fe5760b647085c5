import { countSolutions, findSteps, techniquesOf } from '@puzzles/games';
import { cellName, cellNamed, LEVELS, LOCALES } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { exampleExercise } from './find';
import { practiceTechniques, judge, loadPracticeWording, showAnswer, storedExercises } from './index';

const wordings = await Promise.all(LOCALES.map(loadPracticeWording));
const [english] = wordings;

const has = (entries, { cell, value }) => entries.some((each) => each.cell === cell && each.value === value);

/** The deep what-if has no level, and ranks above them all. */
const rankOf = (game, id) =>
  [...LEVELS, undefined].indexOf(techniquesOf(game).find((each) => each.id === id)?.level);

/** The entries of an answer such as `B2=4 C1=3`. */
const entriesOf = ({ puzzle }, text) =>
  [...text.matchAll(/(\w+)=(\d)/g)].map(([, name, value]) => ({
    cell: cellNamed(name, puzzle),
    value: Number(value),
  }));

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(practiceTechniques(game))('%s: every valid move is right, and others get a reason', (id) => {
    const [exercise] = storedExercises(game, id);
    const { puzzle, notes, task } = exercise;
    const uses = findSteps(puzzle, { grid: puzzle.givens, notes }, id).map((step) =>
      task === 'eliminate' ? step.eliminate : step.place,
    );
    const moves = puzzle.givens.flatMap((given, cell) =>
      (given === null && notes[cell].length === 0 ? [0, 1] : notes[cell]).map((value) => ({ cell, value })),
    );
    for (const move of moves.filter((each, at) => at % 3 === 0 || has(uses.flat(), each))) {
      for (const wording of new Set([english, wordings[move.cell % wordings.length]])) {
        const { kind, text, entry, clue } = judge(exercise, [move], wording);
        expect(clue?.suppose ? clue.technique : id).toBe(id);
        expect(rankOf(game, clue?.technique ?? id)).toBeLessThanOrEqual(rankOf(game, id));
        expect(kind === 'right').toBe(has(uses.flat(), move));
        if (kind === 'right') continue;
        expect(entry).toEqual(move);
        expect(text).toContain(cellName(move.cell, puzzle.width));
        expect(text).not.toMatch(/undefined| {2}| [.,]/);
      }
    }
    // A deep what-if that only strikes a candidate gives nothing to enter.
    for (const use of uses.filter(({ length }) => length > 0))
      expect(judge(exercise, use, english).kind).toBe('right');

    const { clue, answer } = showAnswer(exercise, english);
    expect(clue.technique).toBe(id);
    expect(judge(exercise, answer, english).kind).toBe('right');
  });
});

test.each([
  ['takuzu', 'pair', '', /^Your move: Fill/],
  ['takuzu', 'pair', 'C6=0', /^Right: D6 and E6 are discs/],
  ['takuzu', 'pair', 'C6=0 F6=1', /^Not quite: The disc in F6 is wrong.* three discs together in D6–F6/],
  ['takuzu', 'pair', 'D1=0', /^True, but .* D1 .*“Counting”. Column D already has 3 discs/],
  ['takuzu', 'pair', 'A1=0', /^Not proved: .*“Pair” does not decide A1.* Look along row 6/],
  ['takuzu', 'pair', 'A1=1', /^Not quite: .* A1 is wrong. .*“Pair” does not decide A1.* Look along row 6/],
  ['takuzu', 'last-of-kind', 'B2=0', /^Not quite: Your entry in B2 is wrong. Row 2 has room for only one/],
  ['suguru', 'what-if', 'E2=3 E3=2', /^Right: E2 is 2 or 3/],
  ['takuzu', 'what-if', 'C1=0', /^Not quite: .* Suppose C1 is a ring.* together in C3–C5/],
  ['suguru', 'hidden-single', 'C3=1', /^Not quite: .* touch, so they cannot both be 1/],
  ['suguru', 'hidden-single', 'A2=2', /^Not proved: Besides A2, the region’s 2 still fits in A5/],
  ['suguru', 'naked-single', 'A2=3', /^Not proved: A2 still has the candidates 2 and 3/],
  ['suguru', 'pointing', '', /^Your move: Strike/],
  ['suguru', 'pointing', 'D4=5 D5=5', /^Right: .* D4 and D5, which therefore cannot be 5/],
  ['suguru', 'pointing', 'D4=5 D5=4', /^Not quite: .* with 4 in D5.* its 4 in A5, which does not touch D5/],
  ['suguru', 'naked-pair', 'E1=1', /^Not proved: The 1 has to go in E1 or E2/],
])('%s, %s: the reply to "%s"', (game, technique, answer, expected) => {
  const exercise = exampleExercise(game, technique);
  const { title, text } = judge(exercise, entriesOf(exercise, answer), english);
  expect(`${title}: ${text}`).toMatch(expected);
});

test.each([
  ['sign', 'D4=1', 'right', 'sign', 'D4 E4'],
  ['sign', 'D4=0', 'wrong', 'mistake', 'D4 E4'],
  ['equal-pair', 'C2=1', 'right', 'equal-pair', 'C2 D2'],
  ['equal-pair', 'C2=1 D2=1 E2=0', 'right', 'equal-pair', 'C2 D2'],
  ['equal-pair', 'D2=0', 'wrong', 'equal-pair', 'C2 D2'],
  ['equal-pair', 'C2=1 D2=0', 'wrong', 'mistake', 'C2 D2'],
  ['sign', 'A5=1', 'other-technique', 'equal-pair', 'A4 A5'],
])('%s: "%s" is %s, explained as a %s by the sign between %s', (technique, answer, kind, reason, between) => {
  const exercise = exampleExercise('takuzu', technique);
  const names = between.split(' ');
  const cells = names.map((name) => cellNamed(name, exercise.puzzle));
  for (const wording of wordings) {
    const feedback = judge(exercise, entriesOf(exercise, answer), wording);
    const { clue, text } = feedback;
    expect([feedback.kind, clue.technique ?? clue.kind]).toEqual([kind, reason]);
    expect(clue.signs.map((sign) => sign.cells)).toEqual([cells]);
    for (const word of [...names, clue.signs[0].same ? '=' : '×']) expect(text).toContain(word);
  }
});

test('the cells that the text names as obstacles are given as data', () => {
  const exercise = exampleExercise('suguru', 'hidden-single');
  const { obstacles } = judge(exercise, entriesOf(exercise, 'A2=2'), english);
  expect(obstacles).toEqual([cellNamed('A5', exercise.puzzle)]);
});

test('feedback follows the language and the symbols', async () => {
  const exercise = exampleExercise('takuzu', 'pair');
  const answer = entriesOf(exercise, 'C6=0');
  expect(judge(exercise, answer, await loadPracticeWording('de-AT')).title).toBe('Richtig');
  expect(judge(exercise, answer, english, { symbols: 'letters' }).text).toMatch(/C6.*\bO/);
});

test('an entry that rests on an earlier one is right only together with it', () => {
  const pairsIn = (puzzle, grid) => findSteps(puzzle, { grid }, 'pair').flatMap(({ place }) => place);
  const chained = storedExercises('takuzu', 'pair').flatMap((exercise) => {
    const { puzzle } = exercise;
    const first = pairsIn(puzzle, puzzle.givens).filter((entry, at, all) => !has(all.slice(0, at), entry));
    const grid = [...puzzle.givens];
    for (const { cell, value } of first) grid[cell] = value;
    const [next] = pairsIn(puzzle, grid);
    return next ? [{ exercise, first, next }] : [];
  });
  expect(chained.length).toBeGreaterThan(0);
  for (const { exercise, first, next } of chained) {
    expect(judge(exercise, [next, ...first], english).kind).toBe('right');
    expect(judge(exercise, [next], english).kind).not.toBe('right');
  }
});

test('solving the whole board by other means shows the answer', () => {
  const exercise = exampleExercise('takuzu', 'pair');
  const [solution] = countSolutions(exercise.puzzle).solutions;
  const answer = solution.flatMap((value, cell) =>
    exercise.puzzle.givens[cell] === null ? [{ cell, value }] : [],
  );
  expect(judge(exercise, answer, english).kind).toBe('shown');
});

describe('bad arguments', () => {
  const pair = exampleExercise('takuzu', 'pair');
  const pointing = exampleExercise('suguru', 'pointing');

  test.each([
    [pair, undefined, 'An answer is an array of { cell, value }, not undefined'],
    [pair, { cell: 0, value: 1 }, 'An answer is an array'],
    [pair, [null], 'Each entry of an answer is { cell, value }, not null'],
    [pair, [[0, 1]], 'Each entry of an answer is { cell, value }, not an array'],
    [pair, [{ cell: 'A1', value: 1 }], 'cell must be a whole number from 0 to 35, not "A1"'],
    [pair, [{ cell: 36, value: 1 }], 'from 0 to 35, not 36'],
    [pair, [{ cell: 0 }], 'The value of A1 must be one of 0, 1, not undefined'],
    [pair, entriesOf(pair, 'A1=2'), 'The value of A1 must be one of 0, 1, not 2'],
    [pair, entriesOf(pair, 'D6=1'), 'D6 is already filled'],
    [pair, entriesOf(pair, 'A1=0 A1=1'), 'The answer has A1 twice'],
    [pointing, entriesOf(pointing, 'D4=2'), 'A candidate of D4 must be one of 1, 3, 5, not 2'],
    [pointing, entriesOf(pointing, 'D4=5 D4=5'), 'The answer has 5 in D4 twice'],
  ])('malformed answer %#', (exercise, answer, cause) => {
    expect(() => judge(exercise, answer, english)).toThrow(refusedAs('BAD_OPTION', cause));
  });

  test.each([
    [null, 'BAD_PUZZLE', 'An exercise is what findExercise gives, not null'],
    [pair.puzzle, 'BAD_PUZZLE', 'an object without a puzzle'],
    [{ ...pair, puzzle: {} }, 'BAD_PUZZLE', 'game must be'],
    [{ ...pair, notes: undefined }, 'BAD_PUZZLE', 'notes must be an array of 36 cells'],
    [{ ...pair, notes: pair.notes.map(() => [1]) }, 'BAD_PUZZLE', 'The notes of A1 must list nothing'],
    [{ ...pointing, notes: pointing.notes.map(() => []) }, 'BAD_PUZZLE', 'must list one or more of'],
    [{ ...pair, technique: 'pointing' }, 'BAD_OPTION', 'A takuzu technique must be one of pair,'],
    [{ ...pointing, technique: 'hidden-single' }, 'BAD_PUZZLE', 'hidden-single finds nothing'],
    [{ ...pair, task: 'eliminate' }, 'BAD_PUZZLE', 'The task of pair is "place"'],
  ])('malformed exercise %#', (exercise, code, cause) => {
    expect(() => judge(exercise, [], english)).toThrow(refusedAs(code, cause));
    expect(() => showAnswer(exercise, english)).toThrow(refusedAs(code, cause));
  });

  test('a wording that is missing or not awaited, and unknown options', async () => {
    for (const wording of [undefined, 'en', loadPracticeWording(), english.hints])
      expect(() => judge(pair, [], wording)).toThrow(refusedAs('BAD_OPTION', 'loadPracticeWording'));
    expect(() => judge(pair, [], english, { locale: 'fr' })).toThrow(refusedAs('BAD_OPTION', 'locale'));
    expect(() => judge(pair, [], english, { symbols: 'x' })).toThrow(refusedAs('BAD_OPTION', 'symbols'));
    await expect(loadPracticeWording('ja')).rejects.toEqual(refusedAs('BAD_OPTION', 'locale'));
  });
});
