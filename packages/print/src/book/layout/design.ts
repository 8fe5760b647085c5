import { STARS, type Grid, type Puzzle, type Stars } from '@puzzles/games';
import type { BoardLook, BoardPlace } from '../../board/look';
import { drawBoard } from '../../board/draw-board';
import { styleOf } from '../../games';
import { starCorners, GREY, type Box, type Face, type PathCommand, type Shape } from '../../shape';
import { POINTS_PER_MM, WRITABLE_MM } from '../../units';
import type { BookEntry } from '../entries';
import type { BookSettings } from '../settings';
import { geometryOf, type PageGeometry } from '../trim';
import { wordsOf, type BookWords } from '../words';
import type { TextStyle, Typesetter } from './typesetter';

/** The thinnest line that print-on-demand services take is 0.75 pt. This leaves room for rounding. */
const THINNEST_LINE = 0.8;
/** In points. */
const SMALLEST_TYPE = { usual: 7, large: 16 };
/** The sizes of type in `designOf` are for a page of 6×9 inches. On a larger page they grow, up to a limit. */
const BASE_TRIM = { width: 432, height: 648 };
const MOST_TYPE_SCALE = 1.25;
/**
 * A border's weight: so many points plus a share of the cell's side, up to `most`. In large print it is only a share.
 */
const BORDER = { points: 1.2, share: 0.04, most: 3.2 };
const LARGE_BORDER_SHARE = 0.115;

/** Room for the half of a frame that lies outside the cells, in points. */
export const FRAME = 2;

/** The sides of cells, in points. */
interface CellSides {
  /** The least that can be written in. */
  smallest: number;
  /** Without `perPage`, a page holds as many puzzles as keep this size. */
  comfortable: number;
  largest: number;
  /** The least in which a solution can be read, and the least if it has signs. */
  solution: number;
  solutionWithSigns: number;
}

const CELLS: Record<'usual' | 'large', CellSides> = {
  usual: {
    smallest: WRITABLE_MM * POINTS_PER_MM,
    comfortable: 10 * POINTS_PER_MM,
    largest: 54,
    solution: 10.7,
    solutionWithSigns: 12.7,
  },
  // A digit of 16 pt needs a cell of 8 mm.
  large: {
    smallest: 8 * POINTS_PER_MM,
    comfortable: 15 * POINTS_PER_MM,
    largest: 66,
    solution: 21,
    solutionWithSigns: 22.5,
  },
};

type StyleName =
  | 'title'
  | 'heading'
  | 'subheading'
  | 'number'
  | 'subtitle'
  | 'body'
  | 'note'
  | 'capitals'
  | 'strong'
  | 'label';

/** Everything that decides how a book's pages look. */
export interface Design {
  book: BookSettings;
  words: BookWords;
  type: Typesetter;
  page: PageGeometry;
  styles: Record<StyleName, TextStyle>;
  cells: CellSides;
  /** No text is smaller, in points. */
  smallestType: number;
}

/** What is known only once all pages are planned and all puzzles rated. */
export interface BookFacts {
  /** In the order of their numbers. */
  entries: readonly BookEntry[];
  /** The page of each puzzle's solution. */
  solutionPages: readonly number[];
  /** The first page of how to play, of each chapter, and of the solutions. */
  contentsPages: readonly number[];
}

/** A page whose size is settled. It is drawn later, so that a long book is never all in memory as shapes. */
export interface PlannedPage {
  /** The running head. A page that opens a section has none. */
  head?: string;
  /** Without this, a left-hand page has the book's title in place of `head`. */
  headOnBothSides?: boolean;
  /** Whether it shows its number. */
  numbered: boolean;
  /** How many puzzles or solutions it shows. */
  cards: number;
  draw(area: Box, facts: BookFacts, rightHand: boolean): Shape[];
}

