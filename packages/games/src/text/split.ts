// The last stage of splitting a text of many puzzles: passages become the texts of single puzzles.
import { PuzzleError } from '@puzzles/grid';
import {
  cellsMentioned,
  commentSays,
  isListedSign,
  kindOfLine,
  movedToLine,
  RULE_COMMENTS,
} from '@puzzles/grid/internal';
import type { ParseOptions } from './forms';
import { hasGridOnEachLine, joinIfOnePuzzle, squaresIn } from './grids';
import { LineReader, type Chunk } from './lines';
import { MOST_ROWS, PassageReader, type Passage } from './passages';
import { SignedGridReader } from './signed-grids';
import { Excerpt } from './excerpt';

/** The text of what should be one puzzle, cut from a longer text. */
export interface PuzzleText {
  /** The line of the longer text on which it starts, counted from 1. */
  line: number;
  text: string;
}

/** The heading of a solution, in the languages of the site. */
const SOLUTION = /\b(solu|answer|key\b|l[öo]e?sung|oplossing|resposta)/i;

function ruleCommentsIn(text: string): string {
  const isRule = (comment: string): boolean =>
    Object.values(RULE_COMMENTS).some((words) => commentSays(comment, words));
  return (text.match(/#.*/g) ?? []).filter(isRule).join('\n');
}

/**
 * Cuts a text into the texts of single puzzles, a chunk at a time. It joins a title to its grid and a
 * Suguru's two blocks to each other. When `push` or `end` throws, the rest of the text cannot be read.
 */
export class Splitter {
  private readonly passages = new PassageReader((passage) => this.signed.push(passage));
  private readonly signed: SignedGridReader;
  private readonly lines = new LineReader((text, endsLine) => this.passages.push(text, endsLine));
  private readonly complete: PuzzleText[] = [];
  /** Titles and comments that wait for their grid. */
  private notes: Excerpt | undefined;
  /** The rows so far of a grid that has blank lines after each row, and how many. */
  private spaced: { rows: Excerpt; gap?: number } | undefined;
  /** The last grid, held back because the next may belong to it. */
  private held: Excerpt | undefined;
  /** A list with a grid on each line that was cut for its length, and the comment that sets its rule. */
  private openList: { comment: string; width: number } | undefined;
  private foundAny = false;
  private foundSuguru = false;

  constructor(private readonly options: ParseOptions) {
    this.signed = new SignedGridReader(
      options,
      (grid) => this.addSigned(grid),
      (passage) => this.add(passage),
    );
  }

  /** Takes the next chunk. */
  push(chunk: Chunk): void {
    this.withLine(() => this.lines.push(chunk));
  }

  /** Ends the text. A text without any puzzle still gives one result, so that `parse` refuses it. */
  end(): void {
    this.withLine(() => {
      this.lines.end();
      this.passages.end();
      this.signed.end();
      this.endSpacedRows();
      if (this.held && this.notes) this.held = this.held.joinedTo(this.notes);
      else this.releaseWithList();
    });
    this.release();
    if (!this.foundAny) this.emit(this.notes ?? { line: 1, text: '' });
  }

  /** Stops holding back any grid. Call it if the text cannot be read to its end. */
  flush(): void {
    this.signed.end();
    this.release();
  }

  private release(): void {
    if (this.held) for (const grid of squaresIn(this.held)) this.emit(grid);
    this.held = undefined;
  }

  /** Removes and returns the texts that are complete. */
  take(): PuzzleText[] {
    return this.complete.splice(0);
  }

  /** Gives a refusal the line of the text that was being read. */
  private withLine(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      // Part of a text that is too long for one puzzle is no puzzle either.
      const overlong = this.held && this.held.rows.length >= MOST_ROWS ? this.held : undefined;
      if (overlong) this.held = undefined;
      throw movedToLine(error, overlong?.line ?? this.passages.start);
    }
  }

  private add(passage: Passage): void {
    const excerpt = Excerpt.of(passage, this.options);
    const isRule = /^\s*-{3,}\s*$/.test(excerpt.text) && this.spaced?.rows.width !== excerpt.width;
    const kind = isRule ? 'notes' : passage.kind;
    // A note on two cells may be one more sign of the grid above, so it must not pass as the next one's title.
    const mayBeSign = kind === 'notes' && cellsMentioned(excerpt.text).length > 1 && this.held?.hasSigns;
    if (excerpt.isSignList || mayBeSign) return this.addSignList(excerpt);
    if (kind === 'grid' && passage.rows.length === 1) return this.addSpacedRow(excerpt);
    this.endSpacedRows();
    if (kind === 'grid' || kind === 'mention') return this.addGrid(excerpt);
    if (kind === 'notes') this.notes = this.notes?.joinedTo(excerpt) ?? excerpt;
    else {
      this.releaseWithList();
      this.notes = undefined;
      this.emit(excerpt);
    }
  }

  /** A list that no grid follows is given with the grid above it, or else alone, so that it is never lost. */
  private releaseWithList(): void {
    const list = this.notes?.rows.some(isListedSign) ? this.notes : undefined;
    if (list && this.held) this.held = this.held.joinedTo(list);
    else if (list) this.emit(list);
    this.release();
  }

  /** A list belongs to the grid above it. Without one, or where lists stand above their grids, it waits for the next. */
  private addSignList(list: Excerpt): void {
    this.endSpacedRows();
    const { held } = this;
    const titled = this.notes?.joinedTo(list) ?? list;
    const isAboveGrid = held === undefined || isListedSign(held.rows[0] ?? '');
    this.notes = isAboveGrid ? titled : undefined;
    if (!isAboveGrid) this.held = held.joinedTo(titled);
  }

  private addSigned(grid: Excerpt): void {
    this.endSpacedRows();
    const titled = this.notes?.joinedTo(grid) ?? grid;
    this.notes = this.openList = undefined;
    this.hold(titled);
  }

  private hold(grid: Excerpt): void {
    const joined = this.held && joinIfOnePuzzle(this.held, grid);
    if (!joined) this.release();
    this.held = joined ?? grid;
  }

  /** Rows that are evenly spaced are one grid. A wider gap or a title starts the next. */
  private addSpacedRow(row: Excerpt): void {
    const { spaced } = this;
    const gap = spaced ? row.line - spaced.rows.end : 0;
    const isTitled = row.hasHeading && kindOfLine(row.text.split('\n', 1)[0]) !== 'comment';
    if (spaced && gap <= (spaced.gap ?? gap) && !isTitled && spaced.rows.rows.length < MOST_ROWS) {
      this.spaced = { rows: spaced.rows.joinedTo(row), gap };
      return;
    }
    this.endSpacedRows();
    this.spaced = { rows: row };
  }

  private endSpacedRows(): void {
    const { spaced } = this;
    this.spaced = undefined;
    if (spaced) this.addGrid(spaced.rows);
  }

  private addGrid(grid: Excerpt): void {
    const { openList } = this;
    const titled = this.notes?.joinedTo(grid) ?? grid;
    this.notes = this.openList = undefined;
    if (openList?.width === grid.width) return this.addList(grid, openList.comment);
    // A comment that sets a rule holds for every puzzle of the list.
    if (hasGridOnEachLine(grid) && !titled.hasSigns) return this.addList(grid, ruleCommentsIn(titled.text));
    if (!this.isSuguruSolution(titled)) this.hold(titled);
  }

  /** A Suguru's solution has no regions of its own, so it is no puzzle. It may come anywhere after its givens. */
  private isSuguruSolution(grid: Excerpt): boolean {
    const heading = grid.text.slice(0, Math.max(0, grid.text.indexOf(grid.rows[0])));
    if (!SOLUTION.test(heading) || grid.reading.fault !== 'needsRegions') return false;
    const before = this.held?.reading;
    this.foundSuguru ||= before?.puzzle?.game === 'suguru' || before?.fault === 'needsRegions';
    return this.foundSuguru && !grid.rows.some((row) => /[-._?*·0]/.test(row.replace(/^\W*\d+\W/, '')));
  }

  private addList(list: Excerpt, comment: string): void {
    this.release();
    list.text.split('\n').forEach((text, index) => {
      if (text.trim() === '' || /comment|prose/.test(kindOfLine(text))) return;
      this.emit({ line: list.line + index, text: `${text}\n${comment}` });
    });
    if (list.rows.length >= MOST_ROWS - 1) this.openList = { comment, width: list.width };
  }

  private emit({ line, text }: PuzzleText): void {
    this.foundAny = true;
    this.complete.push({ line, text });
  }
}
