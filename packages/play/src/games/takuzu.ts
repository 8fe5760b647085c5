import { cellsOfLine } from '@puzzles/grid/internal';
import {
  checkPosition,
  conflicts,
  type Grid,
  type Line,
  type Piece,
  type Puzzle,
} from '@puzzles/takuzu-core';
import { shareOf } from '@puzzles/takuzu-core/internal';
import { boardOf } from '../board';
import type { Choice } from '../choice';
import type { Fault, Finding, GameModule, PlayRules, Variant } from './rules';

function brokenRules(puzzle: Puzzle, grid: Grid): Finding<Fault>[] {
  return conflicts(puzzle, grid).map((conflict) => ({
    fault: conflict.rule,
    cells: conflict.cells,
    marked: conflict.rule === 'count' ? cellsOfLine(puzzle, conflict.line) : conflict.cells,
  }));
}

/** How many more of each kind a line has room for; below 0 it has too many. */
export interface LineCount {
  discs: number;
  rings: number;
  full: boolean;
}

/** The counters beside a Takuzu's rows and under its columns. */
export function lineCounts(
  puzzle: Puzzle,
  grid: readonly (number | null)[],
): { rows: LineCount[]; columns: LineCount[] } {
  checkPosition(puzzle, { grid: grid as Grid });
  const count = (direction: Line['direction'], lines: number): LineCount[] =>
    Array.from({ length: lines }, (_, index) => {
      const values = cellsOfLine(puzzle, { direction, index }).map((cell) => grid[cell]);
      const room = (kind: Piece): number =>
        shareOf(puzzle, values.length, kind) - values.filter((value) => value === kind).length;
      return { discs: room(1), rings: room(0), full: !values.includes(null) };
    });
  return { rows: count('row', puzzle.height), columns: count('column', puzzle.width) };
}

function variantOf({ width, height, signs, extraDisc }: Puzzle): Variant | undefined {
  // The extra disc changes nothing on a board whose lines are all even.
  if (extraDisc && (width % 2 || height % 2)) return signs?.length ? 'signs-extra-disc' : 'extra-disc';
  return signs?.length ? 'signs' : undefined;
}

function rulesFor(puzzle: Puzzle): PlayRules {
  return {
    hasLargerRegions: false,
    variant: variantOf(puzzle),
    hasNotes: false,
    valuesAt: () => [1, 0],
    enter: ({ grid }, cell, value) => [[cell, grid[cell] === value ? null : value, 0]],
    withAutoNotes: (board) => board,
    withNotesBack: (_moves, _board, next) => next,
    faults: (grid) => brokenRules(puzzle, grid as Grid),
    brokenRules: (grid) => brokenRules(puzzle, grid as Grid),
    lostNotes: () => [],
    positionOf: ({ grid }) => ({ grid: [...grid] }),
    boardOf: ({ grid }) => boardOf({ grid }),
  };
}

const CLASSICS: readonly Choice[] = [
  { size: 6, level: 'easy', largerRegions: false },
  { size: 10, level: 'medium', largerRegions: false },
  { size: 14, level: 'hard', largerRegions: false },
];

/** How Takuzu is played. */
export const takuzu: GameModule<'takuzu'> = {
  sizes: [6, 8, 10, 12, 14, 16, 18, 20],
  classics: CLASSICS,
  firstChoice: CLASSICS[0],
  offersLargerRegions: false,
  rulesFor,
  errorMarksOf: ({ markBrokenRules }) => (markBrokenRules ? 'rules' : 'none'),
  errorMarkSettings: (marks) => ({ markBrokenRules: marks !== 'none' }),
  commandFor({ key }, letter, digit) {
    if (digit === 0 || digit === 1) return { type: 'enter', value: digit, asNote: false };
    if (key === ' ' || key === 'Enter') return { type: 'cycle' };
    return letter === 'c' ? { type: 'counters' } : null;
  },
};
