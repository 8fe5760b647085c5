import type { Grid, Puzzle, Stars } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { boardWeights } from '../board-look';
import { drawBoard } from '../draw-board';
import { wrap } from '../fit-text';
import { GREY, text, type Box, type Drawing, type Shape } from '../shape';
import { measures } from './measures';
import type { QrCode } from './qr-code';
import { STAR_ROW_EMS, starRow } from './stars';

/** A board with the words around it. */
export interface Card {
  puzzle: Puzzle;
  grid: Grid;
  symbols: Symbols;
  /** The most that a cell's side may be, in points. */
  largestCell: number;
  /** Above the board, on the left. */
  name: string;
  /** Above the board, on the right. */
  details: string;
  /** After the details. */
  stars?: Stars;
  /** Notes under the board; there may be none. */
  caption: readonly string[];
  qr?: QrCode & { label: string };
}

/** The parts of a card that decide how large its cells are. They are known before its puzzle is solved. */
export type CardOutline = Pick<Card, 'puzzle' | 'largestCell' | 'caption' | 'qr'>;

/** A card whose size is known, but not yet its place on the page. */
export interface SizedCard {
  width: number;
  height: number;
  draw(x: number, y: number): Drawing;
}

const CAPTION_SIZE = 7;
const CAPTION_HEIGHT = 12;
const CAPTION_LEADING = 9;
/** The details' size and the least gap before them, as shares of the name's size. */
const DETAILS = { size: 0.82, gap: 1 };
/** The gap before the stars, as a share of the details' size. */
const STARS_GAP = 0.55;
/** The size to which a heading with stars may shrink, in points, to be no wider than its board. */
const SMALLEST_NAME = 8.5;
/** In a narrower slot, a QR code beside the board would leave too little room for the heading. */
const WIDE_SLOT = 200;

function nameSize(slot: Box): number {
  return Math.min(14, 7 + slot.width / 70);
}

function headingHeight(slot: Box): number {
  return nameSize(slot) * 1.45;
}

/** The largest cell with which a board and its heading fit the slot, less what is `taken` by other things. */
export function cellSide(puzzle: Puzzle, slot: Box, taken = { width: 0, height: 0 }): number {
  // The extra 0.1 is for the frame, which sticks out by at most a twentieth of a cell on each side.
  return Math.min(
    (slot.width - taken.width) / (puzzle.width + 0.1),
    (slot.height - taken.height - headingHeight(slot)) / (puzzle.height + 0.1),
  );
}

function spanOf(qr: Card['qr']): number {
  return qr ? qr.side + qr.clearance + 2 : 0;
}

/** The notes on one line if they fit beside the QR code, and otherwise each on lines of its own. */
function captionLines({ caption, qr }: CardOutline, slot: Box): string[] {
  const room = (slot.width - spanOf(qr)) / CAPTION_SIZE;
  const joined = caption.join(' · ');
  const notes = joined && measures.regular(joined) <= room ? [joined] : caption;
  return notes.flatMap((note) => wrap(note, room, measures.regular));
}

/** Puts the QR code beside the board or under it, whichever leaves the larger cells. */
function divideSlot(
  { puzzle, qr, largestCell }: CardOutline,
  slot: Box,
  lines: number,
): { side: number; beside: number; under: number } {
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

/** The side that a card's cells will have in this slot. */
export function cellSideOn(card: CardOutline, slot: Box): number {
  return divideSlot(card, slot, captionLines(card, slot).length).side;
}

/** Makes a card as large as its slot allows. */
export function sizeCard(card: Card, slot: Box): SizedCard {
  const { puzzle, grid, symbols, name, details, stars, qr } = card;
  const caption = captionLines(card, slot);
  const { side, beside, under } = divideSlot(card, slot, caption.length);
  const frame = boardWeights(side).border;
  const boardWidth = puzzle.width * side + frame;
  const starsEms = stars ? (STARS_GAP + STAR_ROW_EMS) * DETAILS.size : 0;
  const headingEms =
    measures.semibold(name) + DETAILS.gap + measures.regular(details) * DETAILS.size + starsEms;
  const wantedSize = stars ? Math.max(SMALLEST_NAME, boardWidth / headingEms) : Infinity;
  const size = Math.min(nameSize(slot), wantedSize, (slot.width - beside) / headingEms);
  const captionWidth =
    Math.max(0, ...caption.map(measures.regular)) * CAPTION_SIZE + (qr && !beside ? under : 0);
  // The card is wider than its board if the heading or caption needs that.
  const width = Math.max(boardWidth, size * headingEms, Math.min(captionWidth, slot.width - beside));
  const boardBottom = headingHeight(slot) + puzzle.height * side + frame;

  function draw(x: number, y: number): Drawing {
    const baseline = y + nameSize(slot) * 0.9;
    const small = { size: CAPTION_SIZE, grey: GREY.quiet };
    const shapes: Shape[] = [
      text(name, { x, y: baseline, size, face: 'semibold' }),
      text(details, {
        x: x + width - starsEms * size,
        y: baseline,
        size: size * DETAILS.size,
        anchor: 'end',
        grey: GREY.quiet,
      }),
      ...(stars ? starRow(stars, { right: x + width, baseline, size: size * DETAILS.size }) : []),
      ...drawBoard(
        puzzle,
        grid,
        { x: x + frame / 2, y: y + headingHeight(slot) + frame / 2, side },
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
