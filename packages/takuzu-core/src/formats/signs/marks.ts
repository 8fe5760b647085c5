// The first stage of reading signs between cells: lines become marks, each with its place across the page.
import { columnName } from '@puzzles/grid';
import {
  badText,
  isLoneWord,
  isProse,
  mayBeSign,
  sizeOn,
  splitFields,
  takeNamedSize,
  type StatedSize,
  type TextLine,
} from '@puzzles/grid/internal';

/** A cell, a sign or a piece of a border. `at` counts the columns of a text, or the fields of a sheet. */
export interface Mark {
  text: string;
  at: number;
  /** The column of a sign whose line has a mark for every cell, wherever it stands. */
  column?: number;
}

/** A line of a grid, without its row number. */
export interface MarkedLine {
  line: number;
  marks: Mark[];
  /** How many blank lines stand above it. */
  blanks: number;
  /** In a sheet, how many fields it has. */
  fields?: number;
}

const MARK = /!=|<>|=+|[^\s|,;"']/gu;
const SEPARATORS = [';', ',', '\t', '|'] as const;
/** A line that only frames a table. */
const RULER = /^(?=.*(?:\+=|=\+|\|==))[\s=+|:]+$|^(?=.*(?:-\+|\+-|:-|-:|\|.*--))[-\s+|:]+$/;
const TAB_WIDTH = 8;
/** Four times the lines of the largest board, and many times its longest row. */
const MOST_LINES = 400;
const LONGEST_LINE = 1000;

/** The characters that editors may show two columns wide. They differ, so each choice is tried. */
const WIDE_CHARACTERS = [/$^/, /\p{Extended_Pictographic}|[☾☽]/u, /\p{Emoji_Presentation}/u];

const isTitle = (line: TextLine): boolean =>
  (/={3}/.test(line.text) || !/^[-+|\s.*=≠×x01smo]*$/i.test(line.text)) &&
  (isProse(line.text) ||
    /^\s*\(?\d+[.):]\s*$/.test(line.text) ||
    isLoneWord(line, { ...line, afterBlank: true }));

/** The lines with a dot in each box of a drawn table that holds nothing. */
function withEmptyBoxesAsDots(lines: readonly TextLine[]): readonly TextLine[] {
  const border = lines.find(({ text }) => /^\s*(\+-{1,9}){2,}\+\s*$/.test(text))?.text ?? '';
  const boxes = [...border.matchAll(/-+/g)].map(({ index, 0: dashes }) => [index, index + dashes.length]);
  if (boxes.length === 0 || lines.some(({ text }) => /\|.*[._?·]/.test(text))) return lines;
  return lines.map((line) => {
    const characters = [...line.text];
    if (characters[boxes[0][0] - 1] !== '|') return line;
    for (const [from, to] of boxes)
      if (characters.slice(from, to).every((character) => character === ' '))
        characters[(from + to) >> 1] = '.';
    return { ...line, text: characters.join('') };
  });
}

/** The lines of the grid itself, and the size that stands above them. */
export function gridLines(all: readonly TextLine[]): { lines: TextLine[]; size: StatedSize | null } {
  const named = takeNamedSize(all);
  const tooLarge = named.lines.find(({ text }, at) => at === MOST_LINES || text.length > LONGEST_LINE);
  if (tooLarge) throw badText(tooLarge.line, 'tooManyRows');
  const kept = withEmptyBoxesAsDots(named.lines).filter(({ text }) => !RULER.test(text));
  const start = kept.findIndex((line) => !isTitle(line));
  const lines = kept.slice(Math.max(0, start), kept.findLastIndex((line) => !isTitle(line)) + 1);
  // With 1 and 2 for pieces, `2 x 2` is likelier a row.
  const stated = lines.length > 1 && !/^\s*2 [x×] 2\s*$/.test(lines[0].text) ? sizeOn(lines[0]) : null;
  const size = stated && (!stated.padded || stated.sides[0] > 2) ? stated : null;
  const below = size ? lines.slice(lines.findIndex((line, at) => at > 0 && !isTitle(line))) : lines;
  const note = below.find(isTitle);
  if (note) throw badText(note.line, / [=≠] |\. +\./.test(note.text) ? 'wordsInRow' : 'secondGrid');
  const worded = kept.find((line) => !lines.includes(line) && /([01.] +([=x×] +)?){3}[01.]/.test(line.text));
  if (worded) throw badText(worded.line, 'wordsInRow');
  return { lines: below, size: named.size ?? size };
}

function marksByColumn(text: string, wide: RegExp): Mark[] {
  const columns: number[] = [];
  let column = 0;
  for (const character of text) {
    columns.push(...new Array<number>(character.length).fill(column));
    column += character === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : wide.test(character) ? 2 : 1;
  }
  return [...text.matchAll(MARK)].map(({ 0: mark, index }) => ({
    text: mark.startsWith('=') ? '=' : mark,
    at: columns[index + ((mark.length - 1) >> 1)],
  }));
}

function marksByField(fields: readonly string[]): Mark[] {
  return fields.flatMap((field, at) => {
    const isWord = field === '-1' || (/^[^\s=]{3,}$/.test(field) && /[^\P{L}xo]/iu.test(field));
    const marks = isWord ? [field] : (field.match(MARK) ?? []);
    // A sign that shares a field with a cell stands beside that cell.
    const cell = Math.max(
      0,
      marks.findIndex((mark) => !mayBeSign(mark)),
    );
    return marks.map((text, index) => ({ text, at: at + (index - cell) / (2 * marks.length) }));
  });
}

/** The separator of a sheet. Bars also stand for "no sign" between cells, so they must part every line alike. */
function separatorOf(lines: readonly TextLine[]): (typeof SEPARATORS)[number] | undefined {
  return SEPARATORS.find((separator) => {
    const counts = lines.map(
      ({ text }) => (separator === '\t' ? text.replace(/^\t(?!\t)|\t$/g, '') : text).split(separator).length,
    );
    if (separator === '|')
      return (
        counts[0] > 2 &&
        lines.every(({ text }, at) => counts[at] === counts[0] && !/[^\s|][^|]{2,}[^\s|]/.test(text))
      );
    const isParted = (text: string): boolean =>
      text.split(separator).every((field) => field.trim().length <= 5);
    return lines.filter(({ text }, at) => counts[at] > 1 && isParted(text)).length * 2 >= lines.length;
  });
}

const numberName = (index: number): string => String(index + 1);

/** How many columns a line names, as A, B, C… or 1, 2, 3… */
function namedColumns({ marks }: MarkedLine): number {
  const written = marks
    .map(({ text }) => text)
    .join('')
    .toUpperCase();
  for (const [nameOf, least] of [
    [columnName, 2],
    [numberName, 3],
  ] as const) {
    let [names, count] = ['', 0];
    while (names.length < written.length) names += nameOf(count++);
    if (names === written && count >= least) return count;
  }
  return 0;
}

/** The lines without the labels that start their rows, if they have them. */
function withoutRowLabels(
  lines: readonly MarkedLine[],
  nameOf: (row: number) => string,
  least: number,
): readonly MarkedLine[] | null {
  let count = 0;
  let isLabelled = true;
  const bare = lines.map((line) => {
    const written = line.marks.map(({ text }) => text).join('');
    if (line.marks.every(({ text }) => mayBeSign(text) || /[-+]/.test(text))) return line;
    const label = nameOf(count++);
    isLabelled &&= written.toUpperCase().startsWith(label);
    const [last, next] = line.marks.slice(label.length - 1);
    const isPunctuated = /[.:)]/.test(next?.text ?? '') && next.at - last.at <= (line.fields ? 0.5 : 1);
    return { ...line, marks: line.marks.slice(label.length + Number(isPunctuated)) };
  });
  return isLabelled && count >= least ? bare : null;
}

