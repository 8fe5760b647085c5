import { expect, test } from 'vitest';
import { refusal } from '../testing/refusal';
import { parseEither } from './recognise';
import { badText, faultOf } from './refusals';

const refuses =
  (...fault) =>
  () => {
    throw badText(1, ...fault);
  };
const both = { takuzu: () => 'takuzu', suguru: () => 'suguru' };
const passes = { takuzu: refuses('unknownForm', 'takuzu'), suguru: refuses('unknownForm', 'suguru') };
const GRID = '1 .\n. .';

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
  expect(parseEither(GRID, { ...both, takuzu: passes.takuzu })).toBe('suguru');
  expect(parseEither(GRID, { ...both, suguru: refuses('needsRegions') })).toBe('takuzu');
  expect(refusal(() => parseEither(GRID, both)).code).toBe('AMBIGUOUS_TEXT');
});

test.each([
  [{ takuzu: refuses('secondGrid') }, ['secondGrid']],
  [{ suguru: refuses('needsRegions') }, ['needsRegions']],
  [{ takuzu: refuses('secondGrid'), suguru: refuses('eitherBlock') }, ['eitherBlock']],
  [{}, ['unknownForm', null]],
])('only a game that recognises a grid may refuse it: %#', (claims, fault) => {
  expect(faultOf(refusal(() => parseEither(GRID, { ...passes, ...claims })))).toEqual(fault);
});
