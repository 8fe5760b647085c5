import { afterEach, expect, test, vi } from 'vitest';
import { keepChoices, keptChoices } from './kept-choices';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [null, null],
  ['{"game":', null],
  ['null', null],
  ['{"game":"chess","width":400,"week":[1,2],"code":"x","series":"Gazette","more":1}', { series: 'Gazette' }],
  ['{"difficulty":3,"storageKey":null,"signs":true}', { difficulty: 3, storageKey: null, signs: true }],
])('the stored text %s gives %j', (text, choices) => {
  vi.stubGlobal('sessionStorage', { getItem: () => text });
  expect(keptChoices()).toEqual(choices);
});

test('a browser without storage keeps nothing', () => {
  vi.stubGlobal('sessionStorage', undefined);
  keepChoices({ series: 'Gazette' });
  expect(keptChoices()).toBeNull();
});
