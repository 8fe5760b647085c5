import { cellsOfLine } from '@puzzles/grid/internal';
import { lineCounts } from '@puzzles/play';
import type { Puzzle } from '@puzzles/takuzu-core';
import type { Look } from './look';

const GLYPHS = { shapes: ['ring', 'disc'], digits: ['0', '1'], letters: ['O', 'X'] };

export const takuzu: Look<Puzzle> = {
  paints: true,
  tools: { main: ['undo', 'redo', 'counters', 'hint'], second: ['restart', 'share', 'print', 'more'] },
  errorSetting: 'markBrokenRules',
  hasSymbols: true,
  hasLargerRegions: false,
  glyph: (value, symbols) => GLYPHS[symbols][value],
  rules: (puzzle, { rules }) => (puzzle?.distinctLines === false ? rules.takuzu.slice(0, -1) : rules.takuzu),
  borders: () => '',
  regions: () => [],
  shades: () => new Map(),
  groupsOf: (puzzle, cell) => [
    cellsOfLine(puzzle, { direction: 'row', index: Math.floor(cell / puzzle.width) }),
    cellsOfLine(puzzle, { direction: 'column', index: cell % puzzle.width }),
  ],
  counts: lineCounts,
  candidatesFor: () => new Map(),
};
