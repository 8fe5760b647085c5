// The ways in which people write signs and the extra disc. Each is read rightly, or refused for its real cause.
import { cellName, columnName } from '@puzzles/grid';
import { faultOf, Random } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../../grid/src/testing/texts';
import { encode, format, generate, parse, parseAll, parseReadings, parseStream, withGivens } from '../index';

/** A puzzle with signs at some of its places, as its solution has them. It stays proper. */
function withSigns(seed, sides = { size: 6 }) {
  const { puzzle, solution } = generate({ game: 'takuzu', seed, distinctLines: false, ...sides });
  const random = new Random(seed);
  const signs = placesOf(puzzle)
    .filter((_, index) => index === seed % 7 || random.below(7) === 0)
    .map((cells) => ({ cells, same: solution[cells[0]] === solution[cells[1]] }));
  return { ...puzzle, signs };
}

function placesOf({ width, height }) {
  return Array.from({ length: width * height }, (_, cell) => [
    ...((cell + 1) % width > 0 ? [[cell, cell + 1]] : []),
    ...(cell + width < width * height ? [[cell, cell + width]] : []),
  ]).flat();
}

const unsigned = ({ game, width, height, givens }) => ({ game, width, height, givens, distinctLines: true });

/** The puzzle as a table in which cells and signs take turns, across and down. */
function table({ width, height, givens, signs }, [disc, ring, empty, cross] = ['1', '0', '.', 'x']) {
  const fields = Array.from({ length: 2 * height - 1 }, () => Array(2 * width - 1).fill(''));
  const placeOf = (cell) => [Math.floor(cell / width), cell % width];
  const put = (one, other, text) => {
    const [[row, column], [nextRow, nextColumn]] = [placeOf(one), placeOf(other)];
    fields[row + nextRow][column + nextColumn] = text;
  };
  givens.forEach((given, cell) => put(cell, cell, given === null ? empty : given ? disc : ring));
  for (const { cells, same } of signs) put(...cells, same ? '=' : cross);
  return fields;
}

const drawnLines = (puzzle, symbols?, between = ' ') =>
  table(puzzle, symbols).map((row) =>
    row
      .map((field) => field || ' ')
      .join(between)
      .trimEnd(),
  );
const drawn = (...args) => drawnLines(...args).join('\n');
const sheet = (puzzle, separator, symbols?) =>
  table(puzzle, symbols)
    .map((row) => row.join(separator))
    .join('\n');
const labelled = (puzzle, symbols?) => [
  ['', ...table(puzzle)[0].map((_, at) => (at % 2 ? '' : columnName(at / 2)))],
  ...table(puzzle, symbols).map((row, at) => [at % 2 ? '' : String(at / 2 + 1), ...row]),
];
function boxed(puzzle, empty) {
  const edge = `+${'---+'.repeat(puzzle.width)}`;
  const lines = table(puzzle, ['1', '0', empty, 'x']).map((row, at) =>
    at % 2
      ? `+${row.map((field, column) => (column % 2 ? '+' : `-${field || '-'}-`)).join('')}+`
      : `| ${row.map((field) => field || '|').join(' ')} |`,
  );
  return [edge, ...lines, edge].join('\n');
}
const plain = (puzzle) => format(unsigned(puzzle));
const entries = ({ signs, width }, write = (one, sign, other) => one + sign + other, name = cellName) =>
  signs.map(({ cells, same }) => write(name(cells[0], width), same ? '=' : 'x', name(cells[1], width)));

