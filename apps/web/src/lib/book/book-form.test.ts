import { expect, test, vi } from 'vitest';
import { BookForm } from './book-form.svelte';
import { BookAutosave } from './book-autosave.svelte';
import { changedRecipe, extraFields } from './recipe';
import { newBook, sampleBook } from './stock-books';
import { BOOK_KEY, StoredBook } from './stored-book';
import { work } from './work';

// Without Svelte's compiler, state is a plain field.
const plain = (value) => value;
vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));

const rare = {
  game: 'takuzu',
  size: 7,
  level: 'easy',
  toLevel: 'hard',
  extraDisc: true,
  signs: false,
  count: 3,
};
const file = {
  title: 'Odd',
  locale: 'de-AT',
  chapters: [rare, { files: ['a.txt'] }, { puzzles: ['?'], perPage: 2 }],
};

function formOf(book) {
  const form = new BookForm();
  form.load(book);
  return form;
}

/** A tab with this storage, after it has restored what is there. */
async function visit(items, { full = false } = {}) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (full && key !== BOOK_KEY) throw new Error('Full.');
      items[key] = text;
    },
  };
  const form = new BookForm();
  const autosave = new BookAutosave(form, new StoredBook(() => storage));
  await autosave.restore({ call: async (name, text) => work[name](text) });
  return { form, autosave };
}

test('a change to a recipe leaves its other fields alone, until the game changes', () => {
  expect(changedRecipe(rare, { shape: [9, 11] })).toEqual({ ...rare, size: undefined, width: 9, height: 11 });
  expect(changedRecipe(rare, { level: 2, risesTo: null })).toEqual({
    ...rare,
    level: undefined,
    toLevel: undefined,
    stars: 2,
  });
  expect(changedRecipe(rare, { game: 'suguru' })).toEqual({
    ...rare,
    game: 'suguru',
    extraDisc: undefined,
    signs: undefined,
  });
});

test('a new title keeps the puzzles of a file without a seed', () => {
  const form = formOf(file);
  form.set({ title: 'Even' });
  form.set({ title: 'Evens' });
  expect(form.file).toEqual({ ...file, title: 'Evens', seed: 'Odd' });
});

test('a removed chapter and a replaced book can be had back', () => {
  const form = formOf(file);
  const [first, second] = form.rows;
  form.setRemoved(second.id, true);
  form.move(first.id, 1);
  form.shuffle();
  form.load({ title: 'Other', chapters: [rare] }, { how: 'opened' });
  form.undo();
  form.undo();
  form.setRemoved(second.id, false);
  expect(form.file).toEqual({ ...file, chapters: file.chapters.toReversed() });
});

test('only the chapter removed last is listed, and then the one before it', () => {
  const form = formOf(file);
  const [first, second, third] = form.rows.map(({ id }) => id);
  const listed = () => form.listed.map(({ id }) => id);
  for (const id of [third, first]) form.setRemoved(id, true);
  expect(listed()).toEqual([first, second]);
  form.setRemoved(first, false);
  expect(listed()).toEqual([first, second, third]);
});

test('stock texts follow the book’s language, and edited ones stay', () => {
  const form = formOf({ ...sampleBook('en'), seed: 1 });
  form.set({ subtitle: 'Mine' });
  form.setLocale('fr');
  form.setLocale('nl');
  expect(form.file).toEqual({ ...sampleBook('nl'), seed: 1, subtitle: 'Mine' });
  form.load({ ...newBook('de'), seed: 1 });
  form.setLocale('es');
  expect(form.file).toStrictEqual({ ...newBook('es'), seed: 1 });
});

test('a stored book opens whole, even with a title and trim that are half typed', async () => {
  const [items, draft] = [{}, { ...file, title: '', trim: '17x' }];
  const { form, autosave } = await visit(items);
  form.load(draft);
  autosave.save();
  expect((await visit(items)).form.file).toEqual(draft);
});

test.each(['{"title": "Cut', 'null', '{"title":"Later","cover":1}'])(
  'the stored text %s is never lost',
  async (text) => {
    for (const full of [false, true]) {
      const items = { [BOOK_KEY]: text };
      const { form, autosave } = await visit(items, { full });
      form.load(file);
      autosave.save();
      expect(autosave).toMatchObject({ damaged: text, unsaved: full });
      expect(Object.values(items)).toEqual(full ? [text] : [JSON.stringify(file), text]);
    }
  },
);

test('a Takuzu’s lines repeat for as long as its shape needs it, or if its file says so', () => {
  const square = { game: 'takuzu', size: 8, count: 2 };
  const narrow = changedRecipe(square, { shape: [4, 11] });
  expect(narrow).toEqual({ game: 'takuzu', width: 4, height: 11, count: 2, distinctLines: false });
  expect(extraFields(narrow)).toEqual([]);
  expect(changedRecipe(narrow, { shape: [8, 8] })).toEqual(square);
  expect(changedRecipe(narrow, { game: 'suguru' })).not.toHaveProperty('distinctLines');
  expect(changedRecipe({ ...square, distinctLines: false }, { shape: [6, 6] }).distinctLines).toBe(false);
});

test('a second new book, or the same file again, leaves nothing more to undo', () => {
  const form = formOf(file);
  form.load(structuredClone(file), { how: 'opened' });
  for (const seed of [1, 2]) form.load({ ...file, title: 'New', seed }, { how: 'started' });
  form.undo();
  expect([form.file, form.replaced]).toEqual([file, []]);
});
