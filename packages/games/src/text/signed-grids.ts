// A grid with signs has a blank line between two rows that no sign joins, so a blank line need not end it.
// Passages that may be parts of such grids are gathered here, and cut where their readings show a whole puzzle.
import { READ_SIDES } from '@puzzles/grid';
import { ANY_SIGN, isListedSign, kindOfLine, mayBeSign } from '@puzzles/grid/internal';
import type { Puzzle } from '../types';
import type { ParseOptions } from './forms';
import { isProper } from './grids';
import type { Passage } from './passages';
import { Excerpt, type Reading } from './excerpt';

/** The lines of the highest grid with signs, and some for its heading. */
const MOST_LINES = 2 * READ_SIDES.max + 20;
/** A grid that stands under another is assumed to have at least this many rows. */
const FEWEST_ROWS = 4;
/** No grid is looked for among others that is more than this many times as high as wide. */
const TALLEST = 2;

/** A grid, and the place of the first passage after it. */
interface Cut {
  end: number;
  puzzle: Puzzle;
}

const NOTHING: Reading = {};

/** Whether a line has only what stands between two rows. */
const isSignLine = (line: string): boolean =>
  !/[\d.]/.test(line) && [...line.replace(/[-+|\s,;]/g, '')].every(mayBeSign);

/** Whether a passage may be some of the rows of a grid with signs. */
function mayBePart({ kind, rows, lines }: Passage): boolean {
  if (kind !== 'grid' || isListedSign(rows[0]) || lines.some((line) => /\+ +\+/.test(line))) return false;
  if (rows.filter((row) => !isSignLine(row)).length <= 1) return true;
  const showsSigns = (row: string): boolean =>
    /[=≠]/.test(row) || (ANY_SIGN.test(row) && (isSignLine(row) || /\S {3}\S/.test(row)));
  return rows.some(showsSigns) || (rows.length < FEWEST_ROWS && /^[^|]*\S {3}\S/.test(rows[0]));
}

/** Whether a passage goes on from the one above. A title ends a grid, and so does a comment after a blank line. */
function continues(above: Passage, { line, lines, rows }: Passage): boolean {
  const heading = lines.slice(0, lines.indexOf(rows[0]));
  if (above.kind === 'notes' || heading.length === 0) return true;
  return line === above.line + above.lines.length && heading.every((text) => kindOfLine(text) === 'comment');
}

/** Gives each grid with signs as one excerpt, and passes every other passage on as it is. */
export class SignedGridReader {
  private run: Passage[] = [];
  /** Whether the last grid was a square but no proper puzzle. Later squares are then cut off without solving. */
  private wasImproper = false;

  constructor(
    private readonly options: ParseOptions,
    private readonly onSigned: (grid: Excerpt) => void,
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
    this.wasImproper = false;
  }

  private linesUpTo(end: number, start = 0): number {
    const last = this.run[end - 1];
    return last.line + last.lines.length - this.run[start].line;
  }

  private joined(end: number, start = 0): Excerpt {
    const excerpts = this.run.slice(start, end).map((passage) => Excerpt.of(passage, this.options));
    return excerpts.reduce((upper, lower) => upper.joinedTo(lower));
  }

  private giveFirst(): void {
    const maySign = this.run.some(({ rows }) => rows.some((row) => ANY_SIGN.test(row)));
    const count = maySign ? this.firstLength() : this.run.length;
    const grid = maySign ? this.joined(count) : undefined;
    const passages = this.run.splice(0, count);
    if (grid?.hasSigns) this.onSigned(grid);
    else passages.forEach(this.onOther);
  }

  /** The grids that start with a passage, the lowest first, up to the first that has a fault. */
  private *gridsFrom(start: number): Generator<Cut> {
    for (let end = start + 1; end <= this.run.length && this.linesUpTo(end, start) <= MOST_LINES; end++) {
      const grid = this.joined(end, start);
      const { puzzle, fault } = grid.rows.length < FEWEST_ROWS ? NOTHING : grid.reading;
      if (puzzle && puzzle.height > TALLEST * puzzle.width) return;
      if (puzzle && puzzle.height >= FEWEST_ROWS) yield { end, puzzle };
      else if (end - start > FEWEST_ROWS && fault && fault !== 'oneGridOrSeveral') return;
    }
  }

  /** The grid of this height that starts with a passage, if there is one. Without a height it is a square. */
  private gridFrom(start: number, height?: number): Cut | undefined {
    for (const cut of this.gridsFrom(start)) {
      const surplus = cut.puzzle.height - (height ?? cut.puzzle.width);
      if (surplus >= 0) return surplus === 0 ? cut : undefined;
    }
    return undefined;
  }

  /** How many of the passages make the first grid. */
  private firstLength(): number {
    const all = this.run.length;
    if (all === 1) return all;
    const square = this.gridFrom(0);
    if (square && this.wasImproper && this.gridFrom(square.end)) return square.end;
    const whole = this.linesUpTo(all) <= MOST_LINES ? this.joined(all).reading.puzzle : undefined;
    if (whole && (whole.height === whole.width || whole.height < 2 * FEWEST_ROWS || isProper(whole)))
      return all;
    // Some rows of a grid may happen to be a proper puzzle, but hardly the same number of rows below them too.
    const isRepeated = ({ end, puzzle }: Cut): boolean =>
      isProper(puzzle) && isProper(this.gridFrom(end, puzzle.height)?.puzzle);
    if (square && isRepeated(square)) return square.end;
    const isLow = ({ puzzle }: Cut): number => Number(puzzle.height < puzzle.width);
    const cuts = [...this.gridsFrom(0)].sort((one, other) => isLow(one) - isLow(other));
    const cut = cuts.find(isRepeated) ?? cuts.find(({ puzzle }) => isProper(puzzle));
    if (cut && (!whole || whole.height - cut.puzzle.height >= FEWEST_ROWS)) return cut.end;
    this.wasImproper = square !== undefined;
    return this.nextStart() ?? all;
  }

  /** Where the second grid starts, if the first has a fault or is no proper puzzle: after a wide gap, or as a square. */
  private nextStart(): number | undefined {
    let rows = 0;
    for (let start = 1; start < this.run.length && this.linesUpTo(start) <= MOST_LINES; start++) {
      rows += this.run[start - 1].rows.filter((row) => !isSignLine(row)).length;
      if (rows < FEWEST_ROWS) continue;
      const blanks = this.run[start].line - this.run[0].line - this.linesUpTo(start);
      if (blanks > 1 || this.gridFrom(start)?.puzzle.height === rows) return start;
    }
    return undefined;
  }
}
