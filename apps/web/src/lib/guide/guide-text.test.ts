import { LOCALES } from '@puzzles/grid';
import { expect, test } from 'vitest';

/** Stands in for the board's catalogue, so that each button shows as its key. */
const keys = (path) =>
  new Proxy({}, { get: (_, key) => (key === Symbol.toPrimitive ? () => path : keys(`${path}.${key}`)) });

/** Each passage's place in a catalogue, with the buttons that it names. */
function outline(part, path = '') {
  if (typeof part === 'object')
    return Object.entries(part).flatMap(([key, inner]) => outline(inner, `${path}/${key}`));
  return [[path, ...(String(part).match(/\*[^*]*\*?/g) ?? []).sort()].join(' ')];
}

const outlineOf = async (locale) => outline((await import(`./locales/${locale}.ts`)).messages(keys('board')));

test.each(LOCALES.slice(1))('the %s guides have every passage, and name the same buttons', async (locale) => {
  expect(await outlineOf(locale)).toEqual(await outlineOf('en'));
});
