import type { Puzzle } from '../puzzle';
import { DISC, EITHER, LineNarrower, RING } from './narrow';

/** A row or column, as the search sees it. */
export interface SearchLine {
  readonly cells: readonly number[];
  /** The lines that it must differ from, and itself. */
  readonly family: readonly SearchLine[];
  /** How many of its cells are undecided. */
  open: number;
  /** Once it is full and checked, its discs as a binary number (exact up to 53 cells); else NaN. */
  discs: number;
  /** One more than the number of dead ends met in it. */
  trouble: number;
  queued: boolean;
}

function makeLines(count: number, length: number, cellOf: (line: number, i: number) => number): SearchLine[] {
  const family: SearchLine[] = [];
  for (let line = 0; line < count; line++) {
    const cells: number[] = [];
    for (let i = 0; i < length; i++) cells.push(cellOf(line, i));
    family.push({ cells, family, open: length, discs: NaN, trouble: 1, queued: false });
  }
  return family;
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

  constructor({ width, height, givens, distinctLines }: Puzzle) {
    const longest = Math.max(width, height);
    this.kinds = new Uint8Array(width * height).fill(EITHER);
    this.rows = makeLines(height, width, (y, x) => y * width + x);
    this.columns = makeLines(width, height, (x, y) => y * width + x);
    this.distinctLines = distinctLines;
    this.narrower = new LineNarrower(longest);
    this.before = new Uint8Array(longest + 1);
    this.after = new Uint8Array(longest + 1);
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
    this.touch(this.rowOf(cell));
    this.touch(this.columnOf(cell));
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

  /** Narrows the touched lines until nothing changes. False if one of them cannot be filled. */
  settle(): boolean {
    let possible = true;
    for (const line of this.queue) {
      if (possible && !this.narrow(line)) {
        possible = false;
        line.trouble++;
      }
      line.queued = false;
    }
    this.queue.length = 0;
    return possible;
  }

  private touch(line: SearchLine): void {
    line.open--;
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
    this.narrower.narrow(before, cells.length, after);
    if (after[0] === 0) return false;
    for (let i = 0; i < cells.length; i++) if (after[i] !== before[i]) this.decide(cells[i], after[i]);
    if (line.open > 0 || !this.distinctLines) return true;
    let discs = 0;
    for (let i = 0; i < cells.length; i++) discs = 2 * discs + (after[i] === DISC ? 1 : 0);
    line.discs = discs;
    return line.family.every((other) => other === line || other.discs !== discs);
  }
}
