import type { Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import { lineCounts, variantOf } from '@puzzles/play';
import type { Messages } from '../messages';
import type { GameUi } from './game-ui';

const GLYPHS = { shapes: ['ring', 'disc'], digits: ['0', '1'], letters: ['O', 'X'] };

function rulesOf(puzzle: Puzzle<'takuzu'>, { rules }: Messages, symbols: Symbols): string[] {
  const [noThree, halves, linesDiffer] = rules.takuzu;
  const variant = variantOf(puzzle);
  const balance = puzzle.width % 2 || puzzle.height % 2 ? `${halves} ${rules.oddLines}` : halves;
  return [
    noThree,
    variant?.endsWith('extra-disc') ? rules.extraDisc(symbols) : balance,
    puzzle.signs?.length ? rules.signs : [],
    puzzle.distinctLines === false ? rules.linesMayRepeat : linesDiffer,
  ].flat();
}

/** A Takuzu's board: cells are filled by tapping, and each line can have a counter. */
export const takuzu: GameUi<'takuzu'> = {
  traits: {
    paints: true,
    errorMarks: ['rules', 'none'],
    checkReport: (faults, { notices }) => (faults.length > 0 ? notices.brokenRules : notices.noBrokenRules),
    hasSymbols: true,
    offersLargerRegions: false,
    offersSigns: true,
    offersRepeatedLines: true,
    shadesGivens: true,
    glyph: (value, symbols) => GLYPHS[symbols][value],
  },
  forPuzzle: (puzzle) => ({
    rules: (messages, symbols) => rulesOf(puzzle, messages, symbols),
    signs: puzzle.signs ?? [],
    borders: () => '',
    regions: () => [],
    shades: () => new Map(),
    groupsOf: (cell) => [
      cellsOfLine(puzzle, { direction: 'row', index: Math.floor(cell / puzzle.width) }),
      cellsOfLine(puzzle, { direction: 'column', index: cell % puzzle.width }),
    ],
    counts: (grid) => lineCounts(puzzle, grid),
    candidatesFor: () => new Map(),
  }),
};
