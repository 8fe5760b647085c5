import type { Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/hints';
import type { GameFlags, GameModule, RuleAdvice } from '../game';
import { drawTakuzu } from './drawing';

/** The characters for a ring and a disc. */
const PIECES: Record<Symbols, string> = { shapes: '○●', digits: '01', letters: 'OX' };

/** Whether the flags say that lines must differ, if they say anything of it. */
function distinctLinesIn({ repeatLines, distinctLines }: GameFlags): boolean | undefined {
  return repeatLines ? false : distinctLines;
}

function adviceOnRule(puzzle: Puzzle<'takuzu'>, repaired: Puzzle<'takuzu'>): RuleAdvice {
  const proper = 'It has exactly one solution if';
  if (puzzle.distinctLines !== repaired.distinctLines) {
    const flag = repaired.distinctLines ? '--distinct-lines' : '--repeat-lines';
    const advice = repaired.distinctLines
      ? `${proper} all lines must differ, but was read with lines that may repeat. Use ${flag}.`
      : `${proper} lines may repeat: add ${flag}.`;
    return { advice, flag };
  }
  if (!repaired.extraDisc)
    return { advice: `${proper} either kind may be the extra one, but was read with the extra disc.` };
  const flag = '--extra-disc';
  return { advice: `${proper} every line has one more 1 than 0: add ${flag}.`, flag };
}

/** Lines usually differ, except in a puzzle with signs. */
function unusualRules({ distinctLines, signs, extraDisc }: Puzzle<'takuzu'>, flags: GameFlags): string[] {
  const remarks: string[] = [];
  if (distinctLinesIn(flags) === undefined && distinctLines === (signs !== undefined)) {
    const [rule, flag] = distinctLines
      ? ['must differ', '--repeat-lines']
      : ['may repeat', '--distinct-lines'];
    remarks.push(`It was read with the rule that lines ${rule}. If that is wrong, add ${flag}.`);
  }
  if (extraDisc && !flags.extraDisc)
    remarks.push('It was read with the rule that every line has one more 1 than 0.');
  return remarks;
}

/** Takuzu on the command line. */
export const takuzu: GameModule<'takuzu'> = {
  title: 'Takuzu',
  forms: ['text', 'json', 'code', 'unruly'],
  flags: [
    {
      usage: '--signs',
      key: 'signs',
      description: 'with = and × between cells; lines may then repeat',
      notForReading: 'The signs of a puzzle are read without it.',
      use: 'generating',
    },
    {
      usage: '--extra-disc',
      key: 'extraDisc',
      description: 'every line of an odd square has one more 1 than 0',
      use: 'rule',
    },
    {
      usage: '--repeat-lines',
      key: 'repeatLines',
      description: 'two rows, or two columns, may be the same',
      use: 'rule',
    },
    {
      usage: '--distinct-lines',
      key: 'distinctLines',
      description: 'no two rows or columns are the same, even with signs',
      conflicts: 'repeatLines',
      use: 'rule',
    },
    {
      usage: '--empty <symbol>',
      key: 'empty',
      description: 'which symbol is an empty cell, if the grid does not show it',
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

  generateOptions(flags) {
    const { signs, extraDisc } = flags;
    return { game: 'takuzu', distinctLines: distinctLinesIn(flags), signs, extraDisc };
  },

  embedding({ signs, symbols, extraDisc, repeatLines, distinctLines }) {
    // An element's lines may always repeat if it has signs.
    const lines = signs && distinctLines ? '--distinct-lines' : undefined;
    const attributes = { signs, 'repeat-lines': signs ? undefined : repeatLines, symbols };
    return { attributes, inexpressible: extraDisc ? '--extra-disc' : lines };
  },

  // Unlike `distinctLines` of `parse`, these flags also override what a code or JSON says.
  applyRuleFlags: (puzzle, flags) => ({
    ...puzzle,
    distinctLines: distinctLinesIn(flags) ?? puzzle.distinctLines,
  }),

  adviceOnRule,
  unusualRules,

  glyph: (value, symbols) => PIECES[symbols][value],
  draw: drawTakuzu,
};
