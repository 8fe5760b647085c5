import { puzzleNumber, type Puzzle } from '@puzzles/games';
import type { Box, Shape, Size } from '../../shape';
import type { BookEntry } from '../entries';
import { drawBookBoard, FRAME, drawStars, starsWidth, type Design } from './design';
import { ascent } from './flow';

/** What a card shows. */
export interface CardContent {
  entry: BookEntry;
  withLevel: boolean;
  number: number;
  solutionPage: number;
}

/** A puzzle with its number, stars and notes, sized for a slot. Puzzles of one size and rule share one. */
export interface PuzzleCard extends Size {
  /** The side of a cell. */
  side: number;
  /** Draws it at `corner`. Labels beside the board are on the page's outer side, where a thumb finds them. */
  draw(content: CardContent, corner: Pick<Box, 'x' | 'y'>, rightHand: boolean): Shape[];
}

/** The height of figures in Literata, as a share of the size. */
const FIGURE_HEIGHT = 0.72;
/** Labels beside a board must give cells this much larger, or they go above and under it. */
const GAIN_BESIDE = 1.05;
/** The gap between a board and the text above or under it, as a share of that text's size. */
const BOARD_GAP = 0.3;
/** In points. */
const LARGEST_STAR = 13;

interface Notes {
  /** The level, and the second number if the book shows it. */
  about: string[];
  remarks: string[];
  pointer: string;
}

function notesOf(
  { book, words }: Design,
  puzzle: Puzzle,
  level: string,
  number: number,
  page: string,
): Notes {
  return {
    about: [level, book.puzzleNumbers ? words.pack.number(number) : ''].filter(Boolean),
    remarks: words.remarks(puzzle),
    pointer: words.solutionOn(page),
  };
}

function realNotes(
  design: Design,
  { entry: { puzzle, level }, withLevel, solutionPage }: CardContent,
): Notes {
  return notesOf(
    design,
    puzzle,
    withLevel ? design.words.level(level) : '',
    puzzleNumber(puzzle),
    String(solutionPage),
  );
}

/** Notes as long as any can be, so that a board's size does not depend on its level or page. */
function longestNotes(design: Design, puzzle: Puzzle): Notes {
  return notesOf(design, puzzle, design.words.longestLevels[0], 888_888, '000');
}

function sideWithin({ cells }: Design, puzzle: Puzzle, width: number, height: number): number {
  return Math.min(cells.largest, (width - 2 * FRAME) / puzzle.width, (height - 2 * FRAME) / puzzle.height);
}

function board(design: Design, { puzzle }: BookEntry, x: number, y: number, side: number): Shape[] {
  return drawBookBoard(design, puzzle, puzzle.givens, { x: x + FRAME, y: y + FRAME, side });
}

function starSize({ styles }: Design): number {
  return Math.min(styles.label.size, LARGEST_STAR);
}

/** The number and stars above the board, and the notes under it. */
function stackedCard(design: Design, puzzle: Puzzle, slot: Size): PuzzleCard | null {
  const { type, styles, book } = design;
  const { label, note } = styles;
  const headHeight = styles.number.size * (FIGURE_HEIGHT + BOARD_GAP);
  const stars = book.stars ? starsWidth(starSize(design)) + label.size : 0;
  const leastWidth =
    type.width(String(book.puzzles.length).replace(/\d/g, '0'), styles.number) + stars + 2 * FRAME;
  if (leastWidth > slot.width) return null;

  const longest = longestNotes(design, puzzle);
  const sharesLine = (width: number): boolean =>
    type.width(longest.about.join(' · '), label) + label.size + type.width(longest.pointer, note) <= width;
  const linesOf = (
    { about, remarks, pointer }: Notes,
    width: number,
  ): { left: string[]; pointer: string[] } => ({
    left: [about.join('\u00a0· '), ...remarks]
      .filter(Boolean)
      .flatMap((each) => type.wrap(each, label, width)),
    pointer: type.wrap(pointer, note, width),
  });
  // Fewer lines of notes leave a larger board, and a larger board needs fewer lines.
  for (let lines = 1; ; lines++) {
    const footHeight = label.size * BOARD_GAP + lines * label.leading;
    const side = sideWithin(design, puzzle, slot.width, slot.height - headHeight - footHeight);
    if (side <= 0) return null;
    const boardWidth = puzzle.width * side + 2 * FRAME;
    const width = Math.max(boardWidth, leastWidth);
    const room = width - 2 * FRAME;
    const needed = linesOf(longest, room);
    if (needed.left.length + (sharesLine(room) ? 0 : needed.pointer.length) > lines) continue;
    const boardBottom = headHeight + puzzle.height * side + 2 * FRAME;
    return {
      side,
      width,
      height: boardBottom + footHeight,
      draw(content, { x, y }) {
        const [left, right] = [x + FRAME / 2, x + width - FRAME / 2];
        const baseline = y + styles.number.size * FIGURE_HEIGHT;
        const first = y + boardBottom + label.size * BOARD_GAP + ascent(label);
        const own = linesOf(realNotes(design, content), room);
        return [
          ...type.line(String(content.number), styles.number, { x: left, y: baseline }),
          ...(book.stars
            ? drawStars(content.entry.stars, right - starsWidth(starSize(design)), baseline, starSize(design))
            : []),
          ...board(design, content.entry, x + (width - boardWidth) / 2, y + headHeight, side),
          ...type.lines(own.left, label, { x: left, y: first }),
          ...type.lines(
            own.pointer,
            note,
            sharesLine(room)
              ? { x: right, y: first, anchor: 'end' }
              : { x: left, y: first + own.left.length * label.leading },
          ),
        ];
      },
    };
  }
}