const WAYS = {
  'as written': (puzzle) => format(puzzle),
  tight: (puzzle) => drawn(puzzle, undefined, ''),
  'without blank lines': (puzzle) => drawn(puzzle).replace(/\n+/g, '\n'),
  'indented, with a title and CRLF': (puzzle) =>
    `Monday\n\n${drawn(puzzle).replace(/^/gm, '\t')}\n`.replaceAll('\n', '\r\n').replace(/^\t\r/gm, '\r'),
  'under its size': (puzzle) => `${puzzle.width}x${puzzle.height}\n${drawn(puzzle)}`,
  ...Object.fromEntries(
    [
      '1 0 . X',
      '1 0 . ×',
      '1 0 _ ≠',
      '1 0 . *',
      '1 0 - x',
      'S M * x',
      '1 0 x ×',
      'X O . x',
      'X O . X',
      'x o . ×',
      '☀️ 🌙 · ×',
    ].map((symbols) => [`with ${symbols}`, (puzzle) => drawn(puzzle, symbols.split(' '))]),
  ),
  'with commas': (puzzle) => sheet(puzzle, ','),
  'with tabs': (puzzle) => sheet(puzzle, '\t'),
  'with empty fields': (puzzle) => sheet(puzzle, ';', ['1', '0', '', 'x']),
  'as a sheet with labels': (puzzle) =>
    labelled(puzzle, ['1', '0', '', '×'])
      .map((row) => row.join(','))
      .join('\n'),
  'with labels': (puzzle) =>
    labelled(puzzle)
      .map((row) =>
        row
          .map((field) => field.padStart(2))
          .join('')
          .trimEnd(),
      )
      .join('\n'),
  'as a Markdown table': (puzzle) =>
    labelled(puzzle)
      .map((row) => `| ${row.join(' | ')} |`)
      .toSpliced(1, 0, `|${'---|'.repeat(2 * puzzle.width)}`)
      .join('\n'),
  'in a frame': (puzzle) =>
    drawnLines(puzzle)
      .map((line) => `| ${line.padEnd(4 * puzzle.width - 3)} |`)
      .join('\n'),
  'listed in a sentence': (puzzle) => `${plain(puzzle)}\n\nThe signs are (${entries(puzzle).join(' and ')}).`,
  'listed with numbers': (puzzle) =>
    `${plain(puzzle)}\n\nSigns (all):\n${entries(puzzle)
      .map((entry, at) => `${at + 1}. ${entry}`)
      .join('\n')}`,
  ...Object.fromEntries(
    Object.entries({
      between: (one, sign, other) => `${sign} between ${one} and ${other}`,
      'a last word': (one, sign, other) => `${one} ${other} ${sign === '=' ? 'same' : 'different'}`,
      'a verb': (one, sign, other) => `- ${one} ${sign === '=' ? 'equals' : 'is not equal to'} ${other}.`,
      'a last sign': (one, sign, other) => `${one} and ${other} ${sign}`,
    }).map(([name, write]) => [
      `worded with ${name}`,
      (puzzle) => `${plain(puzzle)}\n\n${entries(puzzle, write).join('\n')}`,
    ]),
  ),
  'with dots between the rows': (puzzle) =>
    table(puzzle)
      .map((row, at) =>
        row.map((field, column) => field || (at % 2 && column % 2 === 0 ? '.' : ' ')).join(' '),
      )
      .join('\n'),
  boxed: (puzzle) => boxed(puzzle, '.'),
  'in empty boxes': (puzzle) => boxed(puzzle, ' '),
  'between bars and dashes': (puzzle) =>
    table(puzzle, ['S', 'M', '0', 'x'])
      .map((row, at) => row.map((field) => field || (at % 2 ? '-' : '|')).join(''))
      .join('\n'),
  'listed on lines': (puzzle) => `${plain(puzzle)}\n\n${entries(puzzle).join('\n')}`,
  'listed right below': (puzzle) => `${plain(puzzle)}\n${entries(puzzle).join(' ')}`,
  'listed after a heading': (puzzle) => `${plain(puzzle)}\n\nSigns: ${entries(puzzle).join(', ')}.`,
  'listed backwards under a heading': (puzzle) =>
    `${plain(puzzle)}\nSigns:\n${entries(puzzle, (one, sign, other) =>
      `- ${other} ${sign} ${one}`.toLowerCase(),
    )
      .reverse()
      .join('\n')}`,
  'listed above': (puzzle) => `${entries(puzzle).join('; ')}\n\n${plain(puzzle)}`,
  'listed in a sheet': (puzzle) =>
    `${plain(puzzle).replaceAll(' ', ',')}\n,,,,,\n${entries(puzzle, (...fields) => `${fields},,,`).join('\n')}`,
  'listed by row and column': (puzzle) =>
    `${plain(puzzle)}\n\n${entries(puzzle, undefined, (cell, width) => `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`).join('\n')}`,
  'as JSON in any order': (puzzle) =>
    JSON.stringify({
      ...puzzle,
      signs: puzzle.signs.map(({ cells, same }) => ({ same, cells: cells.toReversed() })).reverse(),
    }),
  'as a link': (puzzle) => `https://example.org/takuzu/#p=${encode(puzzle)}`,
};

