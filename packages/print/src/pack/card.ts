import type { Grid, Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { boardWeights } from '../board/look';
import { drawBoard } from '../board/draw-board';
import { wrap } from '../text/fit';
import { GREY, text, type Box, type Drawing, type Shape } from '../shape';
import { lineHeading, STACK_LEADING, stackedHeading, type Labels } from './card-heading';
import { measures } from '../text/measures';
import type { QrCode } from './qr-code';

/** A board with the words around it. */
export interface Card extends Labels {
  puzzle: Puzzle;
  grid: Grid;
  symbols: Symbols;
  /** The most that a cell's side may be, in points. */
  largestCell: number;
  /** Whether the words around a tall board keep to its width. */
  fitShapes: boolean;
  /** Notes under the board; there may be none. */
  caption: readonly string[];
  qr?: QrCode & { label: string };
}

/** The parts of a card that decide how large its cells are. They are known before its puzzle is solved. */
export type CardOutline = Pick<Card, 'puzzle' | 'largestCell' | 'caption' | 'qr' | 'fitShapes'>;

/** A card whose size is known, but not yet its place on the page. */
export interface SizedCard {
  width: number;
  height: number;
  draw(x: number, y: number): Drawing;
}

/** A cell's side, and the room beside the board and under it. */
interface Division {
  side: number;
  beside: number;
  under: number;
}

const CAPTION_SIZE = 7;
const CAPTION_HEIGHT = 12;
const CAPTION_LEADING = 9;
/** The widths of a tall board, in points, under which its heading gets a second line and a third. */
const NARROW_BOARDS = [190, 130];
/** In a narrower slot, a QR code beside the board would leave too little room for the heading. */
const WIDE_SLOT = 200;
/** The size of a card's name in points, which grows with the width of its slot. */
const NAME_SIZE = { least: 7, most: 14, widthPerPoint: 70 };
/** The heading's height and its baseline, as shares of that size. */
const HEADING = { height: 1.45, baseline: 0.9 };
/** The frame sticks out by at most this share of a cell, on both sides together. */
const FRAME_CELLS = 0.1;
/** The share of a narrow board's width that its notes may take. */
const NOTES_SHARE = 0.9;

function nameSize(slot: Box): number {
  return Math.min(NAME_SIZE.most, NAME_SIZE.least + slot.width / NAME_SIZE.widthPerPoint);
}

function headingHeight(slot: Box): number {
  return nameSize(slot) * HEADING.height;
}

/** The largest cell with which a board and its heading fit the slot, less what is `taken` by other things. */
function cellSide(puzzle: Puzzle, slot: Box, taken: { width: number; height: number }): number {
  return Math.min(
    (slot.width - taken.width) / (puzzle.width + FRAME_CELLS),
    (slot.height - taken.height - headingHeight(slot)) / (puzzle.height + FRAME_CELLS),
  );
}

function spanOf(qr: Card['qr']): number {
  return qr ? qr.side + qr.clearance + 2 : 0;
}

/** The notes on one line if they fit beside the QR code, and otherwise each on lines of its own. */
function captionLines({ caption, qr }: CardOutline, width: number): string[] {
  const room = (width - spanOf(qr)) / CAPTION_SIZE;
  const joined = caption.join(' · ');
  const notes = joined && measures.regular(joined) <= room ? [joined] : caption;
  return notes.flatMap((note) => wrap(note, room, measures.regular));
}

/** Puts the QR code beside the board or under it, whichever leaves the larger cells. */
function divideSlot({ puzzle, qr, largestCell }: CardOutline, slot: Box, lines: number): Division {
  const captionHeight = lines > 0 ? CAPTION_HEIGHT + (lines - 1) * CAPTION_LEADING : 0;
  const qrSpan = spanOf(qr);
  const [first, second] = [
    { beside: 0, under: Math.max(qrSpan, captionHeight) },
    { beside: qrSpan, under: captionHeight },
  ].map(({ beside, under }) => {
    const side = Math.min(largestCell, cellSide(puzzle, slot, { width: beside, height: under }));
    return { side, beside, under };
  });
  // Beside a very flat board, the code would reach up into the heading.
  const fitsBeside = second.side * puzzle.height > qrSpan && slot.width >= WIDE_SLOT;
  return fitsBeside && second.side > first.side ? second : first;
}

/** The lines of a card's words, and the room that they leave for its cells. */
function planCard(card: CardOutline, slot: Box): Division & { caption: string[]; extraLines: number } {
  const { puzzle, qr, fitShapes } = card;
  const caption = captionLines(card, slot.width);
  const usual = divideSlot(card, slot, caption.length);
  const boardWidth = usual.side * puzzle.width;
  const extraLines = NARROW_BOARDS.filter((width) => boardWidth < width).length;
  if (!fitShapes || puzzle.height <= puzzle.width || extraLines === 0)
    return { ...usual, caption, extraLines: 0 };
  const rest = { ...slot, height: slot.height - extraLines * STACK_LEADING };
  // More lines make the board narrower still, so the notes leave some width spare. Beside a QR code they need the slot.
  const notes = qr
    ? caption
    : captionLines(card, NOTES_SHARE * divideSlot(card, rest, caption.length).side * puzzle.width);
  return { ...divideSlot(card, rest, notes.length), caption: notes, extraLines };
}

/** The side that a card's cells will have in this slot. */
export function cellSideOn(card: CardOutline, slot: Box): number {
  return planCard(card, slot).side;
}

/** Makes a card as large as its slot allows. */
export function sizeCard(card: Card, slot: Box): SizedCard {
  const { puzzle, grid, symbols, qr } = card;
  const { side, beside, under, caption, extraLines } = planCard(card, slot);
  const extraHeight = extraLines * STACK_LEADING;
  const frame = boardWeights(side).border;
  const boardWidth = puzzle.width * side + frame;
  const heading =
    extraLines > 0
      ? stackedHeading(card, boardWidth, 1 + extraLines)
      : lineHeading(card, nameSize(slot), boardWidth, slot.width - beside);
  const captionWidth =
    Math.max(0, ...caption.map(measures.regular)) * CAPTION_SIZE + (qr && !beside ? under : 0);
  // The card is wider than its board if the heading or caption needs that.
  const width = Math.max(boardWidth, heading.width, Math.min(captionWidth, slot.width - beside));
  const boardBottom = extraHeight + headingHeight(slot) + puzzle.height * side + frame;

  function draw(x: number, y: number): Drawing {
    const baseline = y + extraHeight + nameSize(slot) * HEADING.baseline;
    const small = { size: CAPTION_SIZE, grey: GREY.quiet };
    const shapes: Shape[] = [
      ...heading.draw(x, baseline, width),
      ...drawBoard(
        puzzle,
        grid,
        { x: x + frame / 2, y: y + extraHeight + headingHeight(slot) + frame / 2, side },
        { symbols },
      ),
      ...caption.map((line, index) =>
        text(line, { x, y: y + boardBottom + CAPTION_HEIGHT - 2 + index * CAPTION_LEADING, ...small }),
      ),
    ];
    if (!qr) return { shapes, links: [] };

    const bottom = y + boardBottom + (beside ? 0 : under);
    const box = { x: x + width + beside - qr.side, y: bottom - qr.side, width: qr.side, height: qr.side };
    const label = beside
      ? text(qr.label, { x: box.x + qr.side / 2, y: box.y - qr.clearance - 2, anchor: 'middle', ...small })
      : text(qr.label, { x: box.x - qr.clearance - 1, y: bottom, anchor: 'end', ...small });
    return { shapes: [...shapes, qr.draw(box.x, box.y), label], links: [{ box, url: qr.url }] };
  }

  return { width: width + beside, height: boardBottom + under, draw };
}
