import type { Grid, Piece } from './puzzle';
import { shareOf, type BoardRules } from './rules';
import type { Sign } from './signs';
import type { Line } from './step';

/** What an empty cell holds in `Bitboard.cells`. */
export const EMPTY = 2;

/** One bit for each cell of a word, the first cell lowest. */
export type LineMask = number;

/** A word is one 32-bit integer, and holds up to this many cells of a line. */
const WORD_CELLS = 30;
/**
 * A line of over 30 cells takes two words, and the second starts at this cell. They overlap by two cells, so
 * that any three neighbours are together in one word.
 */
export const WORD_STEP = WORD_CELLS - 2;

/**
 * A position as bit masks, with a trail for taking pieces back. Lines are numbered rows first, then
 * columns, and `at` is a place along a line.
 */
export class Bitboard {
  readonly width: number;
  readonly height: number;
  readonly distinctLines: boolean;
  readonly extraDisc?: true;
  readonly lineCount: number;
  /** How many words its longest line takes. */
  readonly words: number;
  /** Each cell's piece, or `EMPTY`. */
  readonly cells: Uint8Array;
  /** The filled cells, in the order they were filled. */
  readonly trail: Uint16Array;
  /** How much of `trail` is in use. */
  filledCount = 0;
  /** The signs, in the order they were added. The generator adds and takes back signs as it does pieces. */
  readonly signs: Sign[] = [];
  /** How many signs each cell touches. */
  readonly signsAt: Uint8Array;
  /** The signs in each line. */
  readonly signsIn: Sign[][] = [];
  private readonly rows: Uint8Array;
  /** The cells that hold each kind, indexed by line, kind and word. */
  private readonly masks: Int32Array;
  /** The cells that have a sign after them, indexed by line, `×` or `=`, and word. */
  private readonly signMasks: Int32Array;
  /** The bits that stand for cells of the line, indexed by line and word. */
  private readonly spans: Int32Array;
  /** How many more pieces a line may take, indexed by line and kind. */
  private readonly rooms: Int8Array;

  constructor(rules: BoardRules) {
    const { width, height, distinctLines } = rules;
    this.width = width;
    this.height = height;
    this.distinctLines = distinctLines;
    this.extraDisc = rules.extraDisc;
    this.lineCount = width + height;
    this.words = Math.max(width, height) > WORD_CELLS ? 2 : 1;
    this.cells = new Uint8Array(width * height).fill(EMPTY);
    this.trail = new Uint16Array(width * height);
    this.signsAt = new Uint8Array(width * height);
    this.rows = this.cells.map((_, cell) => cell / width);
    this.masks = new Int32Array(4 * this.lineCount);
    this.signMasks = this.masks.slice();
    this.spans = new Int32Array(2 * this.lineCount).map((_, i) => {
      const cells = this.lengthOf(i >> 1) - (i & 1) * WORD_STEP;
      return (1 << Math.max(0, Math.min(WORD_CELLS, cells))) - 1;
    });
    this.rooms = new Int8Array(2 * this.lineCount);
    for (let line = 0; line < this.lineCount; line++) {
      this.rooms[2 * line] = shareOf(rules, this.lengthOf(line), 0);
      this.rooms[2 * line + 1] = shareOf(rules, this.lengthOf(line), 1);
      this.signsIn.push([]);
    }
    for (const sign of rules.signs ?? []) this.addSign(sign);
  }

  isFull(): boolean {
    return this.filledCount === this.cells.length;
  }

