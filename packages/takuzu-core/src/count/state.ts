import type { Puzzle } from '../puzzle';

/** The kinds that a cell may still take: a set of these two bits. */
export const RING = 1;
export const DISC = 2;
export const EITHER = RING | DISC;

/** What stands before a cell of a line. */
const NO_SIGN = 0;
const EQUAL = 1;
const CROSS = 2;

/**
 * Removes from each cell of a line the kinds that no legal filling of the line puts there. A filling is a
 * sequence of blocks of one or two alike, in alternating kinds. No block begins after an `=`, and none holds a `×`.
 * Each table has an entry for each border between cells: a bit mask in which bit n stands for n discs to the
 * left of that border.
 */
class LineNarrower {
  /** The disc counts with which a block of rings, or of discs, can begin at each border. */
  private readonly ringsBegin: Int32Array;
  private readonly discsBegin: Int32Array;
  /** The disc counts with which the rest of the line can be filled, beginning with rings, or with discs. */
  private readonly ringsFinish: Int32Array;
  private readonly discsFinish: Int32Array;

  constructor(longest: number) {
    this.ringsBegin = new Int32Array(longest + 2);
    this.discsBegin = new Int32Array(longest + 2);
    this.ringsFinish = new Int32Array(longest + 2);
    this.discsFinish = new Int32Array(longest + 2);
  }

  /**
   * Writes the kinds that stay possible to `kept`, or all 0 if the line cannot be filled. The caller must set
   * `kinds[length]` to 0, so that no block runs past the end.
   */
  narrow({ signs, totals }: SearchLine, kinds: Uint8Array, kept: Uint8Array): void {
    const length = signs.length - 1;
    const { ringsBegin, discsBegin, ringsFinish, discsFinish } = this;
    ringsFinish[length] = discsFinish[length] = totals;
    for (let i = length - 1; i >= 0; i--) {
      const one = signs[i] === EQUAL ? 0 : kinds[i];
      const two = signs[i + 1] === CROSS ? 0 : one & kinds[i + 1];
      ringsFinish[i] = (one & RING ? discsFinish[i + 1] : 0) | (two & RING ? discsFinish[i + 2] : 0);
      discsFinish[i] =
        (one & DISC ? ringsFinish[i + 1] >> 1 : 0) | (two & DISC ? ringsFinish[i + 2] >> 2 : 0);
    }
    ringsBegin[0] = discsBegin[0] = 1;
    ringsBegin[1] = discsBegin[1] = kept[0] = 0;
    for (let i = 0; i < length; i++) {
      const one = signs[i] === EQUAL ? 0 : kinds[i];
      const two = signs[i + 1] === CROSS ? 0 : one & kinds[i + 1];
      const oneRing = one & RING ? ringsBegin[i] & discsFinish[i + 1] : 0;
      const twoRings = two & RING ? ringsBegin[i] & discsFinish[i + 2] : 0;
      const oneDisc = one & DISC ? (discsBegin[i] << 1) & ringsFinish[i + 1] : 0;
      const twoDiscs = two & DISC ? (discsBegin[i] << 2) & ringsFinish[i + 2] : 0;
      discsBegin[i + 1] |= oneRing;
      discsBegin[i + 2] = twoRings;
      ringsBegin[i + 1] |= oneDisc;
      ringsBegin[i + 2] = twoDiscs;
      kept[i + 1] = (twoRings ? RING : 0) | (twoDiscs ? DISC : 0);
      kept[i] |= kept[i + 1] | (oneRing ? RING : 0) | (oneDisc ? DISC : 0);
    }
  }
}

/** A row or column, as the search sees it. */
export interface SearchLine {
  readonly cells: readonly number[];
  /** The sign before each cell, and none after the last. */
  readonly signs: number[];
  /** The numbers of discs that it may end with, as a bit mask. */
  readonly totals: number;
  /** All lines that run the same way, this one included. */
  readonly parallels: readonly SearchLine[];
  /** How many of its cells are undecided. */
  open: number;
  /** Once it is full and checked, its discs as a binary number (exact up to 53 cells); else NaN. */
  discs: number;
  /** One more than the number of dead ends met in it. The search branches first where this is high. */
  weight: number;
  queued: boolean;
}

