import { encode, generate, withGivens } from '@puzzles/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messages as board } from '../../../../../packages/board/src/locales/de';
import { damaged } from '../../../../../packages/grid/src/testing/texts';
import { altered } from '../../../../../packages/grid/src/testing/values';
import { messages as words } from '../print/locales/de';
import { messages as book } from './locales/de';
import { matchFiles } from './own-puzzles';
import { bookFileRefusalText, puzzleFileRefusalText, refusalText } from './refusal-text';
import { work } from './work';

const GERMAN = { locale: 'de', messages: board, words, book };
const recipe = { game: 'suguru', size: 5, level: 'easy', count: 3 };
const file = { title: 'Rätsel', seed: 1, chapters: [recipe] };
const { puzzle } = generate({ game: 'suguru', size: 5, level: 'easy', seed: 'own' });
const code = encode(puzzle);
const blank = encode(withGivens(puzzle, Array(25).fill(null)));
const withChapter = (chapter) => ({ ...file, chapters: [recipe, chapter] });

test.each([
  ['{\n"title" "a"}', 'In Zeile 2: Das ist kein gültiges JSON'],
  [withChapter({ ...recipe, stars: 9 }), 'In chapters[1].stars: Ein Wert ist nicht erlaubt'],
  [withChapter({ ...recipe, colour: 1 }), 'In chapters[1].colour: Dieses Feld gibt es hier nicht'],
  [withChapter({ game: 'suguru' }), 'In chapters[1].count: Diese Angabe fehlt'],
  [withChapter({ ...recipe, count: 298 }), 'Der Befehl „puzzles book“'],
  [withChapter({ puzzles: [`${code}\n`.repeat(298)] }), 'höchstens 300 Rätsel'],
  [' '.repeat(2 ** 20 + 5), 'höchstens 1 MB'],
])('bad book file %# is refused with its place', async (content, text) => {
  const { refusal } = await work.open(
    new Blob([typeof content === 'string' ? content : JSON.stringify(content)]),
  );
  expect(bookFileRefusalText('a.json', refusal, GERMAN)).toContain(text);
});

test.each([
  [{ ...file, title: ' ' }, 'title', 'Ein Buch braucht einen Titel.'],
  [{ ...file, trim: '6x9' }, 'trim', 'Breite und Höhe mit Einheit'],
  [{ ...file, author: '数' }, 'author', '„数“ lässt sich nicht'],
  [{ ...file, author: 'a\u{e000}' }, 'author', '„U+E000“ lässt sich nicht'],
  [{ ...file, imprint: 'a\n'.repeat(200) }, 'imprint', 'zu lang'],
  [withChapter({ ...recipe, size: 14, perPage: 6 }), 'chapters[1].perPage', 'So würde es passen'],
  [withChapter({ puzzles: [code, blank] }), 'chapters[1].puzzles[1]', 'Rätsel 2: Dieses Rätsel ist nicht'],
  [withChapter({ puzzles: [code, code] }), 'chapters[1].puzzles[1]', 'schon in Kapitel 2'],
  [
    withChapter({ game: 'takuzu', size: 4, stars: 7, count: 1 }),
    'chapters[1].stars',
    'keine Rätsel dieser Stufe',
  ],
])('bad book %# is refused at its field', async (bad, place, text) => {
  const { refusal } = await work.preview(bad, 1, () => {});
  expect(refusal.place).toBe(place);
  expect(refusalText(refusal, GERMAN)).toContain(text);
});

test('a preview gives way to a later one, and to stop', async () => {
  const [first, second] = [1, 2].map((page) => work.preview(file, page, () => {}));
  expect(await first).toBeNull();
  expect((await second).result.page).toBe(2);
  expect(await work.pdf(file, work.stop)).toBeNull();
});

test('files of puzzles become codes, and a bad one is named with its line', async () => {
  const read = (text, room = 5) => work.readPuzzles([new File([text], 'mine.txt')], room);
  const refused = async (...args) => puzzleFileRefusalText((await read(...args)).refusal, GERMAN);
  expect(await read(JSON.stringify(puzzle))).toEqual({ result: [[code]] });
  expect(await refused(`${code}\n${blank}`)).toMatch(/^In mine.txt, Zeile 2: Dieses Rätsel ist nicht/);
  expect(await refused('%PDF-1.7\n')).toBe('In mine.txt: Das ist keine Textdatei.');
  expect(await refused('')).toContain('kein Rätsel');
  expect(await refused(`${code}\n${code}`, 1)).toContain('höchstens 300');
});

test('chosen files take the places of their names, and others those that are left', () => {
  const names = ['in/a.txt', 'b.txt', 'c.txt'];
  expect(matchFiles(names, ['renamed.txt', 'a.txt'], [])).toEqual([1, 0]);
  expect(matchFiles(names, ['a.txt', 'c.txt'], [0])).toEqual([-1, 2]);
});

test('a fault in JSON comes with the part of its line around it', async () => {
  const excerptIn = async (text) => (await work.open(new Blob([text]))).refusal.excerpt;
  expect(await excerptIn('{\r\n  "title": Mine,\r\n}')).toBe('"title": Mine,');
  expect(await excerptIn(`{"title":"${'a'.repeat(99)}" "seed":"${'b'.repeat(99)}"}`)).toMatch(
    /^…a+" "seed":"b+…$/,
  );
});

test('any stored text is found damaged, or gives a book that is stored and restored the same', () => {
  const stored = { ...withChapter({ title: 'Mine', puzzles: [code] }), trim: '6x' };
  const changed = altered(fc.constant(stored)).map((each) => JSON.stringify(each));
  fc.assert(
    fc.property(fc.oneof(changed, damaged(fc.constant(JSON.stringify(stored)))), (text) => {
      const opened = work.restore(text);
      if (opened) expect(work.restore(JSON.stringify(opened.file))).toEqual(opened);
    }),
  );
});
