// The ways in which people and programs write puzzles. Each is read rightly, or refused for its real cause.
import { faultOf } from '@puzzles/grid/internal';
import { expect, test } from 'vitest';
import { analyse, encode, format, generate, parse, parseAll, parseReadings, withGivens } from '../index';

const takuzu = (seed, sides = { size: 6 }) => generate({ game: 'takuzu', seed, ...sides });
const { puzzle: ONE, solution } = takuzu(1);
const SOLVED = withGivens(ONE, solution);
const TWO = takuzu(2).puzzle;
const [TALL, OTHER_TALL] = [1, 2].map((seed) => takuzu(seed, { width: 6, height: 8 }).puzzle);
const [WIDE, OTHER_WIDE] = [1, 2].map((seed) => takuzu(seed, { width: 10, height: 6 }).puzzle);

const GIVENS = '. 1 . .\n. . . 3\n4 . . .\n. . . 2';
const LABELS = 'A A B B\nA A B B\nC C D D\nC C D D';
const FILLED = '2 1 2 1\n3 4 3 4\n1 2 1 2\n3 4 3 4';
const BLOCKS = `${GIVENS}\n\n${LABELS}`;
const SUGURU = parse(BLOCKS);
const PZPR = [
  'pzprv3',
  'suguru',
  4,
  4,
  ...Array(4).fill('0 1 0 '),
  '0 0 0 0',
  '1 1 1 1',
  '0 0 0 0',
  ...GIVENS.split('\n'),
];

/** A Takuzu's rows, with these symbols for a disc, a ring and an empty cell. */
function rows({ width, height, givens }, [disc, ring, empty] = ['1', '0', '.']) {
  const cells = givens.map((given) => (given === null ? empty : given ? disc : ring));
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}
const lines = (puzzle, symbols?, between = ' ') => rows(puzzle, symbols).map((row) => row.join(between));
const grid = (...args) => lines(...args).join('\n');
const csv = (puzzle) => grid(puzzle, ['1', '0', ''], ',');
const oneLine = (puzzle) => lines(puzzle, undefined, '').join('');
const beside = (gap, ...how) =>
  lines(ONE, ...how)
    .map((row, at) => row + gap + lines(TWO, ...how)[at])
    .join('\n');
const withLine = (text, at, line) => text.split('\n').toSpliced(at, 0, line).join('\n');
const named = (text, gap = ': ') =>
  text
    .split('\n')
    .map((row, at) => `Row ${at + 1}${gap}${row}`)
    .join('\n');
const withLastCell = (text, cell) => text.slice(0, -1) + cell;
const jsonRows = (text) =>
  text.split('\n').map((row) => row.split(' ').map((cell) => (cell === '.' ? null : cell)));