const read = (text) => parseAll(text).map(({ puzzle, error }) => puzzle ?? error.message);
const [ONE, TWO, THREE] = [1, 2, 3].map((seed) => withSigns(seed));
const [TALL, OTHER_TALL] = [1, 2].map((seed) => withSigns(seed, { width: 6, height: 8 }));
const SOLVED = withGivens(ONE, generate({ game: 'takuzu', seed: 1, size: 6, distinctLines: false }).solution);
const PLAIN = generate({ game: 'takuzu', seed: 9, size: 6 }).puzzle;
const SUGURU = generate({ game: 'suguru', seed: 9, size: 5 }).puzzle;
const ODD = { ...parse('1 . .\n. . .\n. . 0'), extraDisc: true };
const POOL = [...Array.from({ length: 12 }, (_, seed) => withSigns(seed + 4)), withSigns(1, { size: 10 })];

test('a grid is written with its signs between its cells', () => {
  const signs = [
    { cells: [0, 1], same: true },
    { cells: [3, 7], same: false },
  ];
  const puzzle = { ...parse('1...\n...0'), distinctLines: false, signs };
  expect(format(puzzle)).toBe('1 = .   .   .\n            x\n.   .   .   0');
  expect(format({ ...puzzle, distinctLines: true })).toBe(`# lines must differ\n${format(puzzle)}`);
  expect(format(ODD)).toBe('# one more 1 than 0\n1 . .\n. . .\n. . 0');
});

test('any puzzle with signs or the extra disc reads back as it was written', () => {
  const side = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 14 }), fc.constant(50));
  const share = fc.constantFrom(0, 5, 30, 100);
  fc.assert(
    fc.property(
      side,
      side,
      share,
      share,
      share,
      share,
      fc.nat(),
      (width, height, filled, across, down, equal, seed) => {
        const random = new Random(seed);
        const chance = (percent) => random.below(100) < percent;
        const givens = Array.from({ length: width * height }, () =>
          chance(filled) ? random.below(2) : null,
        );
        const signs = placesOf({ width, height })
          .filter(([one, other]) => chance(other - one === 1 ? across : down))
          .map((cells) => ({ cells, same: chance(equal) }));
        const puzzle = {
          ...{ game: 'takuzu', width, height, givens, distinctLines: chance(50) },
          ...(signs.length > 0 && { signs }),
          ...(width === height && width % 2 === 1 && chance(50) && { extraDisc: true }),
        };
        for (const form of ['text', 'json', 'code']) expect(parse(format(puzzle, form))).toEqual(puzzle);
        if (Math.max(width, height) < 8) expect(read(format(puzzle))).toEqual([puzzle]);
      },
    ),
  );
});

test.each(Object.keys(WAYS))('signs are read %s', (way) => {
  const pick = fc.constantFrom(...POOL);
  fc.assert(
    fc.property(pick, pick, fc.constantFrom('\n\n', '\n\n\n', '\n\nNext puzzle\n'), (one, other, gap) => {
      expect(parseReadings(WAYS[way](one))).toEqual([one]);
      expect(read(WAYS[way](one) + gap + WAYS[way](other))).toEqual([one, other]);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 8) },
  );
});

test('any damaged text with signs gives refusals with their lines, or puzzles that read back', () => {
  const texts = fc.tuple(fc.constantFrom(...Object.values(WAYS)), fc.constantFrom(...POOL));
  fc.assert(
    fc.property(damaged(texts.map(([write, puzzle]) => write(puzzle))), (text) => {
      for (const { line, puzzle, error } of parseAll(text)) {
        if (puzzle) expect(parse(format(puzzle))).toEqual(puzzle);
        else expect([error.line, line > 0]).toEqual([line, true]);
      }
    }),
  );
});