function makeLines(
  count: number,
  length: number,
  extraDisc: boolean,
  cellOf: (line: number, i: number) => number,
): SearchLine[] {
  const totals = (extraDisc ? 0 : 1 << (length >> 1)) | (1 << ((length + 1) >> 1));
  const parallels: SearchLine[] = [];
  for (let line = 0; line < count; line++) {
    const cells: number[] = [];
    for (let i = 0; i < length; i++) cells.push(cellOf(line, i));
    const signs = Array<number>(length + 1).fill(NO_SIGN);
    parallels.push({ cells, signs, totals, parallels, open: length, discs: NaN, weight: 1, queued: false });
  }
  return parallels;
}

/** The board during a search: what each cell may take, kept in step with every line. */
export class SearchState {
  readonly kinds: Uint8Array;
  readonly rows: SearchLine[];
  readonly columns: SearchLine[];
  /** The decided cells, in order. */
  readonly decided: number[] = [];
  /** How many cells have been examined. */
  work = 0;
  private readonly distinctLines: boolean;
  private readonly queue: SearchLine[] = [];
  private readonly narrower: LineNarrower;
  private readonly before: Uint8Array;
  private readonly after: Uint8Array;

  constructor({ width, height, givens, distinctLines, signs = [], extraDisc }: Puzzle) {
    const longest = Math.max(width, height);
    this.kinds = new Uint8Array(width * height).fill(EITHER);
    this.rows = makeLines(height, width, !!extraDisc, (y, x) => y * width + x);
    this.columns = makeLines(width, height, !!extraDisc, (x, y) => y * width + x);
    this.distinctLines = distinctLines;
    this.narrower = new LineNarrower(longest);
    this.before = new Uint8Array(longest + 1);
    this.after = new Uint8Array(longest + 1);
    for (const { cells, same } of signs) {
      const line = cells[1] - cells[0] === 1 ? this.rowOf(cells[0]) : this.columnOf(cells[0]);
      line.signs[line.cells.indexOf(cells[1])] = same ? EQUAL : CROSS;
      this.enqueue(line);
    }
    givens.forEach((given, cell) => {
      if (given !== null) this.decide(cell, given === 1 ? DISC : RING);
    });
  }

  rowOf(cell: number): SearchLine {
    return this.rows[Math.floor(cell / this.columns.length)];
  }

  columnOf(cell: number): SearchLine {
    return this.columns[cell % this.columns.length];
  }

  decide(cell: number, kind: number): void {
    this.kinds[cell] = kind;
    this.decided.push(cell);
    this.noteDecided(this.rowOf(cell));
    this.noteDecided(this.columnOf(cell));
  }

  /** Reopens all but the first `count` decided cells. */
  reopen(count: number): void {
    for (let i = count; i < this.decided.length; i++) {
      const cell = this.decided[i];
      this.kinds[cell] = EITHER;
      for (const line of [this.rowOf(cell), this.columnOf(cell)]) {
        line.open++;
        line.discs = NaN;
      }
    }
    this.decided.length = count;
  }

  /** Narrows the lines that changed until nothing changes. False if one of them cannot be filled. */
  propagate(): boolean {
    let possible = true;
    for (const line of this.queue) {
      if (possible && !this.narrow(line)) {
        possible = false;
        line.weight++;
      }
      line.queued = false;
    }
    this.queue.length = 0;
    return possible;
  }

  private noteDecided(line: SearchLine): void {
    line.open--;
    this.enqueue(line);
  }

  private enqueue(line: SearchLine): void {
    if (line.queued) return;
    line.queued = true;
    this.queue.push(line);
  }

  private narrow(line: SearchLine): boolean {
    const { before, after } = this;
    const { cells } = line;
    this.work += cells.length;
    for (let i = 0; i < cells.length; i++) before[i] = this.kinds[cells[i]];
    before[cells.length] = 0;
    this.narrower.narrow(line, before, after);
    if (after[0] === 0) return false;
    for (let i = 0; i < cells.length; i++) if (after[i] !== before[i]) this.decide(cells[i], after[i]);
    if (line.open > 0 || !this.distinctLines) return true;
    let discs = 0;
    for (let i = 0; i < cells.length; i++) discs = 2 * discs + (after[i] === DISC ? 1 : 0);
    line.discs = discs;
    return line.parallels.every((other) => other === line || other.discs !== discs);
  }
}
