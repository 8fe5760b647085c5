import type { Grid, Piece } from './puzzle';
import { shareOf, type Shape } from './rules';
import type { Line } from './step';

/** What an empty cell holds in `Board.cells`. */
export const EMPTY = 2;

/** One bit for each cell of a word, the first cell lowest. */
export type LineMask = number;

const WORD_CELLS = 30;
/** A longer line takes a second word. They overlap by two, so any three neighbours lie in one word. */
export const WORD_STEP = WORD_CELLS - 2;

/**
 * A position as bit masks, with a trail for taking pieces back. Lines are numbered rows first, then
 * columns, and `at` is a place along a line.
 */
export class Board implements Shape {
  readonly width: number;
  readonly height: number;
  readonly distinctLines: boolean;
  readonly lineCount: number;
  /** Each cell's piece, or `EMPTY`. */
  readonly cells: Uint8Array;
  /** The filled cells, in the order they were filled. */
  readonly trail: Uint16Array;
  /** How much of `trail` is in use. */
  filled = 0;
  private readonly rows: Uint8Array;
  /** By line, kind and word. */
  private readonly masks: Int32Array;
  /** By line and kind: how many more it may take. */
  private readonly rooms: Int8Array;

  constructor({ width, height, distinctLines }: Shape) {
    this.width = width;
    this.height = height;
    this.distinctLines = distinctLines;
    this.lineCount = width + height;
    this.cells = new Uint8Array(width * height).fill(EMPTY);
    this.trail = new Uint16Array(width * height);
    this.rows = this.cells.map((_, cell) => cell / width);
    this.masks = new Int32Array(4 * this.lineCount);
    this.rooms = new Int8Array(2 * this.lineCount).fill(shareOf(width)).fill(shareOf(height), 2 * height);
  }

  isFull(): boolean {
    return this.filled === this.cells.length;
  }

  rowOf(cell: number): number {
    return this.rows[cell];
  }

  columnOf(cell: number): number {
    return this.height + cell - this.rows[cell] * this.width;
  }

  lengthOf(line: number): number {
    return line < this.height ? this.width : this.height;
  }

  cellAt(line: number, at: number): number {
    return line < this.height ? line * this.width + at : at * this.width + line - this.height;
  }

  /** The first of the lines that run the same way as `line`. */
  firstParallel(line: number): number {
    return line < this.height ? 0 : this.height;
  }

  /** The line after the last of those. */
  endOfParallels(line: number): number {
    return line < this.height ? this.height : this.lineCount;
  }

  wordsIn(line: number): number {
    return this.lengthOf(line) > WORD_CELLS ? 2 : 1;
  }

  mask(line: number, kind: Piece, word: number): LineMask {
    return this.masks[4 * line + 2 * kind + word];
  }

  emptyMask(line: number, word: number): LineMask {
    const span = (1 << Math.min(WORD_CELLS, this.lengthOf(line) - word * WORD_STEP)) - 1;
    return span & ~(this.mask(line, 0, word) | this.mask(line, 1, word));
  }

  /** How many more of `kind` the line may take. */
  room(line: number, kind: Piece): number {
    return this.rooms[2 * line + kind];
  }

  /** The room for the kind that has least. */
  leastRoom(line: number): number {
    return Math.min(this.room(line, 0), this.room(line, 1));
  }

  emptyCount(line: number): number {
    return this.room(line, 0) + this.room(line, 1) - (this.lengthOf(line) & 1);
  }

  /** Whether `twin`, a parallel line, is full and has every piece that `line` has. */
  couldCopy(line: number, twin: number): boolean {
    for (let i = 0; i < 4; i++) if (this.masks[4 * line + i] & ~this.masks[4 * twin + i]) return false;
    return twin !== line && this.emptyCount(twin) === 0;
  }

  /** The first line from `from` on that `line` could come to copy against the rules, or -1. */
  findTwin(line: number, from = this.firstParallel(line)): number {
    const end = this.distinctLines ? this.endOfParallels(line) : 0;
    for (let twin = from; twin < end; twin++) if (this.couldCopy(line, twin)) return twin;
    return -1;
  }

  /** Fills an empty cell, and says whether its row and column still obey the rules. */
  place(cell: number, kind: Piece): boolean {
    const row = this.rowOf(cell);
    const column = this.columnOf(cell);
    this.cells[cell] = kind;
    this.trail[this.filled++] = cell;
    this.toggle(row, column - this.height, kind, -1);
    this.toggle(column, row, kind, -1);
    return this.obeys(row, kind) && this.obeys(column, kind);
  }

  /** Fills in all of a grid's pieces, and says whether they obey the rules. */
  load(grid: Grid): boolean {
    let legal = true;
    grid.forEach((kind, cell) => {
      if (kind !== null && !this.place(cell, kind)) legal = false;
    });
    return legal;
  }

  /** Takes back the latest pieces until `filled` are left. */
  undoTo(filled: number): void {
    while (this.filled > filled) {
      const cell = this.trail[--this.filled];
      const kind = this.cells[cell] as Piece;
      const row = this.rowOf(cell);
      const column = this.columnOf(cell);
      this.cells[cell] = EMPTY;
      this.toggle(row, column - this.height, kind, 1);
      this.toggle(column, row, kind, 1);
    }
  }

  toGrid(): (Piece | null)[] {
    return Array.from(this.cells, (value) => (value === EMPTY ? null : (value as Piece)));
  }

  toLine(line: number): Line {
    const { height } = this;
    return line < height ? { direction: 'row', index: line } : { direction: 'column', index: line - height };
  }

  private toggle(line: number, at: number, kind: Piece, roomChange: number): void {
    const slot = 2 * line + kind;
    this.rooms[slot] += roomChange;
    if (at < WORD_CELLS) this.masks[2 * slot] ^= 1 << at;
    if (at >= WORD_STEP) this.masks[2 * slot + 1] ^= 1 << (at - WORD_STEP);
  }

  private obeys(line: number, kind: Piece): boolean {
    const triples = threeInARow(this.mask(line, kind, 0)) | threeInARow(this.mask(line, kind, 1));
    if (triples !== 0 || this.room(line, kind) < 0) return false;
    return this.emptyCount(line) > 0 || this.findTwin(line) < 0;
  }
}

function threeInARow(same: LineMask): LineMask {
  return same & (same >>> 1) & (same >>> 2);
}
