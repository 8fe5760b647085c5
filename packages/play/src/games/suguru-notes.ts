// A digit takes notes: its own cell's, and itself from the cells that see it. They come back when it is erased.
// Which notes were taken is worked out from the moves, so it needs no storage and holds after undo and reload.
import { regionSizeByCell } from '@puzzles/grid/internal';
import { candidates, cellsSeenBy, type Puzzle } from '@puzzles/suguru-core';
import { maskOf, type Board, type Grid, type Move } from '../board';

/** Every digit, as notes. */
const ALL_DIGITS = 0b11_1111_1110;

/** The notes of a board, and the rules by which digits take them and give them back. */
export class SuguruNotes {
  private readonly seen: number[][] = [];

  constructor(private readonly puzzle: Puzzle) {}

  /** The cells that cannot hold the same digit as this one. */
  seenBy(cell: number): number[] {
    return (this.seen[cell] ??= cellsSeenBy(this.puzzle, cell));
  }

  /** The digits that the cell sees, as notes. */
  forbidden(grid: Grid, cell: number): number {
    return this.seenBy(cell).reduce((mask, seen) => mask | (1 << (grid[seen] ?? 0)), 0) & ALL_DIGITS;
  }

  /** The notes of Auto notes. */
  auto(grid: Grid): number[] {
    return candidates(this.puzzle, grid).map(maskOf);
  }

  /** `next`, with the notes back that were taken by the digits which it no longer has. `moves` led to `board`. */
  givenBack(moves: readonly Move[], board: Board, next: Board): Board {
    const erased = [...board.grid.keys()].filter(
      (cell) => board.grid[cell] !== null && board.grid[cell] !== next.grid[cell],
    );
    const freed = new Set(erased.flatMap((cell) => [cell, ...this.seenBy(cell)]));
    const cells = [...freed].filter((cell) => next.grid[cell] === null);
    if (cells.length === 0) return next;
    const sizes = regionSizeByCell(this.puzzle.regions);
    const notes = [...next.notes];
    this.taken(moves, cells).forEach((taken, index) => {
      const cell = cells[index];
      notes[cell] |= taken & ((2 << sizes[cell]) - 1) & ~this.forbidden(next.grid, cell);
    });
    return { grid: next.grid, notes };
  }

  /** For each of `cells`, the notes that it lacks after the moves only because of digits on the board. */
  private taken(moves: readonly Move[], cells: readonly number[]): number[] {
    const grid = [...this.puzzle.givens];
    const notes = grid.map(() => 0);
    let taken = cells.map(() => 0);
    for (const move of moves) {
      const before = cells.map((cell) => notes[cell]);
      const entersOrErases = move.some(([cell, value]) => value !== grid[cell]);
      const toggled = move[0][2] ^ notes[move[0][0]];
      // A player changes one cell at a time: one of its notes, or all of them with Erase.
      const byHand = !entersOrErases && move.length === 1 && (!move[0][2] || !(toggled & (toggled - 1)));
      for (const [cell, value, marks] of move) [grid[cell], notes[cell]] = [value, marks];
      const isAuto = !entersOrErases && !byHand && String(this.auto(grid)) === String(notes);
      taken = cells.map((cell, index) => {
        const [had, has] = [before[index], notes[cell]];
        let lacks = taken[index];
        // Notes that arrive all at once, from Auto notes, a hint or a link, leave out what the digits forbid.
        if (isAuto || (!byHand && had === 0 && has & ~lacks)) lacks = ALL_DIGITS;
        else if (entersOrErases) lacks |= had;
        // A cell that the player has emptied of notes is to stay without any.
        else if (had !== 0 && has === 0) lacks = 0;
        return lacks && grid[cell] === null ? lacks & ~has & this.forbidden(grid, cell) : lacks;
      });
    }
    return taken;
  }
}
