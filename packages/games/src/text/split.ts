// The second stage of splitting a text of many puzzles: paragraphs become the texts of single puzzles.
import { MAX_TEXT_LENGTH, PuzzleError, READ_SIDES } from '@puzzles/grid';
import { badText, kindOfLine } from '@puzzles/grid/internal';
import { conflicts } from '../rules';
import type { Puzzle } from '../types';
import { tryParse, type ParseOptions } from './forms';
import { cellRows, LineReader, ParagraphReader, tooLong, type Chunk, type Paragraph } from './paragraphs';
import { areBlocksOfOneSuguru } from './suguru';

/** The text of what should be one puzzle, cut from a longer text. */
export interface PuzzleText {
  /** The line of the longer text on which it starts, counted from 1. */
  line: number;
  text: string;
}

/** One or more paragraphs. */
interface Passage extends PuzzleText {
  /** The line after its last. */
  end: number;
}

/** The fewest cells for which a line among other lines is taken for a whole grid: a 4×4. */
const FEWEST_CELLS_ON_ONE_LINE = 16;

function passageOf({ line, lines }: Pick<Paragraph, 'line' | 'lines'>): Passage {
  return { line, text: lines.join('\n'), end: line + lines.length };
}

/** Joins two passages, keeping the blank lines between them so that line numbers stay right. */
function join(first: Passage | undefined, second: Passage): Passage {
  if (first === undefined) return second;
  const gap = second.line - first.end + 1;
  if (first.text.length + gap + second.text.length > MAX_TEXT_LENGTH) throw tooLong();
  return { line: first.line, text: first.text + '\n'.repeat(gap) + second.text, end: second.end };
}

function breaksNoRule(puzzle: Puzzle | undefined): boolean {
  return puzzle !== undefined && conflicts(puzzle, puzzle.givens).length === 0;
}

/** Whether each line is a whole grid: the lines are too long to be rows, or break a rule only as rows. */
function hasGridOnEachLine(text: string, options: ParseOptions): boolean {
  const rows = cellRows(text);
  const sample = rows.slice(0, 4).map((row) => tryParse(row, options));
  const cells = sample.find(Boolean)?.givens.length ?? 0;
  if (rows.length < 2 || cells < FEWEST_CELLS_ON_ONE_LINE || rows.length === cells) return false;
  return cells > READ_SIDES.max || (sample.every(breaksNoRule) && !breaksNoRule(tryParse(text, options)));
}

/**
 * Cuts a text into the texts of single puzzles, a chunk at a time. It joins a title to its grid and a
 * Suguru's two blocks to each other. When `push` or `end` throws, the rest of the text cannot be read.
 */
export class Splitter {
  private readonly paragraphs = new ParagraphReader((paragraph) => this.addParagraph(paragraph));
  private readonly lines = new LineReader((text) => this.paragraphs.push(text));
  private readonly complete: PuzzleText[] = [];
  /** Titles and comments that wait for their grid. */
  private notes: Passage | undefined;
  /** The rows so far of a grid that has a blank line after each row. */
  private spacedRows: Passage | undefined;
  /** The last grid, held back because the next may be its second block. */
  private lastGrid: Passage | undefined;
  private foundAny = false;

  constructor(private readonly options: ParseOptions) {}

  /** Takes the next chunk. */
  push(chunk: Chunk): void {
    this.withLine(() => this.lines.push(chunk));
  }

  /** Ends the text. A text without any puzzle still gives one result, so that `parse` refuses it. */
  end(): void {
    this.withLine(() => {
      this.lines.end();
      this.paragraphs.end();
      this.endSpacedRows();
      if (this.lastGrid && this.notes) this.lastGrid = join(this.lastGrid, this.notes);
    });
    this.flush();
    if (!this.foundAny) this.emit(this.notes ?? { line: 1, text: '' });
  }

  /** Stops holding back the last grid. Call it if the text cannot be read to its end. */
  flush(): void {
    if (this.lastGrid) this.emit(this.lastGrid);
    this.lastGrid = undefined;
  }

  /** Removes and returns the texts that are complete. */
  take(): PuzzleText[] {
    return this.complete.splice(0);
  }

  /** Gives a refusal the line of the paragraph that was being read. */
  private withLine(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      throw badText(this.paragraphs.start, error.message, error.code);
    }
  }

  private addParagraph(paragraph: Paragraph): void {
    const passage = passageOf(paragraph);
    const oneRow = paragraph.kind === 'grid' && paragraph.lines.length === 1;
    if (!oneRow) this.endSpacedRows();
    if (paragraph.kind === 'notes') this.notes = join(this.notes, passage);
    else if (paragraph.kind === 'single') this.addSingle(passage);
    else if (oneRow) this.spacedRows = join(this.spacedRows, passage);
    else this.addGrid(passage);
  }

  private endSpacedRows(): void {
    const { spacedRows } = this;
    this.spacedRows = undefined;
    if (spacedRows) this.addGrid(spacedRows);
  }

  private addGrid(grid: Passage): void {
    const { lastGrid, options } = this;
    const titled = join(this.notes, grid);
    this.notes = undefined;
    const both = (): Passage => join(lastGrid, titled);
    if (lastGrid && areBlocksOfOneSuguru(lastGrid.text, titled.text, () => both().text, options)) {
      this.lastGrid = both();
      return this.flush();
    }
    this.flush();
    if (!hasGridOnEachLine(grid.text, options)) {
      this.lastGrid = titled;
      return;
    }
    // A comment that sets the rule holds for every puzzle of the list.
    const comment = titled.text.match(/#[^\n]{0,5}lines may repeat/i)?.[0] ?? '';
    grid.text.split('\n').forEach((text, index) => {
      if (text.trim() === '' || /comment|prose/.test(kindOfLine(text))) return;
      this.emit({ line: grid.line + index, text: `${text}\n${comment}` });
    });
  }

  /** An array of puzzle objects, as `jq --slurp` writes, gives a text for each. */
  private addSingle(passage: Passage): void {
    this.flush();
    this.notes = undefined;
    if (!/^\s*\[\s*\{/.test(passage.text)) return this.emit(passage);
    try {
      const items: unknown[] = JSON.parse(passage.text);
      for (const item of items) this.emit({ line: passage.line, text: JSON.stringify(item) });
    } catch {
      // `parse` will say what is wrong with it.
      this.emit(passage);
    }
  }

  private emit({ line, text }: PuzzleText): void {
    this.foundAny = true;
    this.complete.push({ line, text });
  }
}
