import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { applyHint, hint, locales, PuzzleError, walkthrough } from './index';
import { drawSuguru, drawTakuzu } from './testing/drawn';
import { STUCK, UNGRADABLE } from './testing/examples';
import { CORES } from './testing/trails';

const takuzu = drawTakuzu(`
  1 1 . .
  0 0 1 1
  1 0 . 0
  0 1 0 .`);
const entering = ({ puzzle }, entries) => ({
  grid: puzzle.givens.map((given, cell) => entries[cell] ?? given),
});

describe('a wrong entry comes first', () => {
  test('with the rule that it breaks', () => {
    const position = entering(takuzu, { 2: 1 });
    const found = hint(takuzu.puzzle, position);
    expect(found).toMatchObject({
      kind: 'mistake',
      technique: null,
      nudge: 'Something is wrong in row 1.',
      text: 'The disc in C1 is wrong. That puts three discs together in A1–C1, which is not allowed.',
      focus: [2],
    });
    expect(applyHint(takuzu.puzzle, position, found)).toEqual(takuzu.position);
  });

  test('with the digit that it touches, and how many more there are', () => {
    const { puzzle } = UNGRADABLE;
    expect(hint(puzzle, entering(UNGRADABLE, { 2: 3, 22: 3 })).text).toBe(
      'The 3 in C1 is wrong. B1 and C1 touch, so they cannot both be 3. One other cell is wrong too.',
    );
  });
});

test('a lost note comes before any step, and applying the hint restores every candidate', () => {
  const { puzzle, solution } = CORES.suguru.generate({ size: 5, seed: 1 });
  const cell = solution.findIndex((digit, at) => digit > 1 && puzzle.givens[at] === null);
  const position = { grid: puzzle.givens, notes: solution.map((_, at) => (at === cell ? [1] : [])) };
  const found = hint(puzzle, position);
  expect(found).toMatchObject({ kind: 'lost-note', focus: [cell], place: [] });
  expect(applyHint(puzzle, position, found).notes[cell]).toEqual([1, 3, 4]);
  expect(found.text).toBe(
    'The notes in A1 leave out 3 and 4, which no digit on the board rules out. Put them back.',
  );
});

test('a walkthrough is the steps from the givens to the solution', () => {
  const hints = walkthrough(takuzu.puzzle);
  const end = hints.reduce((position, each) => applyHint(takuzu.puzzle, position, each), takuzu.position);
  expect(hints.every(({ kind }) => kind === 'step')).toBe(true);
  expect(end.grid.join('')).toBe('1100001110100101');
  expect(hint(takuzu.puzzle, end).kind).toBe('solved');
});

test('where no technique finds anything, the hint says so and gives one cell away', () => {
  const hints = walkthrough(STUCK);
  const [solution] = CORES.takuzu.countSolutions(STUCK).solutions;
  const { place, text } = hints.find(({ kind }) => kind === 'stuck');
  expect(place).toEqual([{ cell: place[0].cell, value: solution[place[0].cell] }]);
  expect(text).toMatch(
    /more than the techniques that hints teach\. Here is one cell from the solution: \w+ is a/,
  );
  const end = hints.reduce((position, each) => applyHint(STUCK, position, each), { grid: STUCK.givens });
  expect(end.grid).toEqual(solution);
});

test('a region’s last cell and a one-cell region have titles of their own', () => {
  const { puzzle } = drawSuguru('a. b2 c1\nb3 b4 c.\nb1 b5 c2');
  expect(walkthrough(puzzle).map(({ title, technique }) => [title, technique])).toEqual([
    ['One-cell region', 'hidden-single'],
    ['Last cell', 'hidden-single'],
  ]);
});

test('the words follow the language and the symbols', () => {
  const text = (options) => hint(takuzu.puzzle, takuzu.position, options).text;
  expect(text({ symbols: 'letters' })).toBe(
    'A1 and B1 are X’s. A third beside them would make three together, so C1 must be an O.',
  );
  expect(text({ locale: 'de-AT', symbols: 'digits' })).toBe(
    'In A1 und B1 stehen Einsen. Drei in Folge sind verboten, also braucht C1 eine 0.',
  );
  expect(new Set(locales.map((locale) => text({ locale }))).size).toBe(7);
  expect(walkthrough(takuzu.puzzle, { locale: 'nl' })[0].text).toBe(text({ locale: 'nl' }));
});

test('a puzzle needs exactly one solution', () => {
  const several = drawTakuzu('. .\n. .');
  const none = drawSuguru('a. b.\nc. d.');
  expect(() => hint(several.puzzle, several.position)).toThrow(refusedAs('NOT_UNIQUE', 'more than one'));
  expect(() => walkthrough(none.puzzle)).toThrow(refusedAs('NOT_UNIQUE', 'no solution'));
});

test('bad input is refused by name', () => {
  const { puzzle, position } = UNGRADABLE;
  expect(() => hint(puzzle, position, { locale: 'ja' })).toThrow(refusedAs('BAD_OPTION', 'locale'));
  expect(() => hint(puzzle, position, { lang: 'de' })).toThrow(refusedAs('BAD_OPTION', 'lang'));
  for (const near of [-1, 25, 1.5, 'B1', null]) {
    expect(() => hint(puzzle, position, { near })).toThrow(refusedAs('BAD_OPTION', 'near'));
  }
  expect(() => hint({ puzzle }, position)).toThrow(refusedAs('BAD_PUZZLE', 'inside this result'));
  expect(() => hint(puzzle, position.grid)).toThrow(refusedAs('BAD_PUZZLE', 'position'));
  expect(() => hint(puzzle, { grid: position.grid.with(1, null) })).toThrow(refusedAs('BAD_PUZZLE', 'B1'));
  expect(() => hint(puzzle, { grid: position.grid.with(0, 6) })).toThrow(refusedAs('BAD_PUZZLE', 'A1'));
  expect(() => hint(puzzle, { ...position, notes: position.notes.with(2, [0]) })).toThrow(
    refusedAs('BAD_PUZZLE', 'C1'),
  );
});

test('whatever is put in place of any part of the input gives a hint or a PuzzleError', () => {
  const parts = [
    'puzzle',
    'position',
    'options',
    'game',
    'width',
    'givens',
    'regions',
    'grid',
    'notes',
    'locale',
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(takuzu, UNGRADABLE),
      fc.constantFrom(...parts),
      fc.anything(),
      (board, part, junk) => {
        const spoil = (name, value) =>
          part === name ? junk : part in value ? { ...value, [part]: junk } : value;
        try {
          const found = hint(
            spoil('puzzle', board.puzzle),
            spoil('position', board.position),
            spoil('options', { locale: 'en' }),
          );
          expect(found.kind).toBe('step');
        } catch (error) {
          expect(error).toBeInstanceOf(PuzzleError);
        }
      },
    ),
  );
});