/** A grid's lines as marks, without their labels. */
export interface MarkedGrid {
  lines: readonly MarkedLine[];
  /** The marks that name its columns, if it has any. */
  header: readonly Mark[];
}

/** Each way to measure where the marks stand, the likeliest first. */
export function markedGrids(lines: readonly TextLine[], all: readonly TextLine[]): MarkedGrid[] {
  const separator = separatorOf(lines);
  const hasEmoji = lines.some(({ text }) => WIDE_CHARACTERS[1].test(text));
  // A blank line may also stand above a border that was dropped.
  const blanksBetween = (from: number, to: number): number =>
    all.reduce(
      (sum, { line, afterBlank }, at) =>
        afterBlank && line > from && line <= to ? sum + line - all[at - 1].line - 1 : sum,
      0,
    );
  return WIDE_CHARACTERS.slice(0, hasEmoji && !separator ? undefined : 1).map((wide) => {
    const marked = lines.map(({ line, text }, at): MarkedLine => {
      const blanks = blanksBetween(lines[at - 1]?.line ?? line, line);
      if (!separator) return { line, blanks, marks: marksByColumn(text, wide) };
      const framed = separator === '|' && text.trimStart().startsWith('|');
      const fields = splitFields(text, separator, framed);
      return { line, blanks, marks: marksByField(fields), fields: fields.length };
    });
    const top = marked.findIndex(({ marks }) => marks.length > 0);
    const hasHeader = top >= 0 && namedColumns(marked[top]) > 0;
    const body = hasHeader ? marked.slice(top + 1) : marked;
    const least = hasHeader ? 2 : 3;
    const bare = withoutRowLabels(body, numberName, least) ?? withoutRowLabels(body, columnName, least);
    return { lines: bare ?? body, header: hasHeader ? marked[top].marks : [] };
  });
}
