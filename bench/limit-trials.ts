// The limits that `npm run limits` tries, each with the work that reaches it.
import { deflateSync } from 'node:zlib';
import { encode, format, generate, series, type Puzzle } from '@puzzles/games';
import { signPlaces } from '../packages/grid/src/cells/geometry';
import { chunk, pngHeader, pngOf } from '../packages/scan/src/testing/picture-files';
import { plainGreys } from '../packages/scan/src/testing/plain-picture';

/** One run of the `puzzles` command or of another `script`, in a new folder with these files. */
export interface Job {
  script?: string;
  args: string[];
  files?: Record<string, string | Uint8Array>;
}

/** A limit. Its job is exactly at it if `past` is 0, and one unit beyond it if that is 1. */
interface Limit {
  name: string;
  job: (past: number) => Job;
  /** Words that the refusal must have. */
  refusal: string;
}

const MB = 2 ** 20;
const RECIPE = { game: 'takuzu', size: 6, count: 1 };

function command(line: string, files?: Job['files']): Job {
  return { args: line.split(' '), files };
}

function bookText(fields: object): string {
  return JSON.stringify({ title: 'Limits', chapters: [RECIPE], ...fields });
}

function book(text: string, files?: Job['files']): Job {
  return command('book book.json --output book.pdf', { 'book.json': text, ...files });
}

function words(length: number): string {
  return 'a long text '.repeat(length).slice(0, length - 1) + '.';
}

function dateAfter(days: number): string {
  return new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10);
}

/** A PNG of a Takuzu as high as the picture, with `depth` bits in each of four channels. */
function picture(width: number, height: number, depth: 8 | 16): Buffer {
  const greys = plainGreys();
  const pixelBytes = depth / 2;
  const sourceOf = (place: number): number => Math.floor((place * greys.length) / height);
  const wideRows = greys.map((source) => {
    // A row's first byte says that it is not filtered.
    const row = Buffer.alloc(1 + width * pixelBytes, 255).fill(0, 0, 1);
    for (let x = 0; x < width; x++)
      if (source[sourceOf(x)] === 0) row.fill(0, 1 + x * pixelBytes, 1 + (x + 0.75) * pixelBytes);
    return row;
  });
  const rows = Buffer.concat(Array.from({ length: height }, (_, y) => wideRows[sourceOf(y)]));
  return pngOf(pngHeader(width, height, depth, 6), chunk('IDAT', deflateSync(rows, { level: 1 })));
}

/** A full board with a sign in every place. */
function allSigns(side: number): Puzzle<'takuzu'> {
  const givens = Array.from(
    { length: side * side },
    (_, cell) => ((cell + Math.floor(cell / side)) % 2) as 0 | 1,
  );
  const signs = signPlaces({ width: side, height: side }).map((cells) => ({ cells, same: false }));
  return { game: 'takuzu', width: side, height: side, givens, distinctLines: false, signs };
}

/** A Suguru of rows cut into nines, with every note in every cell. */
function allNotes(side: number): string {
  const perRow = Math.ceil(side / 9);
  const regions = Array.from(
    { length: side * side },
    (_, cell) => Math.floor(cell / side) * perRow + Math.floor((cell % side) / 9),
  );
  const grid = regions.map(() => null);
  const notes = regions.map((region) => regions.filter((other) => other === region).map((_, at) => at + 1));
  return JSON.stringify({
    puzzle: { game: 'suguru', width: side, height: side, regions, givens: grid },
    position: { grid, notes },
  });
}

/** An export with a game of each of these puzzles. Each has one move, and the moves of equal puzzles differ. */
function exported(made: Iterable<{ puzzle: Puzzle; solution: readonly number[] }>): string {
  const games = [...made].map(({ puzzle, solution }, index) => {
    const empty = puzzle.givens.flatMap((given, cell) => (given === null ? [cell] : []));
    return {
      ...{ code: encode(puzzle), solution: solution.join(''), origin: 'shared', date: null, savedAt: index },
      ...{ moves: [[[empty[index % empty.length], 1, 0]]], played: 1, checkpoint: null },
      ...{ milliseconds: 1000, paused: false, hints: 0, hinted: [] },
    };
  });
  const part = { games: [], solves: {}, dailies: {}, lessons: {} };
  return JSON.stringify({ format: 'puzzles-progress', version: 1, takuzu: { ...part, games }, suguru: part });
}

function library(job: string, text: string): Job {
  return { script: 'limits-child.mjs', args: [job, 'input.json'], files: { 'input.json': text } };
}

/** `rate` repeats the name of its input in each row, so a long name fills the limit with the least work. */
function sorting(past: number): Job {
  // The dash is beyond Latin-1, so V8 would keep two bytes for each character of a row.
  const file = 'a–b.txt';
  const name = `${'./'.repeat(450)}${file}`;
  const code = encode(generate({ game: 'takuzu', size: 4, level: 'easy', seed: 1 }).puzzle);
  return command(`rate ${name} --sort effort --workers 2`, {
    [file]: `${code}\n`.repeat(past ? 215_000 : 210_000),
  });
}