const [size, cells] = format(ONE, 'unruly').split(':');
const SAVE = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :6:Unruly\nCPARAMS :6:${size}dt\nDESC    :9:${cells}\nNSTATES :1:1`;

test.each([
  ['the marks of a quoted reply', `Ann wrote:\n${grid(ONE).replace(/^/gm, '> > ')}`, [ONE]],
  ['a greeting', `Hi Bob,\n\n${grid(ONE)}`, [ONE]],
  ['a numbered list of grids', `1. ${oneLine(ONE)}\n2. ${oneLine(TWO)}`, [ONE, TWO]],
  [
    'an empty row above its solution',
    `Puzzle,,,,,\n${csv(SOLVED).replace('1', '')}\n,,,,,\nSolution,,,,,\n${csv(SOLVED)}`,
    [withGivens(ONE, solution.with(solution.indexOf(1), null)), SOLVED],
  ],
  ['a grid as one string', JSON.stringify({ game: 'Binairo', puzzle: oneLine(ONE), tags: ['easy'] }), [ONE]],
  ['a link that ends a sentence', `See ${format(SUGURU, 'puzzlink')}.`, [SUGURU]],
  ['a solution between the blocks', `${GIVENS}\n\nAnswer key\n${FILLED}\n\nRegions\n${LABELS}`, [SUGURU]],
  [
    'solutions at the end',
    `${BLOCKS}\n\n${BLOCKS}\n\nSolution 1\n${FILLED}\n\nSolution 2\n${FILLED}`,
    [SUGURU, SUGURU],
  ],
  ['squares', grid(ONE, ['■', '□', '.']), [ONE]],
  ['emoji', grid(ONE, ['☀️', '🌙', '·'], ''), [ONE]],
  ['I and O', grid(ONE, ['I', 'O', '-']), [ONE]],
  ['S and M', grid(ONE, ['S', 'M', '*'], ''), [ONE]],
  ['a times sign', grid(ONE, ['×', 'o', '.']), [ONE]],
  ['-1 for empty', grid(ONE, ['1', '0', '-1'], ','), [ONE]],
  ['1 and -1 for pieces', grid(ONE, ['1', '-1', '0'], ','), [ONE]],
  [
    'spaces between bars',
    lines(ONE, ['1', '0', ' '], '')
      .map((row) => `|${row}|`)
      .join('\n'),
    [ONE],
  ],
  ['a size before one line', `6x6;${oneLine(ONE)}`, [ONE]],
  [
    'a data frame',
    [
      ',0,1,2,3,4,5',
      ...csv(ONE)
        .split('\n')
        .map((row, at) => `${at},${row}`),
    ].join('\n'),
    [ONE],
  ],
  ['a comment between rows', withLine(grid(TALL), 4, '# the hard part'), [TALL]],
  ['a saved game', SAVE, [ONE]],
  ['rows under a key', JSON.stringify({ grid: rows(ONE), solution: rows(SOLVED) }), [ONE]],
  [
    'rows with their rule',
    JSON.stringify({ givens: rows(ONE), distinctLines: false }),
    [{ ...ONE, distinctLines: false }],
  ],
  [
    'a solver link',
    `https://example.org/de/solver/#takuzu=6x6&givens=${oneLine(ONE).replaceAll('.', '-')}&step=3`,
    [ONE],
  ],
  ['its code in its title', `Monday ${encode(ONE)}\n${grid(ONE)}`, [ONE]],
  ['a daily link as its title', `https://example.org/takuzu/daily/\n${grid(ONE)}`, [ONE]],
  ['a released caption', `# takuzu 6x6, easy, seed "a\u2028b"\n${grid(ONE)}`, [ONE]],
  ['its solution', `${grid(ONE)}\nSolution:\n${grid(SOLVED)}`, [ONE, SOLVED]],
  ['its solution right below', `${grid(ONE)}\n${grid(SOLVED)}`, [ONE, SOLVED]],
  ['a heading as long as a row', `${grid(ONE)}\nDie Lösung:\n${grid(SOLVED)}`, [ONE, SOLVED]],
  ['hashes', `#1\n${grid(TALL)}\n#2\n${grid(OTHER_TALL)}`, [TALL, OTHER_TALL]],
  ['numbers', `1.\n${grid(ONE, undefined, '')}\n2.\n${grid(TWO, undefined, '')}`, [ONE, TWO]],
  ['titles', `Week 1\n${grid(ONE)}\nWeek 2\n${grid(TWO)}`, [ONE, TWO]],
  ['sizes', `6\n${grid(ONE)}\n6 8\n${grid(TALL)}`, [ONE, TALL]],
  ['rules', `${grid(ONE)}\n---\n${grid(TWO)}\n\n---\n\n${grid(ONE)}`, [ONE, TWO, ONE]],
  ['wide grids', [WIDE, OTHER_WIDE, WIDE].map((each) => grid(each)).join('\n\n'), [WIDE, OTHER_WIDE, WIDE]],
  ['double spacing', [ONE, TWO].map((each) => lines(each).join('\n\n')).join('\n\n\n'), [ONE, TWO]],
  ['numbered codes', `1. ${encode(ONE)}\n2. ${encode(SUGURU)}`, [ONE, SUGURU]],
  ['IDs in a sheet', `id,level\n${format(SUGURU, 'seismic')},easy\n"${encode(ONE)}",hard`, [SUGURU, ONE]],
  ['a padded sheet', `My codes,\n,\ncode,level\n${encode(ONE)},hard\n,\n,`, [ONE]],
  ['a table of codes', `| n | code |\n|---|---|\n| 1 | **${encode(ONE)}** |`, [ONE]],
  ['a terminal’s colours', grid(ONE, ['\x1b[1m●\x1b[0m', '\x1b[1m○\x1b[0m', '·']), [ONE]],
  ['an array of grids', JSON.stringify([rows(ONE), rows(TWO)]), [ONE, TWO]],
  ['an array of codes', JSON.stringify([encode(ONE), encode(SUGURU)], null, 2), [ONE, SUGURU]],
  [
    'a list under "puzzles"',
    JSON.stringify({ title: 'May', puzzles: [ONE, grid(TWO)], count: 2 }, null, 2),
    [ONE, TWO],
  ],
  [
    'a line for each of its "puzzles"',
    `{"puzzles":[\n${format(ONE, 'json')},\n${format(SUGURU, 'json')}\n]}`,
    [ONE, SUGURU],
  ],
  ['rows that are named', `Monday\n${named(grid(ONE))}\n\n${named(grid(TWO, undefined, ''))}`, [ONE, TWO]],
  ['named rows of fields', named(csv(ONE)), [ONE]],
  ['named rows in a sheet', named(csv(ONE), ','), [ONE]],
  ['named rows of a Suguru', `${named(GIVENS)}\n\n${named(LABELS)}`, [SUGURU]],
  ['a note on a row', `${grid(ONE)}\n\nRow 3: start here`, [ONE]],
  ['labels with givens', 'A A1 B B\nA A B B3\nC4 C D D\nC C D D2', [SUGURU]],
  ['nested lists', JSON.stringify({ clues: jsonRows(GIVENS), regions: jsonRows(LABELS) }), [SUGURU]],
  ['a pzprv3 file', PZPR.join('\n'), [SUGURU]],
  ['a pzprv3 link', `https://puzz.link/p?type=editor&${encodeURI(PZPR.join('/'))}`, [SUGURU]],
  ['a link to play', format(SUGURU, 'puzzlink').replace('suguru', 'suguru_play'), [SUGURU]],
  ['a Suguru’s solution', `${BLOCKS}\nSolution\n${FILLED}\n\n${BLOCKS}`, [SUGURU, SUGURU]],
])('a text with %s is read', (_, text, puzzles) => {
  expect(parseAll(text).map(({ puzzle, error }) => puzzle ?? error.message)).toEqual(puzzles);
});

