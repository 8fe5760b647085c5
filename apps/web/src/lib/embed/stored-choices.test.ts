import { afterEach, expect, test, vi } from 'vitest';
import { storeChoices, storedChoices } from './stored-choices';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [null, {}],
  ['{"game":', {}],
  ['null', {}],
  ['{"game":"chess","width":400,"week":[1,2],"code":"x","series":"Gazette","more":1}', { series: 'Gazette' }],
  ['{"difficulty":3,"storageKey":null,"signs":true}', { difficulty: 3, storageKey: null, signs: true }],
])('the stored text %s gives %j', (text, choices) => {
  vi.stubGlobal('sessionStorage', { getItem: () => text });
  expect(storedChoices()).toEqual(choices);
});

test('a browser without storage keeps nothing', () => {
  vi.stubGlobal('sessionStorage', undefined);
  storeChoices({ series: 'Gazette' });
  expect(storedChoices()).toEqual({});
});