  emptyCells(): number[] {
    const empty: number[] = [];
    for (let cell = 0; cell < this.cells.length; cell++) if (this.cells[cell] === EMPTY) empty.push(cell);
    return empty;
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

  /** One past the last of the lines that run the same way as `line`. */
  endOfParallels(line: number): number {
    return line < this.height ? this.height : this.lineCount;
  }

  mask(line: number, kind: Piece, word: number): LineMask {
    return this.masks[4 * line + 2 * kind + word];
  }

  emptyMask(line: number, word: number): LineMask {
    return this.spans[2 * line + word] & ~(this.mask(line, 0, word) | this.mask(line, 1, word));
  }

  /** The cells that are followed by an `=` if `same`, or else by a `×`. */
  signMask(line: number, same: boolean, word: number): LineMask {
    return this.signMasks[4 * line + (same ? 2 : 0) + word];
  }

  hasSigns(line: number): boolean {
    return this.signsIn[line].length > 0;
  }

  lineOf({ cells }: Sign): number {
    return cells[1] - cells[0] === 1 ? this.rowOf(cells[0]) : this.columnOf(cells[0]);
  }

  /** The cells that cannot take `kind` because of the piece across a sign. */
  acrossSigns(line: number, kind: Piece, word: number): LineMask {
    const alike = this.mask(line, kind, word);
    const unlike = this.mask(line, (1 - kind) as Piece, word);
    const crosses = this.signMask(line, false, word);
    const equals = this.signMask(line, true, word);
    return (
      (((alike & crosses) | (unlike & equals)) << 1) | ((alike >>> 1) & crosses) | ((unlike >>> 1) & equals)
    );
  }

  /** How many more of `kind` the line may take. */
  room(line: number, kind: Piece): number {
    return this.rooms[2 * line + kind];
  }

  /** How many more pieces the line may take of the kind that it has least room for. */
  leastRoom(line: number): number {
    return Math.min(this.room(line, 0), this.room(line, 1));
  }

  emptyCount(line: number): number {
    // On a line of odd length, both kinds have room for the extra cell unless it must be a disc.
    return this.room(line, 0) + this.room(line, 1) - (this.extraDisc ? 0 : this.lengthOf(line) & 1);
  }

  /** Whether `twin`, a parallel line, has every piece that `line` has. */
  fitsInto(line: number, twin: number): boolean {
    const { masks } = this;
    const mine = 4 * line;
    const theirs = 4 * twin;
    if ((masks[mine] & ~masks[theirs]) | (masks[mine + 2] & ~masks[theirs + 2])) return false;
    return ((masks[mine + 1] & ~masks[theirs + 1]) | (masks[mine + 3] & ~masks[theirs + 3])) === 0;
  }

  /** The first full line from `from` on that `line` could become a forbidden copy of, or -1. */
  findTwin(line: number, from = this.firstParallel(line)): number {
    const end = this.distinctLines ? this.endOfParallels(line) : 0;
    for (let twin = from; twin < end; twin++) {
      if (twin !== line && this.fitsInto(line, twin) && this.emptyCount(twin) === 0) return twin;
    }
    return -1;
  }

  /** Fills an empty cell, and says whether its row and column still obey the rules. */
  place(cell: number, kind: Piece): boolean {
    const y = this.rows[cell];
    const x = cell - y * this.width;
    this.cells[cell] = kind;
    this.trail[this.filledCount++] = cell;
    const rowObeys = this.add(y, x, kind);
    if (!this.add(this.height + x, y, kind) || !rowObeys) return false;
    return this.signsAt[cell] === 0 || !(this.breaksSign(y, kind) || this.breaksSign(this.height + x, kind));
  }

  /** Fills in all of a grid's pieces, and says whether they obey the rules. */
  load(grid: Grid): boolean {
    let legal = true;
    grid.forEach((kind, cell) => {
      if (kind !== null && !this.place(cell, kind)) legal = false;
    });
    return legal;
  }

  /** Takes back the latest pieces until `filledCount` are left. */
  undoTo(filledCount: number): void {
    while (this.filledCount > filledCount) {
      const cell = this.trail[--this.filledCount];
      const kind = this.cells[cell];
      const y = this.rows[cell];
      const x = cell - y * this.width;
      this.cells[cell] = EMPTY;
      this.remove(2 * y + kind, x);
      this.remove(2 * (this.height + x) + kind, y);
    }
  }

  /** Adds a sign that the pieces on the board do not break. */
  addSign(sign: Sign): void {
    this.signs.push(sign);
    this.countSign(sign, 1);
  }

  /** Takes back the latest signs until `count` are left. */
  undoSignsTo(count: number): void {
    while (this.signs.length > count) this.countSign(this.signs.pop() as Sign, -1);
  }

  /** Takes back every piece and sign. */
  clear(): void {
    this.undoTo(0);
    this.undoSignsTo(0);
  }

  toGrid(): (Piece | null)[] {
    return Array.from(this.cells, (value) => (value === EMPTY ? null : (value as Piece)));
  }

  toLine(line: number): Line {
    const { height } = this;
    return line < height ? { direction: 'row', index: line } : { direction: 'column', index: line - height };
  }

  private countSign(sign: Sign, change: 1 | -1): void {
    const line = this.lineOf(sign);
    const low = sign.cells[0];
    if (change > 0) this.signsIn[line].push(sign);
    else this.signsIn[line].pop();
    this.signsAt[low] += change;
    this.signsAt[sign.cells[1]] += change;
    const at = line < this.height ? low % this.width : this.rows[low];
    const slot = 4 * line + (sign.same ? 2 : 0);
    if (at < WORD_CELLS) this.signMasks[slot] ^= 1 << at;
    if (at >= WORD_STEP) this.signMasks[slot + 1] ^= 1 << (at - WORD_STEP);
  }

  private breaksSign(line: number, kind: Piece): boolean {
    for (let word = 0; word < this.words; word++) {
      if (this.acrossSigns(line, kind, word) & this.mask(line, kind, word)) return true;
    }
    return false;
  }

  private add(line: number, at: number, kind: Piece): boolean {
    const { masks, rooms } = this;
    const slot = 2 * line + kind;
    let triples = 0;
    if (at < WORD_CELLS) triples = threeInARow((masks[2 * slot] |= 1 << at));
    if (at >= WORD_STEP) triples |= threeInARow((masks[2 * slot + 1] |= 1 << (at - WORD_STEP)));
    const room = --rooms[slot];
    if (triples !== 0 || room < 0) return false;
    // Only a full line can be a copy of another. The first test rules out most lines cheaply.
    return room + rooms[slot ^ 1] > 1 || this.emptyCount(line) > 0 || this.findTwin(line) < 0;
  }

  private remove(slot: number, at: number): void {
    this.rooms[slot]++;
    if (at < WORD_CELLS) this.masks[2 * slot] ^= 1 << at;
    if (at >= WORD_STEP) this.masks[2 * slot + 1] ^= 1 << (at - WORD_STEP);
  }
}

/** Given the cells that hold one kind, the first cell of each run of three. */
export function threeInARow(same: LineMask): LineMask {
  return same & (same >>> 1) & (same >>> 2);
}
