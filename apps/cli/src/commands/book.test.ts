import { encode, generate, withGivens } from '@puzzles/games';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from '../testing/command';

const { puzzles, write, read, folder, drafts } = useCommand();
const { puzzle } = generate({ game: 'suguru', size: 5, seed: 1 });
const bookOf = (chapter: object): string => JSON.stringify({ title: 'T', chapters: [chapter] });

test('files are read beside the book file, flags replace its settings, and the pages are reported', async () => {
  mkdirSync(join(folder, 'volume'));
  write('volume/own.txt', encode(puzzle));
  write('volume/book.json', Buffer.from(`\ufeff${bookOf({ files: ['own.txt'] })}`, 'utf16le'));
  const { status, err } = await puzzles('book volume/book.json --trim a5 --lang de --output made.pdf');
  expect([status, err]).toEqual([
    0,
    expect.stringMatching(
      /^puzzles: 1 puzzle on \d+ pages of .*\(148 × 210 mm\)\.\n.*fewer than 24 pages.*\n$/,
    ),
  ]);
  expect(read('made.pdf')).toMatch(/^%PDF/);

  const onInput = await puzzles('book volume/book.json --output volume/own.txt');
  expect(onInput).toMatchObject({ status: 2, err: expect.stringContaining('both an input and the output') });
  expect(read('volume/own.txt')).toBe(encode(puzzle));
});

test('an improper puzzle is named by file and line, and the old PDF stays', async () => {
  write('open.txt', `${encode(puzzle)}\n${encode(withGivens(puzzle, Array(25).fill(null)))}\n`);
  write('old.pdf', 'old');
  expect(await puzzles('book - --output old.pdf', bookOf({ files: ['open.txt'] }))).toMatchObject({
    status: 1,
    err: 'puzzles: standard input: chapters[0].files[0]: open.txt, line 2: This puzzle has more than one solution.\n',
  });
  expect([read('old.pdf'), drafts()]).toEqual(['old', []]);
});

test.for([
  ['nowhere.json', '', 'Cannot read nowhere.json: no such file or directory.'],
  [
    '-',
    bookOf({ files: ['gone.txt'] }),
    'chapters[0].files[0]: Cannot read gone.txt: no such file or directory.',
  ],
  ['- --trim 6x9', bookOf({ game: 'suguru', count: 1 }), 'puzzles: --trim: '],
])('book %s is refused, and writes nothing', async ([line, input, message]) => {
  expect(await puzzles(`book ${line} --output none.pdf`, input)).toMatchObject({
    status: 2,
    err: expect.stringContaining(message),
  });
  expect(existsSync(join(folder, 'none.pdf'))).toBe(false);
});

test('\\n in a flag starts a line, as in the book file', async () => {
  const book = { title: 'T', chapters: [{ puzzles: [encode(puzzle)] }] };
  await puzzles('book - --subtitle A\\nB --imprint C\\nD -o flags.pdf', JSON.stringify(book));
  await puzzles('book - -o file.pdf', JSON.stringify({ ...book, subtitle: 'A\nB', imprint: 'C\nD' }));
  expect(read('flags.pdf')).toBe(read('file.pdf'));
});
