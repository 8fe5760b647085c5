import { cellsOfLine } from '@puzzles/grid/internal';
import { lineCounts } from '@puzzles/play';
import type { GameUi } from './game-ui';

const GLYPHS = { shapes: ['ring', 'disc'], digits: ['0', '1'], letters: ['O', 'X'] };

/** A Takuzu's board: cells are filled by tapping, and each line can have a counter. */
export const takuzu: GameUi<'takuzu'> = {
  traits: {
    paints: true,
    tools: { main: ['undo', 'redo', 'counters', 'hint'], second: ['restart', 'share', 'focus', 'more'] },
    errorMarks: ['rules', 'none'],
    checkReport: (faults, { notices }) => (faults.length > 0 ? notices.brokenRules : notices.noBrokenRules),
    hasSymbols: true,
    offersLargerRegions: false,
    shadesGivens: true,
    glyph: (value, symbols) => GLYPHS[symbols][value],
  },
  forPuzzle: (puzzle) => ({
    // The last rule is the one about distinct lines.
    rules: ({ rules }) => (puzzle.distinctLines === false ? rules.takuzu.slice(0, -1) : rules.takuzu),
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