/** The design of a book whose binding needs an inside margin of `leastGutter`. */
export function designOf(book: BookSettings, type: Typesetter, leastGutter: number): Design {
  const { largePrint, trim } = book;
  const smallestType = SMALLEST_TYPE[largePrint ? 'large' : 'usual'];
  // Type grows with the page, but more slowly.
  const scale = Math.min(
    MOST_TYPE_SCALE,
    Math.sqrt(Math.min(trim.width / BASE_TRIM.width, trim.height / BASE_TRIM.height)),
  );
  const style = (face: Face, usual: number, large: number, leading: number, tracking?: number): TextStyle => {
    const size = Math.max(
      smallestType,
      largePrint ? large * (large > smallestType ? scale : 1) : usual * scale,
    );
    return { face, size, leading: size * leading, tracking };
  };
  // Italics and spaced capitals are hard on weak eyes, so large print has neither.
  const italic = largePrint ? 'serif' : 'italic';
  const styles = {
    title: style('serif', 36, 38, 1.15),
    heading: style('serif', 25, 28, 1.2),
    subheading: style('serif', 15, 21, 1.3),
    number: style('serif', 21, 27, 1),
    subtitle: style(italic, 14, 18, 1.35),
    body: style('serif', 10, 16, largePrint ? 1.4 : 1.48),
    note: style(italic, 8.5, 16, 1.35),
    capitals: style('semibold', 7.5, 16, 1.5, largePrint ? undefined : 0.1),
    strong: style('semibold', 8.5, 16, 1.4),
    label: style('regular', 8, 16, 1.35),
  };
  return {
    book,
    words: wordsOf(book),
    type,
    page: geometryOf(trim, leastGutter, styles.label.size),
    styles,
    cells: CELLS[largePrint ? 'large' : 'usual'],
    smallestType,
  };
}

/** The least side at which a puzzle's cells can be read, where nobody writes in them. */
export function legibleSide({ book, cells }: Design, puzzle: Puzzle): number {
  return styleOf(puzzle, book.symbols).signs.length > 0 ? cells.solutionWithSigns : cells.solution;
}

/** Draws a board as the book does. Its cell lines cannot be fine, so its borders are heavier than a pack's. */
export function drawBookBoard(
  { book, smallestType }: Design,
  puzzle: Puzzle,
  grid: Grid,
  place: BoardPlace,
  marks: Pick<BoardLook, 'hint' | 'coordinates'> = {},
): Shape[] {
  const { symbols, largePrint } = book;
  const borderWeight = largePrint
    ? Math.min(2 * FRAME, place.side * LARGE_BORDER_SHARE)
    : Math.min(BORDER.most, BORDER.points + place.side * BORDER.share);
  const lineWeight = largePrint ? 1 : THINNEST_LINE;
  return drawBoard(puzzle, grid, place, {
    symbols,
    thinnest: THINNEST_LINE,
    smallestType,
    lineWeight,
    borderWeight,
    ...marks,
  });
}

/** A horizontal rule. */
export function rule(x: number, y: number, width: number): Shape {
  return { kind: 'boxes', boxes: [{ x, y, width, height: THINNEST_LINE }], grey: GREY.ink };
}

/** A star's measures as shares of the size of the text beside it, and the grey of those that a puzzle lacks. */
const STAR = { radius: 0.52, pitch: 1.14, rise: 0.35, unearned: 0.8 };

/** The width of the seven stars beside text of this size. */
export function starsWidth(size: number): number {
  return ((STARS.length - 1) * STAR.pitch + 2 * STAR.radius) * size;
}

/**
 * Seven stars from `x`, on the baseline `y`. Those that the puzzle lacks are grey, since an outline would be too thin.
 */
export function drawStars(stars: Stars, x: number, y: number, size: number): Shape[] {
  return STARS.map((_, star) => {
    const centre = { x: x + (STAR.radius + star * STAR.pitch) * size, y: y - STAR.rise * size };
    const corners = starCorners({ ...centre, radius: STAR.radius * size });
    const path = corners.map((corner, index): PathCommand => [index === 0 ? 'M' : 'L', ...corner]);
    return { kind: 'outline', path: [...path, ['Z']], grey: star < stars ? GREY.ink : STAR.unearned };
  });
}
