import { borderThickness, drawBoard } from '../draw-board';
import type { Board, Grid } from '../games/board';
import { GREY, text, type Box, type Shape } from '../shape';
import { measures } from './measures';
import type { Drawing } from './page';
import type { QrCode } from './qr-code';

/** A board with the words around it. */
export interface Card {
  board: Board;
  grid: Grid;
  largestCell: number;
  /** Above the board, on the left. */
  name: string;
  /** Above the board, on the right. */
  details: string;
  /** Under the board; may be empty. */
  caption: string;
  qr?: QrCode & { label: string };
}

/** A card whose size is settled, though not yet its place. */
export interface SizedCard {
  width: number;
  height: number;
  draw(x: number, y: number): Drawing;
}

const CAPTION_SIZE = 7;
const CAPTION_HEIGHT = 12;
/** The details' size and the least gap before them, as shares of the name's size. */
const DETAILS = { size: 0.82, gap: 1 };

function nameSize(room: Box): number {
  return Math.min(14, 7 + room.width / 70);
}

function headingHeight(room: Box): number {
  return nameSize(room) * 1.45;
}

/** The largest cell with which a board and its heading fit the room, less what is `taken` by other things. */
export function cellSide(board: Board, room: Box, taken = { width: 0, height: 0 }): number {
  // The frame reaches a twentieth of a cell outwards at most, on both sides.
  return Math.min(
    (room.width - taken.width) / (board.width + 0.1),
    (room.height - taken.height - headingHeight(room)) / (board.height + 0.1),
  );
}

/** Puts the QR code beside the board or under it, whichever leaves the larger cells. */
function divideRoom(
  { board, caption, qr, largestCell }: Card,
  room: Box,
): { side: number; beside: number; under: number } {
  const captionHeight = caption ? CAPTION_HEIGHT : 0;
  const qrSpan = qr ? qr.side + qr.clearance + 2 : 0;
  const [first, second] = [
    { beside: 0, under: Math.max(qrSpan, captionHeight) },
    { beside: qrSpan, under: captionHeight },
  ].map(({ beside, under }) => {
    const side = Math.min(largestCell, cellSide(board, room, { width: beside, height: under }));
    return { side, beside, under };
  });
  // Beside a very flat board, the code would reach up into the heading.
  return second.side > first.side && second.side * board.height > qrSpan ? second : first;
}

/** Makes a card as large as its room allows. */
export function sizeCard(card: Card, room: Box): SizedCard {
  const { board, grid, name, details, caption, qr } = card;
  const { side, beside, under } = divideRoom(card, room);
  const frame = borderThickness(side);
  const headingEms = measures.semibold(name) + DETAILS.gap + measures.regular(details) * DETAILS.size;
  const size = Math.min(nameSize(room), (room.width - beside) / headingEms);
  const captionWidth = measures.regular(caption) * CAPTION_SIZE + (qr && !beside ? under : 0);
  // A narrow board stands under the start of its heading.
  const width = Math.max(
    board.width * side + frame,
    size * headingEms,
    Math.min(captionWidth, room.width - beside),
  );
  const boardBottom = headingHeight(room) + board.height * side + frame;

  function draw(x: number, y: number): Drawing {
    const baseline = y + nameSize(room) * 0.9;
    const small = { size: CAPTION_SIZE, grey: GREY.quiet };
    const shapes: Shape[] = [
      text(name, { x, y: baseline, size, weight: 'semibold' }),
      text(details, {
        x: x + width,
        y: baseline,
        size: size * DETAILS.size,
        anchor: 'end',
        grey: GREY.quiet,
      }),
      ...drawBoard(board, grid, { x: x + frame / 2, y: y + headingHeight(room) + frame / 2, side }),
    ];
    if (caption) shapes.push(text(caption, { x, y: y + boardBottom + CAPTION_HEIGHT - 2, ...small }));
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