export const LIMITS: readonly Limit[] = [
  {
    name: 'Book: 1,000 Suguru of 15×15 in 100 chapters',
    job: (past) => {
      const chapter = { game: 'suguru', size: 15, level: 'easy', count: 10 };
      return book(
        bookText({ trim: 'a4', chapters: [...Array(99).fill(chapter), { ...chapter, count: 10 + past }] }),
      );
    },
    refusal: 'at most 1,000 puzzles',
  },
  {
    name: 'Book: 100 chapters with titles of 300 characters',
    job: (past) => book(bookText({ chapters: Array(100 + past).fill({ ...RECIPE, title: words(300) }) })),
    refusal: 'at most 100 chapters',
  },
  {
    name: 'Book: title, subtitle and author of 300 characters',
    job: (past) => book(bookText({ title: words(300), subtitle: words(300), author: words(300 + past) })),
    refusal: 'may have 300 characters',
  },
  {
    name: 'Book: imprint of 2,000 characters',
    job: (past) => book(bookText({ imprint: words(2000 + past) })),
    refusal: 'may have 2000 characters',
  },
  {
    name: 'Book: pages of 17 in, with a 30×30',
    job: (past) =>
      book(bookText({ trim: `17x${17 + past / 100}in`, chapters: [{ ...RECIPE, size: 30, level: 'easy' }] })),
    refusal: 'from 100 mm to 17 in',
  },
  {
    name: 'Book: pages of 100 mm',
    job: (past) => book(bookText({ trim: `100x${100 - past}mm` })),
    refusal: 'from 100 mm to 17 in',
  },
  {
    name: 'Book: file of 1 MB',
    job: (past) => book(bookText({}).padEnd(MB + past)),
    refusal: 'may take 1 MB',
  },
  {
    name: 'Book: 32 MB in a chapter’s file',
    job: (past) => {
      const puzzles = [...series({ game: 'takuzu', size: 6, seed: 1, count: 64 })];
      const lines = puzzles.map(({ puzzle }) => `${format(puzzle, 'json').padEnd(MB / 2 - 1)}\n`);
      return book(bookText({ chapters: [{ files: ['a.txt'] }] }), {
        'a.txt': lines.join('') + '\n'.repeat(past),
      });
    },
    refusal: 'larger than 32 MB',
  },
  {
    name: 'Artwork: 1,000 Suguru of 15×15, 1,000 mm wide',
    job: (past) =>
      command(
        `generate suguru --size 15 --level easy --seed 1 --count ${1000 + past} --width-mm 1000 --output-dir art --workers 2`,
      ),
    refusal: 'at most 1,000 puzzles',
  },
  {
    name: 'Series: 3,660 days',
    job: (past) =>
      command(
        `generate takuzu --series a --size 6 --level easy --dates ${dateAfter(0)}..${dateAfter(3659 + past)} --workers 2`,
      ),
    refusal: '3,660',
  },
  {
    name: 'Series: name of 100 characters',
    job: (past) => command(`generate takuzu --series ${'a'.repeat(100 + past)} --dates ${dateAfter(0)}`),
    refusal: '1 to 100 characters',
  },
  {
    name: 'Series: from place 10,000,000',
    job: (past) => command(`generate takuzu --seed 1 --from ${10_000_000 + past}`),
    refusal: 'from 1 to 10000000',
  },
  { name: 'Sorting: 250 MB, to within 2%', job: sorting, refusal: 'at most 250 MB' },
  {
    name: 'Text: 50×50 with every sign',
    job: (past) =>
      command('convert a.txt', { 'a.txt': past ? JSON.stringify(allSigns(51)) : format(allSigns(50)) }),
    refusal: '2 to 50',
  },
  {
    name: 'Text: 10,000 faulty items for `parseAll`',
    job: (past) => library('parseAll', `${'{}\n'.repeat(past ? 350_000 : 10_000)}${encode(allSigns(2))}`),
    refusal: 'More than 10,000',
  },
  {
    name: 'Position: 50×50 with every note',
    job: (past) => library('position', allNotes(50 + past)),
    refusal: '2 to 50',
  },
  {
    name: 'Picture: PNG of 50 megapixels',
    job: (past) => command('convert a.png', { 'a.png': picture(10_000 + past, 5000, 8) }),
    refusal: '50 megapixels',
  },
  {
    name: 'Picture: the same in 16 bits',
    job: (past) => command('convert a.png', { 'a.png': picture(10_000 + past, 5000, 16) }),
    refusal: '50 megapixels',
  },
  {
    name: 'Picture: file of 256 MB',
    job: (past) =>
      command('convert a.png', { 'a.png': Buffer.concat([picture(800, 800, 8)], 256 * MB + past) }),
    refusal: 'larger than 256 MB',
  },
  {
    name: 'Export: 25,000 games in 10 MB',
    job: (past) =>
      library(
        'import',
        exported(series({ game: 'takuzu', size: 8, level: 'easy', seed: 1, count: 25_000 + past })).padEnd(
          10 * MB,
        ),
      ),
    refusal: 'at most 25000 saved games',
  },
  {
    name: 'Export: 200 attempts at one puzzle',
    job: (past) =>
      library('import', exported(Array(200 + past).fill(generate({ game: 'takuzu', size: 20, seed: 1 })))),
    refusal: 'at most 200 attempts',
  },
];
