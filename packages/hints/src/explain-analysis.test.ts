import { analyse, blankPuzzle, conflicts } from '@puzzles/games';
import { expect, test } from 'vitest';
import {
  BEYOND,
  NEEDS_DISTINCT_LINES,
  NEEDS_EQUAL_LINES,
  takuzuOf,
  TWO_MISTAKES,
} from '../../games/src/testing/samples';
import { refusal } from '../../grid/src/testing/refusal';
import { describeAnalysis, describeConflict, locales } from './index';
import { ANALYSES, GAVE_UP, REASONS, WITH_EVERY_REPAIR } from './testing/analyses';

const inWords = (puzzle, options) => describeAnalysis(puzzle, analyse(puzzle), options);

test.each(REASONS)('the verdict and its reason, case %#', (puzzle, title, text) => {
  expect(inWords(puzzle)).toMatchObject({ title, text });
});

test.each(locales.filter((locale) => locale !== 'en'))(
  '%s has its own words, which name the same cells',
  (locale) => {
    const namesIn = (text) => (text.match(/\b[A-Z]\d+\b/g) ?? []).sort();
    const sentences = ({ title, text, advice, repairs }) => [title, text, advice, ...repairs].filter(Boolean);
    for (const { puzzle, analysis } of ANALYSES) {
      const english = sentences(describeAnalysis(puzzle, analysis));
      const translated = sentences(describeAnalysis(puzzle, analysis, { locale }));
      expect(translated.map(namesIn)).toEqual(english.map(namesIn));
      expect(
        translated.filter((text) => english.includes(text) || /undefined|NaN|^\p{Ll}/u.test(text)),
      ).toEqual([]);
    }
  },
);

test('a long list of cells is cut short', () => {
  const puzzle = blankPuzzle('takuzu', 6, 6);
  const analysis = { ...analyse(puzzle), cells: [...Array(12).keys()] };
  expect(describeAnalysis(puzzle, analysis).text).toContain('E1, F1, A2, B2 and 4 other cells.');
});

test('a search that gave up claims nothing', () => {
  const { puzzle, analysis } = GAVE_UP;
  expect(describeAnalysis(puzzle, analysis)).toEqual({
    title: 'Too hard to tell',
    text: 'The search stopped before it could count the solutions.',
    advice: 'Compare the givens and the borders with the original.',
    repairs: [],
  });
});

test('each repair is told as what to do', () => {
  const { puzzle, analysis } = WITH_EVERY_REPAIR;
  expect(describeAnalysis(puzzle, analysis)).toMatchObject({
    advice: 'Any one of these changes gives it exactly one solution. Check them against the original:',
    repairs: [
      'Change A1 to 2.',
      'Clear A1.',
      'Move A2 into the region of A1.',
      'Make C1 a region of its own.',
      'Join the regions of B1 and A2 into one, and add B2 to it.',
    ],
  });
  expect(inWords(takuzuOf('1010 0101 1100 0010'), { symbols: 'letters' }).repairs).toEqual([
    'Make D4 an X.',
    'Clear D4.',
  ]);
  expect(inWords(takuzuOf(NEEDS_EQUAL_LINES)).repairs[0]).toMatch(/^Allow equal rows/);
  expect(inWords(takuzuOf(NEEDS_DISTINCT_LINES, false)).repairs[0]).toMatch(/^Forbid equal rows/);
});

test('a conflict is worded by itself, and one of another puzzle is refused', () => {
  const puzzle = takuzuOf('...... ...... ...... ...000');
  const [conflict] = conflicts(puzzle, puzzle.givens);
  expect(describeConflict(puzzle, conflict, { locale: 'de', symbols: 'digits' })).toBe(
    'In D4–F4 stehen mehr als zwei Nullen in Folge.',
  );
  expect(refusal(() => describeConflict(takuzuOf('.. ..'), conflict)).code).toBe('BAD_OPTION');
  expect(refusal(() => describeConflict(BEYOND, conflict)).code).toBe('BAD_OPTION');
});

test.each([undefined, {}, { verdict: 'none', reason: { kind: 'other' }, cells: [], repairs: [] }])(
  '%j is refused as an analysis',
  (analysis) => {
    expect(refusal(() => describeAnalysis(BEYOND, analysis)).code).toBe('BAD_OPTION');
  },
);

test('where no single change mends a puzzle, the suspect givens are named', () => {
  expect(inWords(TWO_MISTAKES).advice).toBe(
    'Look for a slip in A1, B1 or C1: without that given there is a solution.',
  );
});
