import { MAX_TEXT_LENGTH, READ_SIDES } from '@puzzles/grid';
import { kindOfLine, tryReadings } from '@puzzles/grid/internal';
import { CORES, readPuzzle, type Puzzle, type Reading } from '../games';
import { tooLong } from './decode';
import type { Entry } from './entry';
import type { Paragraph } from './paragraphs';

/** Text and the line it starts on. */
interface Part {
  line: number;
  text: string;
  /** The line after its last. */
  end: number;
}

/** The shortest line that is taken for a whole grid among other lines: a 4×4. */
const SHORTEST_FOLDED = 16;

function partOf({ line, lines }: Pick<Paragraph, 'line' | 'lines'>): Part {
  return { line, text: lines.join('\n'), end: line + lines.length };
}

/** Two parts as one, with the blank lines between them, so that line numbers stay true. */
function join(first: Part | undefined, second: Part): Part {
  if (first === undefined) return second;
  const gap = second.line - first.end + 1;
  if (first.text.length + gap + second.text.length > MAX_TEXT_LENGTH) throw tooLong();
  return { line: first.line, text: first.text + '\n'.repeat(gap) + second.text, end: second.end };
}

const cellRows = (text: string): string[] =>
  text.split('\n').filter((row) => /cells|word/.test(kindOfLine(row)));

/** Whether a block is nearly full, with symbols that no Takuzu has. */
function looksLikeLabels({ text }: Part): boolean {
  const cells = cellRows(text).join('\n');
  const gaps = cells.match(/[-._?*·0]|(?:^|[,;\t])(?=[,;\t])/gm)?.length ?? 0;
  return /[3-9ac-np-vyz]/i.test(cells) && gaps * 2 < (cells.match(/[1-9a-z]/gi)?.length ?? 0);
}

const breaksNoRule = (puzzle: Puzzle | undefined): boolean =>
  puzzle !== undefined && CORES[puzzle.game].conflicts(puzzle, puzzle.givens).length === 0;

/** Joins paragraphs into the texts of single puzzles: a title to its grid, and a Suguru's two blocks. */
export class Entries {
  private readonly ready: Entry[] = [];
  private notes: Part | undefined;
  /** Rows with a blank line after each. */
  private spaced: Part | undefined;
  /** A grid whose other half may yet come. */
  private held: Part | undefined;
  private found = false;

  constructor(
    private readonly source: string,
    private readonly reading: Reading,
  ) {}

  /** Takes the next paragraph. */
  push(paragraph: Paragraph): void {
    const part = partOf(paragraph);
    const oneRow = paragraph.kind === 'grid' && paragraph.lines.length === 1;
    if (!oneRow) this.endSpaced();
    if (paragraph.kind === 'notes') this.notes = join(this.notes, part);
    else if (paragraph.kind === 'single') {
      this.release();
      this.notes = undefined;
      this.emitSingle(part);
    } else if (oneRow) this.spaced = join(this.spaced, part);
    else this.pushGrid(part);
  }

  /** Closes the input. One without any puzzle still gives an entry, to be refused. */
  end(): void {
    this.endSpaced();
    if (this.held && this.notes) this.held = join(this.held, this.notes);
    this.release();
    if (!this.found) this.emit(this.notes ?? partOf({ line: 1, lines: [] }));
  }

  /** Closes an input that cannot be read to its end, keeping the last grid that was whole. */
  abandon(): void {
    this.release();
  }

  /** The entries that are complete. */
  take(): Entry[] {
    return this.ready.splice(0);
  }

  private read(text: string): Puzzle | undefined {
    return tryReadings([text], () => readPuzzle(text, this.reading)).puzzles[0];
  }

  private endSpaced(): void {
    const { spaced } = this;
    this.spaced = undefined;
    if (spaced) this.pushGrid(spaced);
  }

  private pushGrid(grid: Part): void {
    const part = join(this.notes, grid);
    this.notes = undefined;
    if (this.held && this.areHalves(this.held, part)) {
      this.held = join(this.held, part);
      return this.release();
    }
    this.release();
    if (!this.isList(grid)) this.held = part;
    else {
      // Each line keeps the comment that says how its puzzles are played.
      const comment = part.text.match(/#[^\n]{0,5}lines may repeat/i)?.[0] ?? '';
      grid.text.split('\n').forEach((text, index) => {
        if (text.trim() !== '' && !/comment|prose/.test(kindOfLine(text)))
          this.emit({ line: grid.line + index, text: `${text}\n${comment}` });
      });
    }
  }

  /** A faulty Suguru keeps both its blocks, or its second would pair up with the next puzzle's first. */
  private areHalves(first: Part, second: Part): boolean {
    if (this.reading.game === 'takuzu' || /\+-|─/.test(first.text + second.text)) return false;
    const [one, other] = [this.read(first.text), this.read(second.text)];
    if (one?.game === 'suguru' || other?.game === 'suguru' || (one && other)) return false;
    if (this.read(join(first, second).text)) return true;
    // A whole Takuzu of another height is no block of givens.
    if (one && one.height !== cellRows(second.text).length) return false;
    return looksLikeLabels(first) !== looksLikeLabels(second);
  }

  /** Whether each line is a grid of its own: together they are none, or only one that breaks a rule. */
  private isList({ text }: Part): boolean {
    const rows = cellRows(text);
    const sample = rows.slice(0, 4).map((row) => this.read(row));
    const cells = sample.find(Boolean)?.givens.length ?? 0;
    if (rows.length < 2 || cells < SHORTEST_FOLDED || rows.length === cells) return false;
    return cells > READ_SIDES.max || (sample.every(breaksNoRule) && !breaksNoRule(this.read(text)));
  }

  /** An array of puzzle objects, as `jq --slurp` writes, gives an entry for each. */
  private emitSingle(part: Part): void {
    if (!/^\s*\[\s*\{/.test(part.text)) return this.emit(part);
    try {
      for (const item of JSON.parse(part.text) as unknown[])
        this.emit({ line: part.line, text: JSON.stringify(item) });
    } catch {
      this.emit(part);
    }
  }

  private release(): void {
    if (this.held) this.emit(this.held);
    this.held = undefined;
  }

  private emit({ line, text }: Omit<Part, 'end'>): void {
    this.found = true;
    this.ready.push({ source: this.source, line, text });
  }
}
