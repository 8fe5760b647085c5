import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyText, damaged } from '../../../grid/src/testing/texts';
import { altered } from '../../../grid/src/testing/values';
import { BookError, formatBookFile, readBookFile, type BookFile } from '../index';

const RECIPE = { game: 'suguru', size: 6, stars: 2, count: 4 } as const;
const FILE: BookFile = {
  title: 'Café Puzzles',
  author: '',
  seed: 7,
  chapters: [
    { title: 'A "first" go', ...RECIPE, perPage: 2 },
    { game: 'takuzu', level: 'hard', toLevel: 'master', signs: true, count: 3 },
    { title: 'From readers', files: ['post/one.txt'] },
    { puzzles: ['1..0\n....', 'x'] },
  ],
};

function refusalOf(source: string | object): BookError {
  try {
    readBookFile(source);
  } catch (error) {
    if (error instanceof BookError) return error;
    throw error;
  }
  throw new Error('The file was read.');
}

const withChapter = (chapter: unknown): object => ({ title: 'T', chapters: [RECIPE, RECIPE, chapter] });

describe('a file as people save it', () => {
  const text = formatBookFile(FILE);

  test('is written as plain JSON, with a recipe on one line', () => {
    expect(JSON.parse(text)).toEqual(FILE);
    expect(text).toContain(
      '\n    { "game": "takuzu", "level": "hard", "toLevel": "master", "signs": true, "count": 3 },\n',
    );
  });

  test.for<[string, string | Uint8Array]>([
    ['a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['comments', `// Volume 1\n${text.replace('"seed"', '/* never change */ "seed"')}`],
    ['trailing commas', text.replace('"count": 3', '"count": 3,').replace(/\}\n {2}\]/, '},],')],
  ])('is read with %s', ([, source]) => {
    expect(readBookFile(source)).toEqual(FILE);
  });

  test.for([
    ['{\n  "title": “T”\n}', 'Line 2, column 12: Use straight double quotes ("), not “.'],
    ['{\n  "title": "T"\n  "seed": 1 }', 'Line 3, column 3: A comma or colon is missing before this.'],
    ['{ title: "T" }', 'Line 1, column 3: "title" is not understood.'],
    ['{ "largePrint": True }', 'column 17: "True" is not understood.'],
    ['{ "files": ["C:\\puzzles"] }', 'A backslash must be written twice.'],
    ['{ "title": "T,\n "seed": 1 }', 'Line 1, column 15: A text must end on its line.'],
    ['{ "chapters": [', 'The file ends too soon.'],
    [
      '{ "chapters": [{ "count": 1,\n "count": 2 }] }',
      'chapters[0].count: Line 2, column 2: This field is given twice.',
    ],
    [' \n', 'The book file is empty.'],
    ['['.repeat(100_000), 'nested too deeply'],
  ])('is refused where it is no JSON, case %#', ([source, message]) => {
    expect(refusalOf(source)).toMatchObject({
      fault: { kind: 'json' },
      message: expect.stringContaining(message),
    });
  });
});

