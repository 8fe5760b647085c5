import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = new URL('../', import.meta.url);
const files = readdirSync(SOURCE, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
const read = (file) => readFileSync(new URL(file, SOURCE), 'utf8');
const classesIn = (text) => text.match(/(?<![\w-])pz-[\w-]+/g) ?? [];

const components = files.filter((file) => file.endsWith('.svelte'));
const sheets = files.filter((file) => file.endsWith('.css') && !file.startsWith('styles/'));

/** Every selector of a sheet, with the lists in `:is()` and `:not()` closed up so that they hold no spaces. */
function selectorsIn(css) {
  return [...css.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{};]+)\{/g)]
    .map(([, prelude]) => prelude.trim())
    .filter((prelude) => !prelude.startsWith('@'))
    .flatMap((list) => list.replace(/\([^()]*\)/g, (inner) => inner.replace(/,\s*/g, '|')).split(/,\s*/));
}

const shared = selectorsIn(read('styles/controls.css')).flatMap(classesIn);

/** The classes in a component, and in the module that writes its markup if it has one, as `cell-markup.ts` does for `Cell.svelte`. */
const classesOf = (component) =>
  [component, component.toLowerCase().replace('.svelte', '-markup.ts')]
    .filter((file) => files.includes(file))
    .flatMap((file) => classesIn(read(file)));

/** Whether a component sets a class. In its markup, `pz-legend-{of}` sets every class that starts so. */
const sets = (component, name) =>
  classesOf(component).some((own) => (own.endsWith('-') ? name.startsWith(own) : name === own));

/** The classes that a selector in a component's sheet may not name. */
function foreignClasses(component, selector) {
  const children = components.filter((other) => read(component).includes(`/${basename(other)}'`));
  const parts = selector.split(/\s+/);
  return parts.flatMap((part, index) => {
    const placesChild = parts[index - 1] === '>' && [undefined, '~', '+'].includes(parts[index + 1]);
    const owners = placesChild ? [component, ...children] : [component];
    return classesIn(part).filter(
      (name) => !shared.includes(name) && !owners.some((each) => sets(each, name)),
    );
  });
}

test('a sheet may place a child component, but not select inside it or by its parent', () => {
  expect(foreignClasses('game/Game.svelte', '.pz-game > .pz-caption')).toEqual([]);
  expect(foreignClasses('game/Game.svelte', '.pz-game > .pz-caption span')).toEqual(['pz-caption']);
  expect(foreignClasses('game/Game.svelte', '.pz-game .pz-time')).toEqual(['pz-time']);
  expect(foreignClasses('game/Caption.svelte', '.pz-game .pz-time')).toEqual(['pz-game']);
});

test.each(sheets)('%s styles only its own component', (sheet) => {
  const selectors = selectorsIn(read(sheet));
  expect(selectors).not.toEqual([]);
  expect(selectors.flatMap((selector) => foreignClasses(sheet.replace(/css$/, 'svelte'), selector))).toEqual(
    [],
  );
});

test('no class belongs to two components, unless it is a shared one', () => {
  const own = components.flatMap((component) => [...new Set(classesOf(component))]);
  expect(own.filter((name, index) => !shared.includes(name) && own.indexOf(name) !== index)).toEqual([]);
});

test('index.css imports every sheet but the one that only the elements need', () => {
  expect(sheets.filter((sheet) => !read('styles/index.css').includes(`'../${sheet}'`))).toEqual([
    'element/Embedded.css',
  ]);
});

test('no component has a <style>, which the elements would not adopt', () => {
  expect(components.filter((component) => read(component).includes('<style'))).toEqual([]);
});