test.each([
  ['words before its first row', `Puzzle: ${grid(ONE)}`, 'wordsInRow', 1],
  ['words after its last row', `${grid(ONE, undefined, '')} (check this)`, 'wordsInRow', 6],
  ['a word in a sheet’s first row', csv(ONE).replace(/.*/, ',,,about 0,,'), 'wordsInRow', 1],
  [
    'empty rows above and below',
    `Puzzle,,,,,\n${csv(SOLVED).replace(/.*/, ',,,,,')}\n,,,,,\nby Ann,,,,,`,
    'padding',
    2,
  ],
  ['a rule beside its "puzzles"', JSON.stringify({ distinctLines: false, puzzles: [ONE] }), 'jsonShape', 1],
  ['a fault among its "puzzles"', '{\n"puzzles": [\n\n{"rows": 3}]}', 'jsonShape', 4],
  ['an object for its game', JSON.stringify({ game: { toString: 1 }, givens: [[{}]] }), 'jsonShape', 1],
  ['stars above and below', `******\n${grid(ONE, undefined, '')}\n******`, 'underline', 1],
  ['an underlined title', `Takuzu\n------\n${grid(ONE, ['1', '0', '-'], '')}`, 'underline', 2],
  ['a second grid in JSON', JSON.stringify({ grid: rows(SOLVED), mask: oneLine(ONE) }), 'jsonShape', 1],
  ['a wrong size in JSON', JSON.stringify({ size: 8, grid: rows(ONE) }), 'wrongSize', 1],
  [
    'a blank line in a Suguru’s sheet',
    withLine(BLOCKS.replace('\n\n', '\n   \n').replace(/ /g, ',').replaceAll('.', ''), 1, ''),
    'secondGrid',
    3,
  ],
  ['an iframe’s daily', 'https://example.org/embed/suguru/?lang=fr&daily=2026-01-05', 'dailyLink', 1],
  ['x for an empty given', `${LABELS}\n\n${GIVENS.replaceAll('.', 'x')}`, 'notGiven', 6],
  ['a 1 among letters', withLastCell(grid(ONE, ['X', 'O', '.']), '1'), 'rareSymbol', 6],
  ['a 2 among digits', withLastCell(grid(ONE), '2'), 'rareSymbol', 6],
  ['an x among digits', withLastCell(grid(ONE), 'x'), 'rareSymbol', 6],
  ['an O before the first 0', `O${grid(ONE).slice(1)}`, 'rareSymbol', 1],
  ['a 1 in a full grid of letters', withLastCell(grid(SOLVED, ['X', 'O']), '1'), 'rareSymbol', 6],
  ['stars as pieces', '. o . .\n* . . o\n. . * .\n. . . .', 'notTakuzuCell', 2],
  [
    'bullets',
    lines(ONE)
      .map((row) => `* ${row}`)
      .join('\n'),
    'labelsOrCells',
    1,
  ],
  ['spaces as cells', '1  0\n 10 \n0 0 \n 1 1', 'spacesAsCells', 1],
  ['a blank line in a sheet', withLine(csv(ONE), 3, ''), 'secondGrid', 5],
  ['a blank line in a tall grid', withLine(grid(TALL), 6, ''), 'secondGrid', 8],
  ['a blank line in a Suguru’s block', withLine(BLOCKS, 7, ''), 'secondGrid', 9],
  ['a note in a grid', withLine(grid(ONE), 2, 'Start with this row'), 'secondGrid', 4],
  ['grids side by side', beside('    '), 'oneGridOrSeveral', 1],
  ['grids side by side in a sheet', beside(',,', undefined, ','), 'oneGridOrSeveral', 1],
  [
    'a row of dashes between grids',
    `${grid(ONE, undefined, '')}\n------\n${grid(TWO, undefined, '')}`,
    'oneGridOrSeveral',
    7,
  ],
  ['two grids under one size', `6 6\n${grid(ONE)}\n${grid(SOLVED)}`, 'wrongSize', 1],
  ['two codes on a line', `${encode(ONE)}, ${encode(TWO)}`, 'secondPuzzle', 1],
  ['a list that may be a rule', JSON.stringify({ grid: rows(ONE), links: [[0, 1]] }), 'jsonShape', 1],
  ['XML', '<?xml version="1.0"?>\n<puzzle>\n\n  <cell row="1" value="0"/>\n</puzzle>', 'formNotRead', 1],
  ['a Penpa link', 'https://example.org/penpa-edit/#m=solve&p=abc', 'formNotRead', 1],
  ['a variant', format(SUGURU, 'puzzlink').replace('suguru', 'suguru/v:'), 'variant', 1],
  ['another game’s save', SAVE.replace('Unruly', 'Towers'), 'otherPuzzle', 2],
  ['a daily link', 'https://example.org/fr/suguru/daily/#d=2026-01-05', 'dailyLink', 1],
  ['a cut solver link', 'https://example.org/solver/#takuzu=6x6&givens=1--0', 'damagedLink', 1],
  ['a hole', BLOCKS.replace('4 .', '# .').replace('C C', '# C'), 'holes', 8],
  ['givens alone', GIVENS, 'needsRegions', 1],
  ['labels alone', LABELS, 'needsGivens', 1],
  ['other letters', grid(ONE, ['T', 'F', '.']), 'unknownForm', 1],
  ['another empty symbol', grid(ONE, ['B', 'W', 'e'], ''), 'unknownForm', 1],
  ['a price list', 'a,b,c\n12.5,3,tea\n7,8,cake', 'unknownForm', 1],
  ['many long numbers', '8273645509182736450918273\n'.repeat(450), 'unknownForm', 1],
])('a text with %s is refused', (_, text, fault, line) => {
  expect(parseAll(text).map((entry) => entry.puzzle ?? [faultOf(entry.error)[0], entry.line])).toEqual([
    [fault, line],
  ]);
});

test('a Takuzu and its solution are no Suguru, whichever game is asked for', () => {
  const text = `${grid(ONE)}\n\n${grid(SOLVED)}`;
  expect(() => parse(text)).toThrow('Line 8: The rows go on');
  expect(() => parse(text, { game: 'suguru' })).toThrow('two Takuzu grids');
});

test('a Suguru that a wrong label makes malformed is refused, but its reading can be repaired', () => {
  const { puzzle } = generate({ game: 'suguru', size: 5, seed: 1 });
  const five = puzzle.regions[puzzle.givens.indexOf(5)];
  const slipped = puzzle.regions.lastIndexOf(five);
  const block = (list) => list.join('').replace(/.{5}/g, '$&\n');
  const labels = puzzle.regions.map((region, cell) => (cell === slipped ? 'Z' : 'ABCDEFGHIJ'[region]));
  const text = `${block(puzzle.givens.map((given) => given ?? '.'))}\n${block(labels)}`;
  expect(() => parse(text)).toThrow('Either the digit or the region is wrong');
  const [draft] = parseReadings(text);
  expect(analyse(draft).repairs).toContainEqual({ change: 'region', cells: [slipped], puzzle });
  expect(parseReadings(JSON.stringify(draft))).toEqual([draft]);
});
