import { columnName } from '@puzzles/grid';
import type { Symbols } from '@puzzles/hints';
import type { GameModule } from './game';

/** The characters for a ring and a disc. */
const PIECES: Record<Symbols, string> = { shapes: '○●', digits: '01', letters: 'OX' };

/** Takuzu on the command line. */
export const takuzu: GameModule<'takuzu'> = {
  title: 'Takuzu',
  forms: ['text', 'json', 'code', 'unruly'],
  flags: [
    {
      usage: '--repeat-lines',
      key: 'repeatLines',
      description: 'two rows, or two columns, may be the same',
      use: 'rule',
    },
    {
      usage: '--empty <symbol>',
      key: 'empty',
      description: 'the symbol for an empty cell, where in doubt',
      choices: ['0', '2', 'x'],
      use: 'reading',
    },
    {
      usage: '--symbols <kind>',
      key: 'symbols',
      description: 'pieces as ● ○, 1 0 or X O',
      choices: Object.keys(PIECES),
      use: 'drawing',
    },
  ],

  generateOptions: ({ repeatLines }) => ({ game: 'takuzu', distinctLines: !repeatLines }),

  // Unlike the option of `parse`, the flag also overrides a code or JSON that says lines must differ.
  applyRuleFlags: (puzzle, { repeatLines }) => (repeatLines ? { ...puzzle, distinctLines: false } : puzzle),

  otherRule(puzzle, verdict) {
    const other = { ...puzzle, distinctLines: !puzzle.distinctLines };
    // Letting lines repeat can only add solutions, and forbidding it can only take some away.
    if (verdict === (puzzle.distinctLines ? 'several' : 'none')) return null;
    if (!puzzle.distinctLines) {
      const advice =
        'It has exactly one solution if all lines must differ, but was read with lines that may repeat.';
      return { puzzle: other, advice };
    }
    const flag = '--repeat-lines';
    return { puzzle: other, advice: `It has exactly one solution if lines may repeat: add ${flag}.`, flag };
  },

  glyph: (value, symbols) => PIECES[symbols][value],

  draw({ width }, glyphs) {
    // Columns after Z have two letters.
    const gap = width > 26 ? '  ' : ' ';
    const letters = glyphs[0].map((_, column) => columnName(column).padStart(gap.length + 1));
    return [
      { text: letters.join('') },
      ...glyphs.map((cells, row) => ({ row, text: gap + cells.join(gap) })),
    ];
  },
};
