// Decides whether two grids in a row are one puzzle or two. Nothing in the text says so: a blank line also
// parts a Suguru's two blocks, and a comment may stand inside a grid. So it goes by how they read.
import { READ_SIDES } from '@puzzles/grid';
import { decide } from '../count';
import { conflicts } from '../rules';
import type { Puzzle } from '../types';
import { MOST_ROWS } from './passages';
import { readingOf, type Reading, type Excerpt } from './excerpt';

/** The fewest cells for which a line among other lines is taken for a whole grid: a 4×4. */
const FEWEST_CELLS_ON_ONE_LINE = 16;
/** Two grids of one size may be halves only if the whole is less than this many times as high as wide. */
const TALLEST_WHOLE = 1.5;

const isLabels = ({ reading }: Excerpt): boolean => reading.fault === 'needsGivens';
const isSuguru = ({ reading }: Excerpt): boolean => reading.puzzle?.game === 'suguru';
const isGivens = ({ reading }: Excerpt): boolean => reading.fault === 'needsRegions';

/** Whether there is a puzzle with exactly one solution. A part of a grid seldom has that. */
export function isProper(puzzle: Puzzle | undefined): boolean {
  return puzzle !== undefined && decide(puzzle).verdict === 'unique';
}

/** Whether each line is a whole grid: the lines are too long to be rows, or make better puzzles than rows. */
export function hasGridOnEachLine(grid: Excerpt): boolean {
  const { rows, options } = grid;
  if (rows.length < 2 || grid.width < FEWEST_CELLS_ON_ONE_LINE || rows.length === grid.width) return false;
  const breaksNoRule = ({ puzzle }: Reading): boolean =>
    !!puzzle && conflicts(puzzle, puzzle.givens).length === 0;
  const sample = rows.slice(0, 4).map((row) => readingOf(row, options));
  const cells = sample.find(({ puzzle }) => puzzle)?.puzzle?.givens.length ?? 0;
  if (cells < FEWEST_CELLS_ON_ONE_LINE || rows.length === cells) return false;
  if (cells > READ_SIDES.max) return true;
  if (sample.every(({ puzzle }) => isProper(puzzle))) return !isProper(grid.reading.puzzle);
  return (
    sample.every(breaksNoRule) && !breaksNoRule(grid.reading) && grid.reading.fault !== 'oneGridOrSeveral'
  );
}

/** The grid that two Takuzu make, one above the other. */
function stacked(upper: Puzzle | undefined, lower: Puzzle | undefined): Puzzle | undefined {
  if (upper?.game !== 'takuzu' || lower?.game !== 'takuzu' || upper.width !== lower.width) return undefined;
  const height = upper.height + lower.height;
  if (height > READ_SIDES.max) return undefined;
  return { ...upper, height, givens: [...upper.givens, ...lower.givens], distinctLines: false };
}

/** Whether two grids are likelier the upper and the lower part of one than two whole ones. */
function arePartsOfOneGrid(upper: Excerpt, lower: Excerpt): boolean {
  const { width } = upper;
  const [above, below] = [upper, lower].map(({ reading, rows }) =>
    rows.length > 1 && reading.puzzle ? reading.puzzle.height : rows.length,
  );
  const isAfterBlank = lower.line > upper.end;
  if (width !== lower.width || isLabels(upper) !== isLabels(lower)) return false;
  if (isAfterBlank && isGivens(lower) && upper.reading.puzzle) return false;
  const cells = (upper.rows.length > 1 ? upper : lower).reading.puzzle?.width ?? width;
  const isLow = above === below ? above + below < cells * TALLEST_WHOLE : Math.min(above, below) < cells;
  if (!isLow && (isAfterBlank || above === below)) return false;
  if (isAfterBlank && lower.hasHeading) return false;
  lower.isWhole = upper.isWhole && above === below;
  if (lower.isWhole) return false;
  // One row may read as a small square, which shows nothing about it.
  const [one, other] = [upper, lower].map(({ reading, rows }) =>
    rows.length > 1 ? reading.puzzle : undefined,
  );
  const areTitledAlike = above === below && upper.hasHeading && lower.hasHeading;
  const isLikelyWhole = !areTitledAlike && (above !== below || above + below === cells || !isAfterBlank);
  if (isLikelyWhole && isProper(stacked(one, other))) return true;
  const [first, second] = [isProper(one), isProper(other)];
  lower.isWhole = first && second;
  return !(first && (second || above === cells)) && !(second && below === cells);
}

/** Whether the next grid is the other block of a Suguru that has a fault. */
function areBlocksOfOneSuguru(held: Excerpt, next: Excerpt): boolean {
  const hasOtherBlock = held.parts.some((part) => isLabels(part) !== isLabels(held.parts[0]));
  if (hasOtherBlock || isLabels(held.parts[0] ?? held) === isLabels(next)) return false;
  // Givens of only 1 and 2 read as a Takuzu, but a real one has letters, another height or one solution.
  const takuzu = held.reading.puzzle ?? next.reading.puzzle;
  if (takuzu === undefined) return true;
  const hasLetters = /[xobw]/i.test((held.reading.puzzle ? held : next).rows.slice(1).join());
  return held.rows.length === next.rows.length && !hasLetters && !isProper(takuzu);
}

