import { expect, test, vi } from 'vitest';
import { BookOrder } from './book-order.svelte';
import { OrderKeeper } from './order-keeper.svelte';
import { changedRecipe, extraFields } from './recipe';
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

function orderOf(book) {
  const order = new BookOrder();
  order.load(book);
  return order;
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
  const order = new BookOrder();
  const keeper = new OrderKeeper(order, new StoredBook(() => storage));
  await keeper.restore({ call: async (name, text) => work[name](text) });
  return { order, keeper };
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
  const order = orderOf(file);
  order.set({ title: 'Even' });
  order.set({ title: 'Evens' });
  expect(order.file).toEqual({ ...file, title: 'Evens', seed: 'Odd' });
});

test('a removed chapter and a replaced book can be had back', () => {
  const order = orderOf(file);
  const [first, second] = order.rows;
  order.setRemoved(second.id, true);
  order.move(first.id, 1);
  order.shuffle();
  order.load({ title: 'Other', chapters: [rare] }, { how: 'opened' });
  order.undo();
  order.undo();
  order.setRemoved(second.id, false);
  expect(order.file).toEqual({ ...file, chapters: file.chapters.toReversed() });
});

test('a stored order opens whole, even with a title and trim that are half typed', async () => {
  const [items, draft] = [{}, { ...file, title: '', trim: '17x' }];
  const { order, keeper } = await visit(items);
  order.load(draft);
  keeper.save();
  expect((await visit(items)).order.file).toEqual(draft);
});

test.each(['{"title": "Cut', 'null', '{"title":"Later","cover":1}'])(
  'the stored text %s is never lost',
  async (text) => {
    for (const full of [false, true]) {
      const items = { [BOOK_KEY]: text };
      const { order, keeper } = await visit(items, { full });
      order.load(file);
      keeper.save();
      expect(keeper).toMatchObject({ damaged: text, unsaved: full });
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
  const order = orderOf(file);
  order.load(structuredClone(file), { how: 'opened' });
  for (const seed of [1, 2]) order.load({ ...file, title: 'New', seed }, { how: 'started' });
  order.undo();
  expect([order.file, order.replaced]).toEqual([file, []]);
});
