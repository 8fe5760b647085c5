import { blankPuzzle, generate, grade, rate, type Puzzle } from '@puzzles/games';
import { expect, test } from 'vitest';
import { messages } from '../locales/en';
import { refusalText } from './givens-text';
import { makeGivens, type GivensRefusal } from './make-givens';

const { puzzle } = generate({ game: 'suguru', size: 8, level: 'easy', seed: 1 });
const EASY = { level: 'easy', symmetry: 'none' } as const;

test('the regions get other givens, at the level and with the symmetry asked for', async () => {
  const made = (await makeGivens(puzzle, { level: 'hard', symmetry: 'rotate' })) as Puzzle<'suguru'>;
  expect(made.regions).toEqual(puzzle.regions);
  expect(grade(made)).toBe('hard');
  expect(made.givens.map(Boolean).reverse()).toEqual(made.givens.map(Boolean));
});

test('Master is seven stars', async () => {
  expect(rate((await makeGivens(puzzle, { ...EASY, level: 'master' })) as Puzzle)?.stars).toBe(7);
});

test('regions that cannot be filled are named', async () => {
  const draft = { ...blankPuzzle('suguru', 4, 4), regions: [0, 1, 2, 2, 3, 3, 2, 2, 3, 3, 3, 2, 3, 3, 2, 2] };
  const refusal = (await makeGivens(draft, EASY)) as GivensRefusal;
  expect(refusal).toEqual({ kind: 'unfillable', regions: [[0], [1]] });
  expect(refusalText(refusal, 4, messages)).toContain('(A1, B1)');
});

test.each([
  [6, 'Divide the marked area first. A region has at most 9 cells.'],
  [3, 'Givens can be made for boards with 4 to 30 rows and columns.'],
])('a blank board with sides of %i is refused', async (side, text) => {
  const refusal = await makeGivens(blankPuzzle('suguru', side, side), EASY);
  expect(refusalText(refusal as GivensRefusal, side, messages)).toBe(text);
});