test.each([
  ['tall grids', [TALL, OTHER_TALL, TALL].map((each) => format(each)).join('\n\n'), [TALL, OTHER_TALL, TALL]],
  ['its solution', `${format(ONE)}\n\n${format(SOLVED)}\n\n${format(TWO)}`, [ONE, SOLVED, TWO]],
  ['a plain solution', `${format(ONE)}\n\n${plain(SOLVED)}\n\n${format(TWO)}`, [ONE, unsigned(SOLVED), TWO]],
  ['a headed solution', `${format(ONE)}\nSolution:\n${plain(SOLVED)}`, [ONE, unsigned(SOLVED)]],
  [
    'a solution after its list',
    `${WAYS['listed on lines'](ONE)}\nSolution\n${plain(SOLVED)}`,
    [ONE, unsigned(SOLVED)],
  ],
  ['rulers', `${format(ONE)}\n=====\n${format(TWO)}\n\n=====\n\n${format(PLAIN)}`, [ONE, TWO, PLAIN]],
  ['numbers in comments', `#1\n${format(ONE)}\n#2\n${format(TWO)}`, [ONE, TWO]],
  ['a comment inside', drawnLines(ONE).toSpliced(5, 0, '# the hard part').join('\n'), [ONE]],
  ['rows of JSON', JSON.stringify({ grid: plain(ONE).split('\n'), signs: ONE.signs }), [ONE]],
  [
    'a list of grids with the extra disc',
    `# one more 1 than 0\n${'1........................\n'.repeat(2)}`.replaceAll('1.', `1${'.'.repeat(57)}`),
    Array(2).fill({ ...ODD, width: 9, height: 9, givens: [1, ...Array(80).fill(null)] }),
  ],
  ...[[ONE, { ...TWO, distinctLines: true }, PLAIN, THREE, ODD, SUGURU, ONE, TALL]].map((all) => [
    'every kind of puzzle',
    all.map((each) => format(each)).join('\n\n'),
    all,
  ]),
])('a file with %s is read', (_, text, puzzles) => {
  expect(read(text)).toEqual(puzzles);
});

test('a long stream is cut into its puzzles, and goes on after a faulty one', async () => {
  const puzzles = [...POOL, ...POOL, ...POOL];
  const texts = puzzles.map((each, at) => (at === 5 ? `.   ${format(each)}` : format(each)));
  const found = [];
  for await (const { puzzle, error } of parseStream(texts.join('\n\n').match(/[^]{1,100}/g)))
    found.push(puzzle ?? faultOf(error)[0]);
  expect(found).toEqual(puzzles.with(5, 'rowLength'));
});

test('squares that are no proper puzzles are still told apart', () => {
  const draft = { ...ONE, givens: ONE.givens.map(() => null) };
  expect(read(`${format(draft)}\n\n`.repeat(30))).toEqual(Array(30).fill(draft));
});

const EMPTY = '1 . . .\n. . . .\n. . . .\n. . . 0';

test.each([
  [
    'A1=B1=C1',
    [
      [0, 1],
      [1, 2],
    ],
  ],
  ['A1 B1 =, b1 = a1', [[0, 1]]],
  ['(0,1)=(1,1)', [[1, 5]]],
  ['(4,3) = (4,4)', [[14, 15]]],
  [
    '0,0,=,0,1\n1,0,x,1,1',
    [
      [0, 1],
      [4, 5],
    ],
  ],
])('the list %j names its cells', (list, cells) => {
  expect(read(`${EMPTY}\n${list}`)[0].signs.map((sign) => sign.cells)).toEqual(cells);
});

const listed = (puzzle) => entries(puzzle).join(' ');

test.each([
  ['A1=B1\nx between B2 and B3', 'A1=B1 B2xB3'],
  ['Equal: A1-B1, C2-C3\nDifferent: A3-A4', 'A1=B1 C2=C3 A3xA4'],
  ['Equal:\nA1-B1, C2-C3\nDifferent:\n- A3 and A4\n- D1 D2', 'A1=B1 D1xD2 C2=C3 A3xA4'],
  ['Equal:\nA1 B1\n\nNot equal:\nA3-A4', 'A1=B1 A3xA4'],
  ['Same: A1 B1, C2 C3; opposite: A3/A4', 'A1=B1 C2=C3 A3xA4'],
  ['Signs: A1 and B1 are the same, r2c2 differs from r3c2', 'A1=B1 B2xB3'],
  ['B2 und B3 verschieden', 'B2xB3'],
])('the words %j give their signs', (words, signs) => {
  for (const text of [`${EMPTY}\n${words}`, `${words}\n\n${EMPTY}`])
    expect([parse(text), ...read(text)].map(listed)).toEqual([signs, signs]);
});

