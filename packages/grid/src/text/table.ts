import { READ_SIDES } from '../terms';
import { findSeparator, isBlankRow, isRule, splitFields, type Row, type Separator } from './fields';
import { withoutLabels } from './labels';
import { badText, type TextLine } from './lines';
import { continuesRows, isLoneWord, isProse, matchesRow } from './prose';
import { tryReadings } from './readings';
import { sizeOn, takeNamedSize, type StatedSize } from './size';

/** Rows with no blank line or heading between them. */
export interface Block {
  /** The title or heading above the rows, or `''`. */
  heading: string;
  rows: Row[];
}

/** One way to see a text as cells, before a game gives them a meaning. */
export interface CellTable {
  /** At least one, each with at least one row. */
  blocks: Block[];
  size: StatedSize | null;
  /** How many columns the text shows that there are, by letters above or bars on both sides. */
  columns: number | undefined;
  /** Whether the rows were numbered, so that none is mere padding. */
  numbered: boolean;
}

/** Two blocks of the largest board, with room to spare for padding. */
const MOST_ROWS = 400;
const MOST_CHARACTERS = 200_000;

/** A row's line, with the heading of the block that it opens, if it opens one. */
type GridLine = TextLine & { opens: string | null };

function withoutProse(lines: readonly TextLine[]): GridLine[] {
  const kept: GridLine[] = [];
  let characters = 0;
  let opens: string | null = '';
  lines.forEach((line, index) => {
    if (line.afterBlank) opens ??= '';
    const [above, below] = [lines[index - 1], lines[index + 1]];
    const isRow = (): boolean =>
      (opens === null && continuesRows(line, above)) || matchesRow(line, above) || matchesRow(line, below);
    if ((isProse(line.text) && !isRow()) || (kept.length === 0 && isLoneWord(line, below))) {
      opens = line.text.trim();
      return;
    }
    characters += line.text.length;
    if (kept.length === MOST_ROWS || characters > MOST_CHARACTERS) {
      throw badText(
        line.line,
        `This is too large for one puzzle: a side has at most ${READ_SIDES.max} cells.`,
        'TOO_LARGE',
      );
    }
    kept.push({ ...line, opens });
    opens = null;
  });
  return kept;
}

/** Whether a line of single dashes underlines the line above it, and is no row of empty cells. */
function underlines(lines: readonly GridLine[], index: number, separator: Separator): boolean {
  const { text, opens, afterBlank } = lines[index];
  const alone = (): boolean => lines.every((other, at) => at === index || !other.text.includes('-'));
  if (!/^[-| ]+$/.test(text) || !text.includes('-')) return false;
  if (separator === '|') return index === 1 && (alone() || /\| *a *\| *b *\|/i.test(lines[0].text));
  if (index > 0 || !opens || afterBlank || !/^-{3,}$/.test(text.trim()) || !alone()) return false;
  if (text.trim().length !== lines[1]?.text.trim().length || /[\s,;]/.test(lines[1].text.trim())) return true;
  throw badText(
    lines[index].line,
    'These dashes may underline the title or be a row of empty cells. Remove them, or put a blank line above them.',
    'AMBIGUOUS_TEXT',
  );
}

/** The tables that these lines may be: without column letters and row numbers, and as they stand. */
function tablesOf(lines: readonly GridLine[], size: StatedSize | null): CellTable[] {
  const separator = findSeparator(lines.filter(({ text }) => !isRule(text, ' ')));
  const headings = new Map<number, string>();
  let pending: string | null = null;
  const rowLines = lines.filter(({ line, text, opens }, index) => {
    pending = opens === null ? pending : opens || (pending ?? '');
    const blank = separator === ' ' ? !/[^\s,;|"]/.test(text) : separator !== '\t' && text.trim() === '';
    const rule = isRule(text, separator) || underlines(lines, index, separator);
    // Markdown wants a header, so an empty one above the rule may be padding, as under a title.
    if (rule && index === 1 && headings.has(lines[0].line)) headings.set(lines[0].line, text);
    if (blank) pending ??= '';
    if (blank || rule) return false;
    if (pending !== null) headings.set(line, pending);
    pending = null;
    return true;
  });
  const framed = separator === '|' && rowLines.every(({ text }) => text.trimStart().startsWith('|'));
  const rows = rowLines.map(({ line, text }) => ({ line, cells: splitFields(text, separator, framed) }));
  const doubleSpaced = rows.length > 2 && rows.every(({ line }) => headings.has(line));

  const toBlocks = (fields: readonly Row[]): Block[] => {
    const kept = new Map(fields.map(({ line, cells }) => [line, cells]));
    const blocks: Block[] = [];
    for (const { line } of rows) {
      const heading = headings.get(line);
      if (blocks.length === 0 || (heading !== undefined && !doubleSpaced)) {
        blocks.push({ heading: heading ?? '', rows: [] });
      }
      const cells = kept.get(line);
      const sideBySide = separator === ' ' && cells?.length === 1;
      if (cells) blocks[blocks.length - 1].rows.push({ line, cells: sideBySide ? [...cells[0]] : cells });
    }
    const filled = blocks.filter((block) => block.rows.length > 0);
    return filled.length > 2 ? filled.filter((block) => !block.rows.every(isBlankRow)) : filled;
  };
  return [withoutLabels(rows), { rows, columns: undefined, numbered: false }]
    .filter((reading) => reading !== null)
    .map(({ rows: fields, columns, numbered }) => ({
      blocks: toBlocks(fields),
      size,
      columns: columns ?? (framed ? fields[0]?.cells.length : undefined),
      numbered,
    }))
    .filter(({ blocks }) => blocks.length > 0);
}

/** Every way to see the lines as cells, the likeliest first. */
function candidateTables(all: readonly TextLine[]): CellTable[] {
  const named = takeNamedSize(all);
  const lines = withoutProse(named.lines);
  const size = named.size ?? (lines.length > 1 ? sizeOn(lines[0]) : null);
  if (size === null || size.named) return tablesOf(lines, size);
  const sized = tablesOf(lines.slice(1), size);
  const plain = tablesOf(lines, null);
  const [first, second] = plain.at(-1)?.blocks[0].rows ?? [];
  if (first === undefined || first.cells.length !== second?.cells.length) return sized;
  return size.padded && size.sides[0] < 10 ? [...plain, ...sized] : [...sized, ...plain];
}

/**
 * Has `read` try each way to see the lines as cells. One must give a puzzle, and no other a different
 * one. If none does, the refusal is that of the likeliest.
 */
export function readCellTable<Puzzle>(
  lines: readonly TextLine[],
  read: (table: CellTable) => Puzzle,
): Puzzle {
  const tables = candidateTables(lines);
  // A size line that fits settles the matter.
  const sized = tryReadings(
    tables.filter(({ size }) => size?.padded === false),
    read,
  );
  const { puzzles, refusals } = sized.puzzles.length > 0 ? sized : tryReadings(tables, read);
  if (puzzles.length === 1) return puzzles[0];
  if (puzzles.length === 0) {
    throw (
      refusals.find(({ code }) => code === 'AMBIGUOUS_TEXT') ??
      refusals[0] ??
      badText(lines[0]?.line ?? 1, 'There is no grid, code or link in this text.')
    );
  }
  throw badText(
    tables[0].blocks[0].rows[0].line,
    'The first row or column may be cells or labels. Put the size alone on a line above the grid, such as "6 6".',
    'AMBIGUOUS_TEXT',
  );
}
