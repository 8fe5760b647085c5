// A grid with signs has a blank line between two rows that no sign joins, so a blank line need not end it.
// Passages that may be parts of such grids are gathered here, and cut where their readings show a whole puzzle.
import { READ_SIDES } from '@puzzles/grid';
import { kindOfLine } from '@puzzles/grid/internal';
import type { ParseOptions } from './forms';
import { isProper } from './grids';
import type { Passage } from './passages';
import { Stretch } from './stretch';

/** The lines of the highest grid with signs, and some for its heading. */
const MOST_LINES = 2 * READ_SIDES.max + 20;
/** Fewer rows than this are no puzzle that people set under another. */
const FEWEST_ROWS = 4;

const SIGN = /[=≠x×✕✖✗❌⨯*]/iu;
/** A line between two rows. */
const SIGN_LINE = /^[-+|\s,;=≠x×✕✖✗❌⨯*]*$/iu;

/** Whether a passage may be some of the rows of a grid with signs. */
function mayBePart({ kind, rows, lines }: Passage): boolean {
  if (kind !== 'grid' || kindOfLine(rows[0]) === 'sign' || lines.some((line) => /\+ +\+/.test(line))) return false;
  if (rows.filter((row) => !SIGN_LINE.test(row)).length <= 1) return true;
  const showsSigns = (row: string): boolean =>
    /[=≠]/.test(row) || (SIGN.test(row) && (SIGN_LINE.test(row) || /\S {3}\S/.test(row)));
  return rows.some(showsSigns) || (rows.length < FEWEST_ROWS && /^[^|]*\S {3}\S/.test(rows[0]));
}

/** Whether a passage goes on from the one above. A title ends a grid, and so does a comment after a blank line. */
function continues(above: Passage, { line, lines, rows }: Passage): boolean {
  const heading = lines.slice(0, lines.indexOf(rows[0]));
  if (above.kind === 'notes' || heading.length === 0) return true;
  return line === above.line + above.lines.length && heading.every((text) => kindOfLine(text) === 'comment');
}

/** Gives each grid with signs as one stretch, and passes every other passage on as it is. */
export class SignedGridReader {
  private run: Passage[] = [];

  constructor(
    private readonly options: ParseOptions,
    private readonly onSigned: (grid: Stretch) => void,
    private readonly onOther: (passage: Passage) => void,
  ) {}

  /** Takes the next passage. */
  push(passage: Passage): void {
    const [last, isPart] = [this.run.at(-1), mayBePart(passage)];
    if (last && !(isPart && continues(last, passage))) this.end();
    // Notes may hold the size of the grid below them.
    if (!isPart && passage.kind !== 'notes') return this.onOther(passage);
    this.run.push(passage);
    while (this.run.length > 0 && this.linesUpTo(this.run.length) > 2 * MOST_LINES) this.giveFirst();
  }

  /** Gives all that is gathered. */
  end(): void {
    while (this.run.length > 0) this.giveFirst();
  }

  private linesUpTo(end: number, start = 0): number {
    const last = this.run[end - 1];
    return last.line + last.lines.length - this.run[start].line;
  }

  private joined(end: number, start = 0): Stretch {
    const stretches = this.run.slice(start, end).map((passage) => Stretch.of(passage, this.options));
    return stretches.reduce((upper, lower) => upper.joinedTo(lower));
  }

  private giveFirst(): void {
    const maySign = this.run.some(({ rows }) => rows.some((row) => SIGN.test(row)));
    const count = maySign ? this.firstLength() : this.run.length;
    const grid = maySign ? this.joined(count) : undefined;
    const passages = this.run.splice(0, count);
    if (grid?.hasSigns) this.onSigned(grid);
    else passages.forEach(this.onOther);
  }

  /** The grids that start with a passage, the lowest first, up to the first that has a fault. */
  private *gridsFrom(start: number): Generator<{ end: number; grid: Stretch }> {
    for (let end = start + 1; end <= this.run.length && this.linesUpTo(end, start) <= MOST_LINES; end++) {
      const grid = this.joined(end, start);
      const { puzzle, fault } = grid.reading;
      if (puzzle && puzzle.height >= FEWEST_ROWS && grid.rows.length >= FEWEST_ROWS) yield { end, grid };
      else if (end - start > FEWEST_ROWS && fault && fault !== 'oneGridOrSeveral') return;
    }
  }

  /** Where the square that starts with a passage ends, if there is one. */
  private squareFrom(start: number): { end: number; grid: Stretch } | undefined {
    for (const each of this.gridsFrom(start)) {
      const { width = 0, height = 0 } = each.grid.reading.puzzle ?? {};
      if (height >= width) return height === width ? each : undefined;
    }
    return undefined;
  }

  /** How many of the passages make the first grid. */
  private firstLength(): number {
    const all = this.run.length;
    if (all === 1) return all;
    const whole = this.linesUpTo(all) <= MOST_LINES ? this.joined(all).reading : undefined;
    const { width = 0, height = Infinity } = whole?.puzzle ?? {};
    if (height === width || height < 2 * FEWEST_ROWS || isProper(whole?.puzzle)) return all;
    const square = this.squareFrom(0);
    if (square && isProper(square.grid.reading.puzzle)) return square.end;
    for (const { end, grid } of this.gridsFrom(0)) if (isProper(grid.reading.puzzle)) return end;
    // The first grid has a fault or is no proper puzzle, so the next one must show where it ends.
    if (square && (square.end === all || this.squareFrom(square.end))) return square.end;
    for (let start = 1; start < all && this.linesUpTo(start) <= MOST_LINES; start++) {
      if (this.joined(start).rows.length < FEWEST_ROWS) continue;
      const hasWideGap = this.run[start].line - this.run[0].line - this.linesUpTo(start) > 1;
      if (hasWideGap || isProper(this.squareFrom(start)?.grid.reading.puzzle)) return start;
    }
    return all;
  }
}
