import { analyse, blankPuzzle, generate, withGiven, withRegion, withSign } from '@puzzles/games';
import {
  BEYOND,
  NEEDS_DISTINCT_LINES,
  NEEDS_EQUAL_LINES,
  suguruOf,
  takuzuOf,
  TWO_MISTAKES,
} from '../../../games/src/testing/samples';

/** A puzzle for each reason, with its English title and text. */
export const REASONS = [
  [
    generate({ game: 'takuzu', size: 6, seed: 1 }).puzzle,
    'One solution',
    'Logic alone finds it, with no guessing.',
  ],
  [BEYOND, 'One solution', 'Finding it takes more than the techniques of an expert puzzle.'],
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
  [withSign(takuzuOf('10.. ....'), [0, 1], true), 'No solution', 'The = between A1 and B1 is broken.'],
  [
    withSign(withSign(takuzuOf('.... ....'), [0, 1], true), [1, 2], true),
    'No solution',
    'Row 1 must obey the = between A1 and B1 and the = between B1 and C1. Every way to finish row 1 has three alike together or too many of one kind.',
  ],
  [suguruOf('.1. ..1', 'AAA BBB'), 'No solution', 'The equal digits in B1 and C2 touch.'],
  [suguruOf('1.1 ...', 'AAA BBB'), 'No solution', 'A1 and C1 have the same digit in one region.'],
  [suguruOf('... .1.', 'AAA BBB'), 'No solution', 'The region of A1 has no place for its 1.'],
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

const small = suguruOf('1.. ...', 'AAB CBB');

/** An analysis with every kind of repair of a Suguru. They are made up, as no one puzzle has them all. */
export const WITH_EVERY_REPAIR = {
  puzzle: small,
  analysis: {
    ...analyse(small),
    repairs: [
      { change: 'given', cells: [0], puzzle: suguruOf('2.. ...', 'AAB CBB') },
      { change: 'given', cells: [0], puzzle: suguruOf('... ...', 'AAB CBB') },
      { change: 'region', cells: [3], puzzle: suguruOf('1.. ...', 'AAB ABB') },
      { change: 'region', cells: [2], puzzle: suguruOf('1.. ...', 'AAD CBB') },
      { change: 'region', cells: [4], puzzle: suguruOf('1.. ...', 'AAB AAB') },
    ],
  },
};

/** A real search takes seconds to give up, so this is made up too. */
export const GAVE_UP = {
  puzzle: small,
  analysis: {
    ...analyse(small, { repairs: false }),
    verdict: 'unknown',
    reason: { kind: 'gave-up' },
    cells: [],
  },
};

/** Between them, these bring up every message about an analysis. */
export const ANALYSES = [
  ...[
    ...REASONS.map(([puzzle]) => puzzle),
    takuzuOf('1010 0101 1100 0010'),
    TWO_MISTAKES,
    withSign(takuzuOf('10 ..'), [0, 1], true),
    withSign(takuzuOf('...... ......'), [0, 1], true),
    takuzuOf('0.. .0. ...', false),
    { ...takuzuOf('010 101 11.', false), extraDisc: true },
    takuzuOf(NEEDS_EQUAL_LINES),
    takuzuOf(NEEDS_DISTINCT_LINES, false),
  ].map((puzzle) => ({ puzzle, analysis: analyse(puzzle) })),
  WITH_EVERY_REPAIR,
  GAVE_UP,
];