test.for<[object, string, string, string]>([
  [{ ...RECIPE, stars: 9 }, '.stars', 'value', 'must be a whole number from 1 to 7, not 9.'],
  [{ ...RECIPE, size: '6' }, '.size', 'value', 'Leave out the quotes.'],
  [{ ...RECIPE, game: 'Suguru' }, '.game', 'value', 'Did you mean "suguru"?'],
  [{ ...RECIPE, perPage: 3 }, '.perPage', 'value', 'must be 1, 2, 4 or 6, not 3.'],
  [{ game: 'suguru' }, '.count', 'missing', 'a whole number from 1 to 1,000'],
  [{ count: 1 }, '.game', 'missing', '"takuzu" or "suguru"'],
  [{ game: 'suguru', cuont: 1 }, '.cuont', 'unknown', 'Did you mean "count"?'],
  [{ ...RECIPE, per_page: 2 }, '.per_page', 'unknown', 'Did you mean "perPage"?'],
  [{ ...RECIPE, constructor: 2 }, '.constructor', 'unknown', 'Use title, game, size'],
  [{ ...RECIPE, seed: 'a' }, '.seed', 'unknown', 'for the whole book'],
  [{ ...RECIPE, signs: true }, '.signs', 'unknown', "of Takuzu, and the chapter's game is Suguru"],
  [{ ...RECIPE, level: 'hard' }, '.stars', 'value', 'makes easy puzzles, not hard ones'],
  [{ ...RECIPE, toStars: 1 }, '.toStars', 'value', 'at least 2'],
  [{ ...RECIPE, toLevel: 'hard' }, '.toLevel', 'value', 'needs "level"'],
  [{ game: 'suguru', count: 1, level: 'master', toLevel: 'hard' }, '.toLevel', 'value', '"master" or harder'],
  [{ game: 'suguru', count: 1, width: 4, regions: [] }, '.regions', 'missing', 'needs "size"'],
  [{ ...RECIPE, count: 993 }, '.count', 'too-many', 'at most 1,000 puzzles'],
  [{ files: ['a', 7] }, '.files[1]', 'value', "a file's name"],
  [{ files: 'a.txt' }, '.files', 'value', 'a list of names'],
  [{ files: ['a'], count: 1 }, '.count', 'unknown', 'takes only "title" and "perPage"'],
  [{ puzzles: [] }, '.puzzles', 'missing', 'empty'],
  [{ title: 'Alone' }, '', 'missing', '"game" and "count", or "files", or "puzzles"'],
  [[], '', 'value', 'must be an object'],
])('the chapter %j is refused at its place', ([chapter, field, kind, message]) => {
  const refusal = refusalOf(withChapter(chapter));
  expect(refusal).toMatchObject({ place: `chapters[2]${field}`, fault: { kind } });
  expect(refusal.message).toContain(message);
});

test.for<[object, string, string]>([
  [{ title: ' ' }, 'title', 'missing'],
  [{ title: undefined }, 'title', 'missing'],
  [{ tittle: 'T' }, 'tittle', 'unknown'],
  [{ perPage: 2 }, 'perPage', 'unknown'],
  [{ trim: '6x9' }, 'trim', 'value'],
  [{ locale: 'ja' }, 'locale', 'value'],
  [{ seed: null }, 'seed', 'value'],
  [{ chapters: [] }, 'chapters', 'missing'],
  [{ chapters: Array(101).fill(RECIPE) }, 'chapters', 'too-many'],
])('a fault of the whole book is refused at its place, case %#', ([change, place, kind]) => {
  expect(refusalOf({ ...FILE, ...change })).toMatchObject({ place, fault: { kind } });
});

test('a file of over 1 MB is refused unread', () => {
  expect(refusalOf(' '.repeat(2 ** 20 + 1))).toMatchObject({
    code: 'TOO_LARGE',
    fault: { kind: 'too-long' },
  });
});

test('any text or bytes are refused in a short message, or give a file that reads back the same', () => {
  const whole = {
    ...FILE,
    subtitle: 'S',
    imprint: 'I',
    trim: 'a5',
    locale: 'de',
    symbols: 'digits',
    stars: false,
  };
  const changed = altered(fc.constant(whole)).map((file) => JSON.stringify(file));
  const sources = fc.oneof(
    changed,
    changed,
    damaged(fc.constant(formatBookFile(FILE))),
    anyText,
    fc.uint8Array(),
  );
  fc.assert(
    fc.property(sources, (source) => {
      let file: BookFile;
      try {
        file = readBookFile(source);
      } catch {
        expect(refusalOf(source).message).toMatch(/^.{10,300}$/s);
        return;
      }
      expect(readBookFile(formatBookFile(file))).toEqual(file);
    }),
  );
});