test.each([
  ['B2 and B3 are never the same', 5],
  ['B2 and B3 are X', 5],
  ['B2 is not B3', 5],
  ['I forgot B2xB3', 5],
  ['There is an = right of B2', 5],
  ['Row 1, column 2 matches row 1, column 3', 5],
  ['Same: A1, B1, C1, D1', 5],
  ['Equal:\nA1, B1, C1, D1', 6],
  ['Equal:\nA1-B1\n# the others\nC2-C3', 8],
  ['Equal:\nA1-B1\nOthers:\nC2-C3', 8],
  ['A1=B1\nLikewise B2 with B3', 6],
  ['A1=B1\n\nLikewise B2 with B3', 7],
])('the words %j are refused, and never dropped', (words, line) => {
  const text = `${EMPTY}\n${words}`;
  expect(() => parse(text)).toThrow(`Line ${line}: This line seems to give signs`);
  for (const next of [format(PLAIN), encode(PLAIN)])
    expect(read(`${text}\n\n${next}`)).toEqual([
      expect.stringContaining(`Line ${line}: This line seems`),
      PLAIN,
    ]);
});

test.each([
  'Puzzle B2, the same as last week',
  'Start with A1 and B1',
  'Print on A4 or A5',
  '# A1 equals B1',
])('the note %j leaves a plain grid as it is', (note) => {
  for (const text of [`${note}\n${EMPTY}`, `${EMPTY}\n\n${note}`])
    expect([parse(text), ...read(text)]).toEqual(Array(2).fill(parse(EMPTY)));
});

test('a sign in words beside a code is refused', () => {
  expect(() => parse(`${encode(PLAIN)}\nA1 equals B1`)).toThrow('Line 2: These signs have no grid');
});

test('beside a Suguru, words about two cells are a note', () => {
  const note = 'Note that B2 and B3 are different';
  for (const grid of [format(SUGURU), '1 . .\n. . 3\n\nA A B\nA B B'])
    for (const gap of ['\n', '\n\n'])
      for (const text of [note + gap + grid, grid + gap + note]) {
        expect(parse(text)).toEqual(parse(grid));
        expect(read(`${text}\n\n${text}`)).toEqual([parse(grid), parse(grid)]);
      }
});

test.each([
  ['1 . . .\n= . x .\n. . . .\n. . . .\n. . . .\n. = . .\n. . . 0', 'A1=A2 C1xC2 B3=B4'],
  ['1 . . .\n= . x .\n. . . .\n. . . .\n. . . 0', 'A1=A2 C1xC2'],
  ['1 . . .\n. . x .\n. . . 1\n. . . .\n. . . 0', 'C1xC2'],
  ['1 = . . .\n. . x .\n. = . . .\n. . . .\n. . . 0', 'A1=B1 C1xC2 A2=B2'],
  ['1 = . . .\n- - x -\n. = . . .\n. . . .\n. . . 0', 'A1=B1 C1xC2 A2=B2'],
])('the fillers of %j stand for no sign', (text, signs) => {
  expect(read(text).map((puzzle) => [puzzle.height, listed(puzzle)])).toEqual([[4, signs]]);
});

test('the option distinctLines holds for a grid with signs', () => {
  const json = JSON.stringify({ ...ONE, distinctLines: undefined });
  for (const text of [format(ONE), json, `# lines must differ\n${format(ONE)}`])
    for (const distinctLines of [true, false])
      expect(parse(text, { distinctLines })).toEqual({ ...ONE, distinctLines });
  expect(parse(`# lines may repeat\n${EMPTY}`, { distinctLines: true }).distinctLines).toBe(false);
});

test('the option extraDisc holds for every form of an odd square', () => {
  const [odd, options] = [unsigned(ODD), { extraDisc: true }];
  for (const form of ['text', 'json', 'code']) expect(parse(format(odd, form), options)).toEqual(ODD);
  expect(parse(format(ODD), { extraDisc: false })).toEqual(ODD);
  const all = parseAll([odd, PLAIN, SUGURU].map((each) => format(each)).join('\n\n'), options);
  expect(all.map(({ puzzle, error }) => puzzle ?? error.code)).toEqual([ODD, 'BAD_OPTION', SUGURU]);
  expect(() => parse(format(odd), { extraDisc: 'yes' })).toThrow('extraDisc');
});

