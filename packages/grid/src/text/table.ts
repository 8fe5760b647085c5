// Cuts the lines of a grid into cells. Where that can be done in several ways, each is tried.
import { PuzzleError } from '../checks/error';
import type { Fault } from './faults';
import { findSeparator, isBlankRow, isTableBorder, splitFields, type Row, type Separator } from './fields';
import { withoutLabels } from './labels';
import type { TextLine } from './lines';
import { continuesRows, holdsRow, isLoneWord, isProse, matchesRow, startsWithNumbering } from './prose';
import { badText, tryReadings } from './refusals';
import { sizeOn, takeNamedSize, takeSizePrefix, type StatedSize } from './size';

/** Rows with no blank line or heading between them. */
export interface Block {
  /** The title or heading above the rows, or `''`. */
  heading: string;
  rows: Row[];
}

/** One way to cut a text into cells, before a game gives them a meaning. */
export interface CellTable {
  /** At least one, each with at least one row. */
  blocks: Block[];
  size: StatedSize | null;
  /** The number of columns, if column letters or a frame of bars show it. */
  columns: number | undefined;
  /** Whether the rows were numbered, in which case an empty row is part of the grid. */
  numbered: boolean;
}

/** One way to write a game's puzzles as a table of cells. One that is only refused has a `fault`. */
export type TableForm<Puzzle> = {
  /** Whether a table is meant as this form, even if it has a fault. */
  recognises: (table: CellTable) => boolean;
} & ({ read: (table: CellTable) => Puzzle } | { fault: Fault });

/** Two blocks of the largest board, with room for empty rows around them. */
const MOST_ROWS = 400;
const MOST_CHARACTERS = 200_000;

/** A line of the grid. `heading` is `null` unless it starts a block, and `''` if that block has no heading. */
type GridLine = TextLine & { heading: string | null };

/** Drops titles and notes, keeping each as the heading of the block below it. */
function withoutProse(lines: readonly TextLine[]): GridLine[] {
  const kept: GridLine[] = [];
  let heading: string | null = '';
  lines.forEach((line, index) => {
    if (line.afterBlank) heading ??= '';
    const [above, below] = [lines[index - 1], lines[index + 1]];
    const isRow = (): boolean =>
      (heading === null && continuesRows(line, above)) || matchesRow(line, above) || matchesRow(line, below);
    if ((isProse(line.text) && !isRow()) || (kept.length === 0 && isLoneWord(line, below))) {
      const rows = [!line.afterBlank && above, !below?.afterBlank && below];
      if (rows.some((row) => row && holdsRow(line.text, row.text))) throw badText(line.line, 'wordsInRow');
      heading = line.text.trim();
      return;
    }
    kept.push({ ...line, heading });
    heading = null;
  });
  // A whole grid on one line may be an item of a numbered list.
  if (kept.length === 1)
    return [{ ...kept[0], text: kept[0].text.replace(/^\s*\d+[.):] +(?=\S{16,}\s*$)/, '') }];
  return startsWithNumbering(kept) ? [{ ...kept[1], heading: kept[0].text }, ...kept.slice(2)] : kept;
}

/** How many of the lines could still be one puzzle. */
function countWithinLimits(lines: readonly TextLine[]): number {
  let characters = 0;
  const over = lines.findIndex(
    ({ text }, index) => index === MOST_ROWS || (characters += text.length) > MOST_CHARACTERS,
  );
  return over < 0 ? lines.length : over;
}

/** Whether a line of single dashes is a rule above the grid, and is not a row of empty cells. */
function underlines(lines: readonly GridLine[], index: number, separator: Separator): boolean {
  const { text, heading, afterBlank } = lines[index];
  const alone = (): boolean => lines.every((other, at) => at === index || !other.text.includes('-'));
  if (!/^[-| ]+$/.test(text) || !text.includes('-')) return false;
  if (separator === '|') return index === 1 && (alone() || /\| *a *\| *b *\|/i.test(lines[0].text));
  if (index > 0 || !/^-{3,}$/.test(text.trim()) || !alone() || lines.length < 2) return false;
  const below = lines[1].text.trim();
  if (text.trim().length !== below.length || /[\s,;]/.test(below)) return true;
  if (!heading || afterBlank) return false;
  throw badText(lines[index].line, 'underline');
}

