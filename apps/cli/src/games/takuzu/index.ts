import type { Puzzle } from '@puzzles/games';
import { suitsExtraDisc } from '@puzzles/grid/internal';
import type { Symbols } from '@puzzles/hints';
import type { GameFlags, GameModule, OtherRule } from '../game';
import { drawTakuzu } from './drawing';

/** The characters for a ring and a disc. */
const PIECES: Record<Symbols, string> = { shapes: '○●', digits: '01', letters: 'OX' };

/** Whether the flags say that lines must differ, if they say anything of it. */
function distinctLinesIn({ repeatLines, distinctLines }: GameFlags): boolean | undefined {
  return repeatLines ? false : distinctLines;
}

function looserRules(puzzle: Puzzle<'takuzu'>): OtherRule<'takuzu'>[] {
  const { extraDisc, ...withEitherExtra } = puzzle;
  const rules: OtherRule<'takuzu'>[] = [];
  if (puzzle.distinctLines) {
    const flag = '--repeat-lines';
    const advice = `It has exactly one solution if lines may repeat: add ${flag}.`;
    rules.push({ puzzle: { ...puzzle, distinctLines: false }, advice, flag });
  }
  if (extraDisc) {
    const advice =
      'It has exactly one solution if either kind may be the extra one, but was read with the extra disc.';
    rules.push({ puzzle: withEitherExtra, advice });
  }
  return rules;
}

function stricterRules(puzzle: Puzzle<'takuzu'>): OtherRule<'takuzu'>[] {
  const rules: OtherRule<'takuzu'>[] = [];
  if (!puzzle.distinctLines) {
    const flag = '--distinct-lines';
    const advice = `It has exactly one solution if all lines must differ, but was read with lines that may repeat. Use ${flag}.`;
    rules.push({ puzzle: { ...puzzle, distinctLines: true }, advice, flag });
  }
  if (!puzzle.extraDisc && suitsExtraDisc(puzzle)) {
    const flag = '--extra-disc';
    const advice = `It has exactly one solution if every line has one more 1 than 0: add ${flag}.`;
    rules.push({ puzzle: { ...puzzle, extraDisc: true }, advice, flag });
  }
  return rules;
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

  // A stricter rule can only take solutions away, and a looser one only add some.
  otherRules: (puzzle, verdict) => [
    ...(verdict === 'several' ? [] : looserRules(puzzle)),
    ...(verdict === 'none' ? [] : stricterRules(puzzle)),
  ],
  unusualRules,

  glyph: (value, symbols) => PIECES[symbols][value],
  draw: drawTakuzu,
};
