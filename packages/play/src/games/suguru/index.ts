import { regionSizeByCell } from '@puzzles/grid/internal';
import { conflicts, type Puzzle } from '@puzzles/suguru-core';
import { boardOf, digitsOf, type Board, type Change, type Grid, type Move } from '../../board';
import type { Fault, Finding, GameModule, PlayRules } from '../rules';
import { SuguruNotes } from './notes';

const LARGEST_CLASSIC_REGION = 5;

/** Enters a digit, and removes it from the notes of every cell that can no longer hold it. */
function place(seenCells: readonly number[], { notes }: Board, cell: number, digit: number): Move {
  const erased = seenCells
    .filter((seen) => notes[seen] & (1 << digit))
    .map((seen): Change => [seen, null, notes[seen] & ~(1 << digit)]);
  return [[cell, digit, 0], ...erased];
}

function wrongDigits(grid: Grid, solution: Grid): Finding<Fault>[] {
  return [...grid.keys()]
    .filter((cell) => grid[cell] !== null && grid[cell] !== solution[cell])
    .map((cell) => ({ fault: 'wrong', cells: [cell] }));
}

function rulesFor(puzzle: Puzzle): PlayRules {
  const sizes = regionSizeByCell(puzzle.regions);
  const pencil = new SuguruNotes(puzzle, sizes);
  return {
    hasNotes: true,
    hasLargerRegions: sizes.some((size) => size > LARGEST_CLASSIC_REGION),
    valuesAt: (cell) => Array.from({ length: sizes[cell] }, (_, index) => index + 1),
    enter(board, cell, digit, asNote) {
      const current = board.grid[cell];
      if (asNote) return current === null ? [[cell, null, board.notes[cell] ^ (1 << digit)]] : [];
      return current === digit ? [[cell, null, 0]] : place(pencil.seenBy(cell), board, cell, digit);
    },
    withAutoNotes: ({ grid }) => ({ grid, notes: pencil.auto(grid) }),
    withNotesBack: (moves, board, next) => pencil.givenBack(moves, board, next),
    faults: wrongDigits,
    brokenRules: (grid) => conflicts(puzzle, grid).map(({ cells }) => ({ fault: 'clash', cells })),
    lostNotes: ({ grid, notes }, solution) =>
      [...grid.keys()].filter((cell) => {
        const lacking = notes[cell] && (1 << Number(solution[cell])) & ~notes[cell];
        return lacking && lacking & ~pencil.forbidden(grid, cell);
      }),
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
  errorMarksOf({ markWrongDigits, markClashes }) {
    if (markWrongDigits) return 'wrong';
    return markClashes ? 'rules' : 'none';
  },
  errorMarkSettings: (marks) => ({ markWrongDigits: marks === 'wrong', markClashes: marks === 'rules' }),
  commandFor({ key, code, shiftKey }, letter, digit) {
    if (digit === 0) return { type: 'clear' };
    if (digit === null) return letter === 'n' ? { type: 'notes' } : null;
    // Windows reports Shift with a keypad digit as the arrow or Home on that key, without Shift.
    const shifted = shiftKey || (code.startsWith('Numpad') && key !== String(digit));
    return { type: 'enter', value: digit, asNote: shifted };
  },
};
