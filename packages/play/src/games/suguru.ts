import { regionSizeByCell } from '@puzzles/grid/internal';
import { candidates, cellsSeenBy, type Puzzle } from '@puzzles/suguru-core';
import { boardOf, digitsOf, maskOf, type Board, type Change, type Grid, type Move } from '../board';
import type { Fault, GameModule, PlayRules } from './rules';

const LARGEST_CLASSIC_REGION = 5;

/** Enters a digit, and removes it from the notes of every cell that can no longer hold it. */
function place(puzzle: Puzzle, { notes }: Board, cell: number, digit: number): Move {
  const erased = cellsSeenBy(puzzle, cell)
    .filter((seen) => notes[seen] & (1 << digit))
    .map((seen): Change => [seen, null, notes[seen] & ~(1 << digit)]);
  return [[cell, digit, 0], ...erased];
}

function wrongDigits(grid: Grid, solution: Grid): Map<number, Fault[]> {
  const faults = new Map<number, Fault[]>();
  grid.forEach((value, cell) => {
    if (value !== null && value !== solution[cell]) faults.set(cell, ['wrong']);
  });
  return faults;
}

function rulesFor(puzzle: Puzzle): PlayRules {
  const sizes = regionSizeByCell(puzzle.regions);
  return {
    hasLargerRegions: sizes.some((size) => size > LARGEST_CLASSIC_REGION),
    valuesAt: (cell) => Array.from({ length: sizes[cell] }, (_, index) => index + 1),
    enter(board, cell, digit, asNote) {
      const current = board.grid[cell];
      if (asNote) return current === null ? [[cell, null, board.notes[cell] ^ (1 << digit)]] : [];
      return current === digit ? [[cell, null, 0]] : place(puzzle, board, cell, digit);
    },
    withAutoNotes: ({ grid }) => ({ grid, notes: candidates(puzzle, grid).map(maskOf) }),
    faults: wrongDigits,
    positionOf: ({ grid, notes }) => ({ grid: [...grid], notes: notes.map(digitsOf) }),
    boardOf,
  };
}

/** How Suguru is played. */
export const suguru: GameModule<'suguru'> = {
  sizes: [5, 6, 7, 8, 9, 10, 12, 15],
  classics: [],
  firstChoice: { size: 6, level: 'easy', largerRegions: false },
  offersLargerRegions: true,
  rulesFor,
  commandFor({ key, code, shiftKey }, letter, digit) {
    if (digit === 0) return { type: 'clear' };
    if (digit === null) return letter === 'n' ? { type: 'notes' } : null;
    // Windows reports Shift with a keypad digit as the arrow or Home on that key, without Shift.
    const shifted = shiftKey || (code.startsWith('Numpad') && key !== String(digit));
    return { type: 'enter', value: digit, asNote: shifted };
  },
};
