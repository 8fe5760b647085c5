import { analyse, blankPuzzle, conflicts, generate, withGiven, withRegion } from '@puzzles/games';
import { expect, test } from 'vitest';
import {
  BEYOND,
  NEEDS_DISTINCT_LINES,
  NEEDS_EQUAL_LINES,
  suguruOf,
  takuzuOf,
} from '../../games/src/testing/samples';
import { refusal } from '../../grid/src/testing/refusal';
import { describeAnalysis, describeConflict, locales } from './index';

const inWords = (puzzle, options) => describeAnalysis(puzzle, analyse(puzzle), options);

const CASES = [
  [
    generate({ game: 'takuzu', size: 6, seed: 1 }).puzzle,
    'One solution',
    'Logic alone finds it, with no guessing.',
  ],
  [BEYOND, 'One solution', 'Finding it takes more than the techniques that hints teach.'],
  [takuzuOf('111... ...... ...... ......'), 'No solution', 'More than two discs stand together in A1–C1.'],
  [takuzuOf('0... 0... .... 0...'), 'No solution', 'Column A has too many rings: it may hold only 2.'],
  [
    takuzuOf('1010 .... 10.0 ....'),
    'No solution',
    'Reasoning from the givens leads to a dead end. Row 1 and row 3 are the same.',
  ],
  [
    takuzuOf('...... 11.00. ...... ......'),
    'No solution',
    'Every way to finish row 2 has three alike together or too many of one kind.',
  ],
  [
    takuzuOf('......0.1. .......... ....1...0. .1......1. 0.00...... 1....1..01'),
    'No solution',
    'No rule is broken yet, but every way to go on comes to a dead end.',
  ],
  [suguruOf('.1. ..1', 'AAA BBB'), 'No solution', 'The equal digits in B1 and C2 touch.'],
  [suguruOf('1.1 ...', 'AAA BBB'), 'No solution', 'A1 and C1 have the same digit in one region.'],
  [suguruOf('... .1.', 'AAA BBB'), 'No solution', 'Region A1–C1 has no place for its 1.'],
  [suguruOf('.1. ...', 'ABB BBB'), 'No solution', 'No digit is left for A1.'],
  [
    withGiven(suguruOf('... ...', 'AAA BBB'), 4, 5),
    'No solution',
    'The region of B2 is too small for its 5.',
  ],
  [
    withRegion(blankPuzzle('suguru', 4, 3), [0, 1]),
    'Some regions are missing',
    'The region of C1 has 10 cells, but a region may have at most 9.',
  ],
  [
    takuzuOf('.. ..'),
    'Several solutions',
    'Two of them differ in A1, B1, A2 and B2. A given may be missing or wrong, there or elsewhere.',
  ],
];

test.each(CASES)('the verdict and its reason, case %#', (puzzle, title, text) => {
  expect(inWords(puzzle)).toMatchObject({ title, text });
});

test.each(locales.filter((locale) => locale !== 'en'))(
  '%s has its own words, which name the same cells',
  (locale) => {
    const namesIn = (text) => (text.match(/\b[A-Z]\d+\b/g) ?? []).sort();
    const sentences = ({ title, text, advice, repairs }) => [title, text, advice, ...repairs].filter(Boolean);
    for (const [puzzle] of [...CASES, [takuzuOf(NEEDS_EQUAL_LINES)]]) {
      const english = sentences(inWords(puzzle));
      const translated = sentences(inWords(puzzle, { locale }));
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
  const puzzle = blankPuzzle('suguru', 3, 3);
  const analysis = {
    ...analyse(puzzle, { repairs: false }),
    verdict: 'unknown',
    reason: { kind: 'gave-up' },
    cells: [],
  };
  expect(describeAnalysis(puzzle, analysis)).toEqual({
    title: 'Too hard to tell',
    text: 'The search stopped before it could count the solutions.',
    advice: 'Compare the givens and the borders with the original.',
    repairs: [],
  });
});

test('each repair is told as what to do', () => {
  const puzzle = suguruOf('1.. ...', 'AAB BBB');
  const repairs = [
    { change: 'given', cells: [0], puzzle: suguruOf('2.. ...', 'AAB BBB') },
    { change: 'given', cells: [0], puzzle: suguruOf('... ...', 'AAB BBB') },
    { change: 'region', cells: [3], puzzle: suguruOf('1.. ...', 'AAB ABB') },
    { change: 'region', cells: [2], puzzle: suguruOf('1.. ...', 'AAC BBB') },
  ];
  expect(describeAnalysis(puzzle, { ...analyse(puzzle), repairs })).toMatchObject({
    advice: 'Any one of these changes gives it exactly one solution:',
    repairs: [
      'Change A1 to 2.',
      'Leave A1 empty.',
      'Move A2 into the region of A1.',
      'Make C1 a region of its own.',
    ],
  });
  expect(inWords(takuzuOf('1010 0101 1100 0010'), { symbols: 'letters' }).repairs).toEqual([
    'Make D4 an X.',
    'Leave D4 empty.',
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