/** The tables that these lines may be: one with column letters and row numbers removed, and one as written. */
function tablesOf(lines: readonly GridLine[], size: StatedSize | null): CellTable[] {
  const separator = findSeparator(lines.filter(({ text }) => !isTableBorder(text, ' ')));
  const headings = new Map<number, string>();
  let pending: string | null = null;
  const rowLines = lines.filter(({ line, text, heading }, index) => {
    pending = heading === null ? pending : heading || (pending ?? '');
    const blank = separator === ' ' ? !/[^\s,;|"]/.test(text) : separator !== '\t' && text.trim() === '';
    const border = isTableBorder(text, separator) || underlines(lines, index, separator);
    // A Markdown table must have a header, so an empty first row may be just that. Giving the block a heading
    // lets the reader drop such a row, as it drops the gap under a title.
    if (border && index === 1 && headings.has(lines[0].line)) headings.set(lines[0].line, text);
    if (blank) pending ??= '';
    if (blank || border) return false;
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
    .filter((candidate) => candidate !== null)
    .map(({ rows: fields, columns, numbered }) => ({
      blocks: toBlocks(fields),
      size,
      columns: columns ?? (framed ? fields[0]?.cells.length : undefined),
      numbered,
    }))
    .filter(({ blocks }) => blocks.length > 0);
}

/** Every way to cut the lines into cells, the likeliest first. */
function candidateTables(lines: readonly GridLine[], namedSize: StatedSize | null): CellTable[] {
  const size = namedSize ?? (lines.length > 1 ? sizeOn(lines[0]) : null);
  if (size === null || size.named) return tablesOf(lines, size);
  const sized = tablesOf(lines.slice(1), size);
  const unsized = tablesOf(lines, null);
  const [first, second] = unsized.at(-1)?.blocks[0].rows ?? [];
  // A line that looks like a size can also be the first row, but only if it is as long as the second.
  if (first === undefined || first.cells.length !== second?.cells.length) return sized;
  return size.padded && size.sides[0] < 10 ? [...unsized, ...sized] : [...sized, ...unsized];
}

/** Reads each table as one form. If none gives a puzzle, it returns the error of the likeliest. */
function readAs<Puzzle>(
  tables: readonly CellTable[],
  read: (table: CellTable) => Puzzle,
): Puzzle | PuzzleError {
  // If a size line fits the grid, the ways that ignore it are not tried.
  const sized = tryReadings(
    tables.filter(({ size }) => size?.padded === false),
    read,
  );
  const { puzzles, refusals } = sized.puzzles.length > 0 ? sized : tryReadings(tables, read);
  if (puzzles.length > 1) return badText(tables[0].blocks[0].rows[0].line, 'labelsOrCells');
  return puzzles[0] ?? refusals.find(({ code }) => code === 'AMBIGUOUS_TEXT') ?? refusals[0];
}

/**
 * Reads the lines as the first of the forms that gives a puzzle or recognises them. A form's refusal counts
 * only if it recognises them. If none does, the result is `null`.
 */
export function readCellTable<Puzzle>(
  all: readonly TextLine[],
  forms: readonly TableForm<Puzzle>[],
): Puzzle | null {
  const named = takeSizePrefix(all) ?? takeNamedSize(all);
  const lines = withoutProse(named.lines);
  const count = countWithinLimits(lines);
  const tables = candidateTables(count < lines.length ? lines.slice(0, count) : lines, named.size);
  if (tables.length === 0) return null;
  for (const form of forms) {
    const isTooLarge = count < lines.length;
    const result = 'read' in form && !isTooLarge ? readAs(tables, form.read) : null;
    if (result !== null && !(result instanceof PuzzleError)) return result;
    if (!tables.some(form.recognises)) continue;
    if ('fault' in form) throw badText(tables[0].blocks[0].rows[0].line, ...form.fault);
    throw result ?? badText(lines[count].line, 'tooManyRows');
  }
  return null;
}
