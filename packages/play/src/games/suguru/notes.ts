// Entering a digit removes its cell's notes, and that digit from the notes of the cells that see it. Erasing the digit
// brings them back. Which notes were taken is worked out from the moves, so it needs no storage and holds after undo
// and reload.
import { candidates, cellsSeenBy, type Puzzle } from '@puzzles/suguru-core';
import { maskOf, type Board, type Grid, type Move } from '../../board';

/** The notes of a board, and the rules by which digits take them and give them back. */
export class SuguruNotes {
  private readonly seen: number[][] = [];

  /** `sizes` has the size of each cell's region. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly sizes: readonly number[],
  ) {}

  /** The cells that cannot hold the same digit as this one. */
  seenBy(cell: number): number[] {
    return (this.seen[cell] ??= cellsSeenBy(this.puzzle, cell));
  }

  /** The digits that the cell sees, as notes. */
  forbidden(grid: Grid, cell: number): number {
    return this.seenBy(cell).reduce((mask, seen) => (grid[seen] ? mask | (1 << grid[seen]) : mask), 0);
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
    const notes = [...next.notes];
    this.taken(moves, cells).forEach((taken, index) => {
      const cell = cells[index];
      notes[cell] |= taken & ~this.forbidden(next.grid, cell);
    });
    return { grid: next.grid, notes };
  }

  /** The digits that the cell's region has, as notes. */
  private digitsAt(cell: number): number {
    return (2 << this.sizes[cell]) - 2;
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
      // Testing `cells` first spares most hints the work of finding the whole board's candidates.
      const isAuto =
        !entersOrErases &&
        !byHand &&
        cells.every(
          (cell) =>
            grid[cell] !== null || notes[cell] === (this.digitsAt(cell) & ~this.forbidden(grid, cell)),
        ) &&
        String(this.auto(grid)) === String(notes);
      taken = cells.map((cell, index) => {
        const [had, has] = [before[index], notes[cell]];
        let lacks = taken[index];
        // Notes that arrive all at once, from Auto notes, a hint or a link, leave out what the digits forbid.
        if (isAuto || (!byHand && had === 0 && has & ~lacks)) lacks = this.digitsAt(cell);
        else if (entersOrErases) lacks |= had;
        if (lacks === 0 || grid[cell] !== null) return lacks;
        const forbidden = this.forbidden(grid, cell);
        // A cell whose notes were wiped stays without any: one note alone would claim to be its digit.
        const wiped = has === 0 && (lacks & ~forbidden || (byHand && had));
        return wiped ? 0 : lacks & ~has & forbidden;
      });
    }
    return taken;
  }
}
