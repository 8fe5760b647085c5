import fc from 'fast-check';

const SCRAPS = [
  ...'0123459.-_?*·xXoOaAbBTSuz \t\n\r,;|+#:/"[]{}=\u00a0\ufeff●',
  '\n\n',
  'null',
  '---+',
  'width\n',
  'regions\n',
  '6x6',
  '#p=',
];

/** Any text: random characters, and jumbles of what puzzles are written with. */
export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...SCRAPS), maxLength: 80, size: 'max' }),
  fc.string({ unit: fc.constantFrom(...'012,,,\n\n.AB'), maxLength: 40, size: 'max' }),
  fc.json(),
);

/** The texts with a few stretches cut out, repeated or replaced. */
export function damaged(texts: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(), fc.integer({ min: -12, max: 12 }), fc.constantFrom('', ...SCRAPS));
  return fc.tuple(texts, fc.array(edit, { minLength: 1, maxLength: 4 })).map(([text, edits]) =>
    edits.reduce((result, [place, cut, scrap]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + scrap + result.slice(Math.max(0, at + cut));
    }, text),
  );
}

/** Texts just within the limit of 1 MB that would make a careless reader crawl. */
export const AWKWARD_TEXTS = [
  ...[
    ...'0. \t\n\r,;|+-#"[{?aA=…',
    '0\n',
    '0 ',
    '1,',
    '\t\n',
    '#\n',
    '+-',
    '| ',
    'Abc\n',
    ' #',
    '#&',
    '?ab',
    '1x',
    '%23',
    '[0],',
    '+ ',
    'width 6\n',
  ].map((unit) => unit.repeat(1_000_000 / unit.length)),
  ...['T1', '50x50u:', '50x50T:', 'https://puzz.link/p?suguru/50/50/'].map(
    (start) => start + 'z'.repeat(1_000_000),
  ),
  ...[...'0 ,;|-+a?#&"', '0 ', '1,', '#&', '?ab', '\t'].flatMap((unit) => [
    `${unit.repeat(2500 / unit.length)}1\n`.repeat(390),
    `1${unit.repeat(29_000 / unit.length)}9\n`.repeat(34),
  ]),
  `[${'[0],'.repeat(240_000)}[0]]`,
  `[[${'0,'.repeat(490_000)}0]]`,
  `+${'-+'.repeat(160_000)}\n|${' |'.repeat(160_000)}\n+${'-+'.repeat(160_000)}`,
];

/** Ways to save rows of cells that must all read alike. `''` is an empty cell. */
export const LAYOUTS: Record<string, (rows: string[][]) => string> = {
  'side by side': (rows) => rows.map((row) => row.map((cell) => cell || '.').join('')).join('\n'),
  'indented, with CRLF': (rows) =>
    rows.map((row) => `\t ${row.map((cell) => cell || '_').join('  ')} `).join('\r\n'),
  'by a word processor': (rows) =>
    rows.map((row) => row.map((cell) => cell || '–').join('\u00a0')).join('\r'),
  'quoted fields': (rows) => rows.map((row) => row.map((cell) => `"${cell || '?'}"`).join(', ')).join('\n'),
  'trailing separators': (rows) =>
    rows.map((row) => `${row.map((cell) => cell || '*').join(';')};`).join('\n'),
  'a Markdown table': (rows) =>
    [
      ['', ...rows[0].map((_, column) => String.fromCharCode(65 + column))],
      ['---', ...rows[0].map(() => ':-:')],
      ...rows.map((row, index) => [index + 1, ...row]),
    ]
      .map((row) => `| ${row.join(' | ')} |`)
      .join('\n'),
};