/** The number, stars and notes in a column beside the board. */
function sideCard(design: Design, puzzle: Puzzle, slot: Size): PuzzleCard | null {
  const { type, styles, book } = design;
  const { label, note } = styles;
  const longest = longestNotes(design, puzzle);
  const column = Math.max(
    starsWidth(starSize(design)),
    type.longestWord(longest.pointer, note),
    ...[...longest.about, ...longest.remarks].map((each) => type.longestWord(each, label)),
  );
  const gap = styles.number.size * 0.75;
  const side = sideWithin(design, puzzle, slot.width - column - gap, slot.height);
  const [boardWidth, height] = [puzzle.width * side + 2 * FRAME, puzzle.height * side + 2 * FRAME];
  const numberBaseline = FRAME / 2 + styles.number.size * FIGURE_HEIGHT;
  const starsBaseline = numberBaseline + (book.stars ? starSize(design) * 2 : label.size * BOARD_GAP);
  const linesOf = ({ about, remarks, pointer }: Notes): { top: string[]; foot: string[] } => ({
    top: [...about, ...remarks].flatMap((each) => type.wrap(each, label, column)),
    foot: type.wrap(pointer, note, column),
  });
  const needed = linesOf(longest);
  if (side <= 0 || starsBaseline + (needed.top.length + needed.foot.length + 1.3) * label.leading > height)
    return null;
  const width = boardWidth + gap + column;
  return {
    side,
    width,
    height,
    draw(content, { x, y }, rightHand) {
      const { top, foot } = linesOf(realNotes(design, content));
      const edge = rightHand
        ? ({ x: x + boardWidth + gap, anchor: 'start' } as const)
        : ({ x: x + column, anchor: 'end' } as const);
      const starsLeft = edge.x - (rightHand ? 0 : starsWidth(starSize(design)));
      return [
        ...type.line(String(content.number), styles.number, { ...edge, y: y + numberBaseline }),
        ...(book.stars ? drawStars(content.entry.stars, starsLeft, y + starsBaseline, starSize(design)) : []),
        ...board(design, content.entry, rightHand ? x : x + column + gap, y, side),
        ...type.lines(top, label, { ...edge, y: y + starsBaseline + label.leading * 1.25 }),
        ...type.lines(foot, note, { ...edge, y: y + starsBaseline + label.leading * (top.length + 2) }),
      ];
    },
  };
}

/** The card that gives a puzzle the largest cells in a slot, or `null` if not even its labels fit. */
export function fitCard(design: Design, puzzle: Puzzle, slot: Size): PuzzleCard | null {
  const [stacked, beside] = [stackedCard(design, puzzle, slot), sideCard(design, puzzle, slot)];
  if (!stacked || !beside) return stacked ?? beside;
  const needed = stacked.side < design.cells.smallest ? 1 : GAIN_BESIDE;
  return beside.side > stacked.side * needed ? beside : stacked;
}
