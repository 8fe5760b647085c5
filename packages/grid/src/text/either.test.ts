import { expect, test } from 'vitest';
import { refusal } from '../testing/refusal';
import { parseEither } from './either';
import { badText } from './refusals';

const refuses =
  (game, code = 'BAD_TEXT') =>
  () => {
    throw badText(1, game, code);
  };
const both = { takuzu: () => 'takuzu', suguru: () => 'suguru' };
const neither = { takuzu: refuses('takuzu'), suguru: refuses('suguru') };

test.each([
  ['T1abcde', 'takuzu'],
  ['https://example.org/#p=S1abcde', 'suguru'],
  ['6x6u:abc', 'takuzu'],
  ['4x4T:a,b', 'suguru'],
  ['{"puzzle":{"game":"suguru"}}', 'suguru'],
  ['[[0,1],[1,0]]', 'takuzu'],
])('%s names its own game', (text, game) => {
  expect(parseEither(text, both)).toBe(game);
});

test('a grid goes to the one game that can read it', () => {
  expect(parseEither('1 .\n. .', { ...both, takuzu: neither.takuzu })).toBe('suguru');
  expect(parseEither('1 .\n. .', { ...both, suguru: neither.suguru })).toBe('takuzu');
  expect(refusal(() => parseEither('1 .\n. .', both)).code).toBe('AMBIGUOUS_TEXT');
});

test.each([
  ['Monday 5\n0 l . .\n. . 1 l', 'takuzu'],
  ['  A B C D\n1 0 . . .\n2 . . 1\n3 . . . .\n4 . . . .', 'takuzu'],
  ['5 . . 1\n. 3 . .', 'suguru'],
  ['+---+---+\n| . | . |\n+   +   +', 'suguru'],
])('faulty %j is refused as a %s', (text, game) => {
  expect(refusal(() => parseEither(text, neither)).message).toMatch(game);
});

test('if one game finds the text ambiguous, that error is preferred to the other game’s', () => {
  const parsers = { ...neither, suguru: refuses('suguru', 'AMBIGUOUS_TEXT') };
  expect(refusal(() => parseEither('1 .\n. .', parsers)).code).toBe('AMBIGUOUS_TEXT');
});
