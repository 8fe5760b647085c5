// A puzzle as text: its grid, with or without signs, and the comments that give its rules.
import { PuzzleError } from '@puzzles/grid';
import {
  ANY_SIGN,
  badText,
  commentSays,
  faultOf,
  hasDrawnSigns,
  isProse,
  linesWithSigns,
  resultOrRefusal,
  RULE_COMMENTS,
  sayFault,
  signsListedOn,
  suitsExtraDisc,
  type CleanedText,
  type Comment,
  type TextLine,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { extraRules } from '../signs';
import { readPlain } from './plain';
import { looksStacked, readDrawn, type DrawnGrid } from './signs/drawn';
import { readList, refuseNotesOnCells, takeList } from './signs/listed';
import { distinctSigns, type WrittenSign } from './signs/place';
import { hasTakuzuSymbols, puzzleOfRows, type GridOptions } from './symbols';

/** A grid's cells as a puzzle, and the signs drawn between them. */
interface GridWithSigns {
  puzzle: Puzzle;
  signs: WrittenSign[];
}

/** Whether a line has a cross that is far from any other mark, as a sign between two rows is. */
const hasLoneCross = ({ text }: TextLine): boolean => /^\s*[x×](\s{3,}[x×])*\s*$/i.test(text);

/** The grid with the signs between its cells, its refusal, or `null` if it has no signs. */
function drawnGrid(lines: readonly TextLine[]): DrawnGrid | PuzzleError | null {
  const drawn = lines.some(({ text }) => ANY_SIGN.test(text))
    ? resultOrRefusal(() => readDrawn(lines))
    : null;
  return drawn instanceof PuzzleError || drawn?.signs.length ? drawn : null;
}

/** Reads a grid with or without signs. Where a cross may be either, it is a cell if that gives a grid. */
function readBoard(
  lines: readonly TextLine[],
  options: GridOptions,
  isCrossSign: boolean,
): GridWithSigns | null {
  const isSigned = isCrossSign || lines.some(({ text }) => hasDrawnSigns(text));
  const plain = resultOrRefusal(() => readPlain(lines, options));
  const unsigned = plain === null || plain instanceof PuzzleError ? null : { puzzle: plain, signs: [] };
  // Most grids have no room for a sign, which spares reading them twice.
  if (unsigned && !isSigned && !lines.some(({ text }) => /[=≠<,;\t|]|\S {3}/.test(text))) return unsigned;
  const drawn = drawnGrid(lines);
  if (drawn instanceof PuzzleError) {
    const blamesSign = plain instanceof PuzzleError && faultOf(plain)?.[1] === '"="';
    if (isSigned || blamesSign || (plain instanceof PuzzleError && lines.some(hasLoneCross))) throw drawn;
  } else if (drawn && (isSigned || (hasTakuzuSymbols(drawn.rows) && (drawn.isCertain || !unsigned)))) {
    return { puzzle: puzzleOfRows(drawn.rows, options), signs: drawn.signs };
  }
  if (plain instanceof PuzzleError) throw plain;
  return unsigned;
}

/** Reads a grid as people type, paste or save it. `null` if the text is no such grid. */
export function readGrid({ lines, comments }: CleanedText, options: GridOptions): Puzzle | null {
  const saying = (words: string): Comment | undefined =>
    comments.find(({ text }) => commentSays(text, words));
  const { list, rest } = takeList(lines);
  if (list.length > 0 && rest.every(({ text }) => isProse(text))) {
    if (list.every(({ text }) => signsListedOn(text))) throw badText(list[0].line, 'signsAlone');
    return null;
  }
  const board = readBoard(rest, options, saying(RULE_COMMENTS.crossIsSign) !== undefined);
  if (board === null) return null;
  const { puzzle } = board;
  const signs = distinctSigns([...board.signs, ...readList(list, puzzle)], puzzle.width);
  if (signs.length > 0) refuseNotesOnCells(rest, puzzle);
  const extraDisc = saying(RULE_COMMENTS.extraDisc);
  if (extraDisc && !suitsExtraDisc(puzzle))
    throw badText(extraDisc.line, 'extraDiscSides', puzzle.width, puzzle.height);
  const mayRepeat = saying(RULE_COMMENTS.linesRepeat) !== undefined;
  // Released programs rely on the comment of a plain grid overruling `distinctLines: true`.
  const distinctLines =
    signs.length > 0
      ? (options.distinctLines ?? (!mayRepeat && saying(RULE_COMMENTS.linesDiffer) !== undefined))
      : options.distinctLines !== false && !mayRepeat;
  return {
    ...puzzle,
    distinctLines,
    ...extraRules(signs, extraDisc !== undefined),
  };
}

function rowsOf({ width, height, givens }: Puzzle): (number | string)[][] {
  const cells = givens.map((piece) => piece ?? '.');
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** The lines of a grid with signs, under whatever keeps it from being read as something else. */
function signedLines(puzzle: Puzzle): string[] {
  const { width, height, signs = [] } = puzzle;
  const lines = linesWithSigns(rowsOf(puzzle), signs, ({ same }) => (same ? '=' : 'x'));
  // Whole columns or whole lines of x, and no other sign, would also make a plain grid with x for a cell.
  const inRows = signs.filter(({ cells }) => cells[1] - cells[0] === 1).length;
  const fillsLines =
    inRows === 0
      ? lines.every((line) => [0, width].includes(line.replaceAll(' ', '').length))
      : inRows === signs.length && inRows === (width - 1) * height;
  const looksPlain = fillsLines && !signs.some(({ same }) => same);
  return [
    ...(looksPlain ? [`# ${RULE_COMMENTS.crossIsSign}`] : []),
    ...(looksStacked(width, height) ? [`${width}x${height}`] : []),
    ...lines,
  ];
}

/** The puzzle as rows of 1, 0 and dots, under a comment for each rule that they do not show. */
export function writeGrid(puzzle: Puzzle): string {
  const { width, height, distinctLines, extraDisc } = puzzle;
  if (extraDisc && !suitsExtraDisc(puzzle)) {
    throw new PuzzleError('BAD_OPTION', sayFault(['extraDiscSides', width, height]));
  }
  const hasSigns = Boolean(puzzle.signs?.length);
  const comments = [
    hasSigns && distinctLines && RULE_COMMENTS.linesDiffer,
    !hasSigns && !distinctLines && RULE_COMMENTS.linesRepeat,
    extraDisc && RULE_COMMENTS.extraDisc,
  ].flatMap((words) => (words ? [`# ${words}`] : []));
  return [...comments, ...(hasSigns ? signedLines(puzzle) : rowsOf(puzzle).map((row) => row.join(' ')))].join(
    '\n',
  );
}