/** Whether a line that mentions a puzzle is only the title of a grid, or a note on it. */
function isNoteOn(grid: Reading, { puzzle, fault }: Reading): boolean {
  return !!grid.puzzle && (fault === 'dailyLink' || JSON.stringify(puzzle) === JSON.stringify(grid.puzzle));
}

/**
 * The square grids that stand one under another with nothing between them, or else the grid itself. They
 * must each be a proper puzzle, and the whole must not be one, unless the second is a solution.
 */
export function squaresIn(grid: Excerpt): Excerpt[] {
  if (grid.rows.length < 2 * grid.width) return [grid];
  const { puzzle } = grid.reading;
  if (puzzle === undefined || grid.hasSigns || puzzle.width < 4 || puzzle.height === puzzle.width)
    return [grid];
  const squares = puzzle.height % puzzle.width === 0 ? grid.cutEvery(puzzle.width) : [];
  const puzzles = squares.map(({ reading }) => reading.puzzle);
  if (squares.length < 2 || !puzzles.every(isProper)) return [grid];
  const [first, second] = puzzles.map((each) => each?.givens.includes(null));
  return (first && !second) || !isProper(puzzle) ? squares : [grid];
}

/** Whether a grid plainly needs no other, which spares reading the commonest kinds in a long file. */
function isPlainlyWhole({ text, rows, width }: Excerpt): boolean {
  if (/^\s*\+-[-+]*\+\s*$/.test(rows.at(-1) ?? '') && /^\s*\+-/.test(rows[0])) return true;
  return (
    width >= 4 &&
    rows.length === width &&
    !/region/i.test(text) &&
    rows.every((row) => /^[\s01.,;]*$/.test(row))
  );
}

/** Whether two texts, of which at least one is no puzzle alone, make one puzzle together. */
function readsAsOne(held: Excerpt, next: Excerpt, both: Excerpt): boolean {
  const { puzzle } = both.reading;
  if (puzzle === undefined) return false;
  if (!isSuguru(both)) return next.line === held.end;
  // Givens with 0 for empty can pass for labels, but a proper Takuzu above them shows that they are not.
  if (held.reading.puzzle && isGivens(next) && isProper(held.reading.puzzle)) return false;
  // A drawing ignores the lines around it, and must not hide a faulty grid there.
  const hides = (drawn: Excerpt, other: Excerpt): boolean =>
    drawn.text.includes('+-') &&
    other.rows.length > 1 &&
    isSuguru(drawn) &&
    drawn.reading.puzzle?.height === puzzle.height;
  return !hides(held, next) && !hides(next, held);
}

/** Whether two texts that do not read as one are still one puzzle, with a fault. */
function areOneFaultyPuzzle(held: Excerpt, next: Excerpt): boolean {
  const [one, other] = [held.reading, next.reading];
  const isAfterBlank = next.line > held.end;
  if (isSuguru(held) || isSuguru(next)) return false;
  // A comment may stand inside a drawing, and a row that starts with a hole looks like one.
  if (!isAfterBlank && ((one.fault === 'drawing' && !other.puzzle) || other.fault === 'holes')) return true;
  return areBlocksOfOneSuguru(held, next) || arePartsOfOneGrid(held.parts.at(-1) ?? held, next);
}

/** Whether two grids, of which one has signs, are the parts of a square with a title or a wide gap in it. */
function arePartsOfSignedGrid(held: Excerpt, next: Excerpt): boolean {
  const [upper, lower] = [held.reading.puzzle, next.reading.puzzle];
  if (!upper || !lower) return (upper ? next : held).rows.length === 1 && next.line === held.end;
  return (
    upper.width === lower.width &&
    upper.height + lower.height === upper.width &&
    !(isProper(upper) && isProper(lower))
  );
}

/** The held text with the next grid, if that belongs to the same puzzle. A text without rows is a mention. */
export function joinIfOnePuzzle(held: Excerpt, next: Excerpt): Excerpt | null {
  const isAfterBlank = next.line > held.end;
  const joinedIf = (condition: boolean): Excerpt | null => (condition ? held.joinedTo(next, true) : null);
  if (held.rows.length >= MOST_ROWS) return joinedIf(!isAfterBlank);
  if (held.rows.length === 0) return joinedIf(next.rows.length > 0 && isNoteOn(next.reading, held.reading));
  if (next.rows.length === 0) return joinedIf(isNoteOn(held.reading, next.reading));
  if (isAfterBlank && ((isPlainlyWhole(held) && isPlainlyWhole(next)) || isSuguru(held))) return null;
  if (held.hasSigns || next.hasSigns) return joinedIf(arePartsOfSignedGrid(held, next));
  if (isAfterBlank && /\+-|─/.test(next.text) && isSuguru(next)) return null;
  if (held.reading.puzzle && next.reading.puzzle) {
    return joinedIf(!isSuguru(held) && !isSuguru(next) && arePartsOfOneGrid(held.parts.at(-1) ?? held, next));
  }
  const both = held.joinedTo(next, true);
  return readsAsOne(held, next, both) || areOneFaultyPuzzle(held, next) ? both : null;
}