test('rows that are not lined up keep their signs', () => {
  const { signs } = parse('1 = . . .\n. . x . .\n. . . .\n1 0 = 0 1');
  expect(signs.map(({ cells }) => cells)).toEqual([
    [0, 1],
    [5, 6],
    [13, 14],
  ]);
});

test.each([
  ['a sign under a gap', '1   .   .\n  x\n.   .   .\n\n.   .   0', 'straySign', 2],
  ['a sign under two different cells', '1 = . . .\n    x\n. . . 0', 'straySign', 2],
  ['spaces that were dropped', '1 = . . .\nx\n. . . 0', 'straySign', 2],
  ['a sign below the last row', '1   .\n\n.   0\n=', 'straySign', 4],
  ['a sign at the end of a row', '1 = .\n\n.   0 =', 'straySign', 3],
  ['dots between the rows of an oblong', '1 . . .\n= . x .\n. . . 0', 'signFiller', 2],
  ['a short row', '1 = .   .\n\n.   .\n\n.   .   0', 'rowLength', 3],
  ['a mistyped cell', format(ONE).replace(/.$/, '7'), 'notTakuzuCell', 11],
  ['a word in a sheet', '1,=,,,\n,,,,\n,,n/a,,\n,,,,\n,,,,0', 'notTakuzuCell', 3],
  ['cells apart', `${EMPTY}\n\nA1=B1\nD1=A2`, 'signApart', 7],
  ['a cell off the board', `${EMPTY}\n\nD4xE4`, 'signOffBoard', 6],
  ['two signs in one place', `${EMPTY}\nA1=B1\nB1xA1`, 'signsDiffer', 6],
  ['a drawn sign listed otherwise', '1 = .\n\n.   0\n\nA1xB1', 'signsDiffer', 5],
  ['a broken entry', `${EMPTY}\n\nA1=B1, C2=`, 'signEntry', 6],
  ['numbers that may count from 0 or 1', `${EMPTY}\n\n(1,1)=(1,2)`, 'signNumbering', 6],
  ['a list alone', 'A1=B1', 'signsAlone', 1],
  ['the extra disc on an even board', `${EMPTY}\n# one more 1 than 0`, 'extraDiscSides', 5],
  [
    'a malformed sign in JSON',
    JSON.stringify({ ...ONE, signs: [{ cells: [0, 36], same: true }] }),
    'jsonSign',
    1,
  ],
  ['cells apart in JSON', JSON.stringify({ ...ONE, signs: [{ cells: [5, 6], same: true }] }), 'signApart', 1],
  ['signs on a Suguru', JSON.stringify({ ...SUGURU, signs: ONE.signs }), 'variant', 1],
])('a text with %s is refused', (_, text, fault, line) => {
  expect(parseAll(text).map((entry) => entry.puzzle ?? [faultOf(entry.error)[0], entry.line])).toEqual([
    [fault, line],
  ]);
});

test('two grids with signs are not taken for one tall grid', () => {
  expect(() => parse(`${format(ONE)}\n\n${format(TWO)}`)).toThrow('Line 13: This may be one grid or several');
});

test('an x that makes a plain grid stays a cell', () => {
  expect(parse('1 x 0 x\nx x x x\n0 x x 1\nx x 1 x')).toEqual(parse('1.0.\n....\n0..1\n..1.'));
  expect(parse('. x .\n. x .\nO x .')).toEqual(parse('.1.\n.1.\n01.'));
});

test('a form that cannot hold a rule refuses the puzzle', () => {
  expect(() => format(ONE, 'unruly')).toThrow('An Unruly ID cannot hold signs');
  expect(() => format(ODD, 'unruly')).toThrow('An Unruly ID cannot hold the extra disc');
  expect(() => format({ ...PLAIN, extraDisc: true })).toThrow('Only a square with odd sides');
  expect(() => parse(format(ONE), { game: 'suguru' })).toThrow('This holds a takuzu puzzle');
});
