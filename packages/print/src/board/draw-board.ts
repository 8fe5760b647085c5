import type { Grid, Puzzle, Sign } from '@puzzles/games';
import { boardWeights, centreOf, type BoardLook, type BoardPlace } from './look';
import { coordinatesRoom, drawCoordinates } from './coordinates';
import { drawHint } from './hint';
import { borderAround, drawSigns, PIECE_SCALE, ringSigns, type PlacedSign } from './signs';
import { styleOf } from '../games';
import { GREY, runs, type Box, type Segment, type Shape } from '../shape';

/** Discs and rings have no heavier face for givens, so without shading the entries are smaller. */
const UNSHADED_ENTRY_SCALE = 0.68;

/** The edges between cells for which `drawn` holds, joined into the longest straight lines. */
function innerEdges(
  { width, height }: Puzzle,
  { x, y, side }: BoardPlace,
  drawn: (cell: number, neighbour: number) => boolean,
): Segment[] {
  const segments: Segment[] = [];
  for (let row = 1; row < height; row++) {
    const below = row * width;
    for (const [start, end] of runs(width, (column) => drawn(below - width + column, below + column))) {
      segments.push([x + start * side, y + row * side, x + end * side, y + row * side]);
    }
  }
  for (let column = 1; column < width; column++) {
    for (const [start, end] of runs(height, (row) => drawn(row * width + column - 1, row * width + column))) {
      segments.push([x + column * side, y + start * side, x + column * side, y + end * side]);
    }
  }
  return segments;
}

function frame({ width, height }: Puzzle, { x, y, side }: BoardPlace): Segment[] {
  const right = x + width * side;
  const bottom = y + height * side;
  return [
    [x, y, right, y],
    [right, y, right, bottom],
    [x, bottom, right, bottom],
    [x, y, x, bottom],
  ];
}

function placeSign(sign: Sign, { width }: Puzzle, { x, y, side }: BoardPlace): PlacedSign {
  const [first, second] = sign.cells;
  const upright = second - first < width;
  return {
    ...sign,
    upright,
    x: x + ((first % width) + (upright ? 1 : 0.5)) * side,
    y: y + (Math.floor(first / width) + (upright ? 0.5 : 1)) * side,
  };
}

/** How far a board's drawing reaches beyond its cells on each side: half of the frame, and any coordinates. */
export function boardMargins(
  puzzle: Pick<Puzzle, 'height'>,
  side: number,
  look: Omit<BoardLook, 'symbols'>,
): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const half = boardWeights(side, look).border / 2;
  const { left, top } = coordinatesRoom(puzzle, look.coordinates?.size ?? 0);
  return { left: half + left, top: half + top, right: half, bottom: half };
}

/**
 * Draws a board, for PDF and SVG alike. If the grid holds more than the givens, their cells are shaded, except
 * under a hint, where a tint means its area alone, and with `blackLines`.
 */
export function drawBoard(puzzle: Puzzle, grid: Grid, place: BoardPlace, look: BoardLook): Shape[] {
  const { width, givens } = puzzle;
  const { hint, coordinates, thinnest } = look;
  const { side } = place;
  const style = styleOf(puzzle, look.symbols);
  const marks = hint && drawHint(hint, { puzzle, grid, style }, place, look);
  const hasEntries = grid.some((value, cell) => value !== null && givens[cell] === null);
  const shaded = !hint && (style.alwaysShaded || hasEntries);
  const valueSide = style.signs.length > 0 ? side * PIECE_SCALE : side;
  const entryScale = look.blackLines && shaded && style.alwaysShaded ? UNSHADED_ENTRY_SCALE : 1;
  const shades: Box[] = [];
  const values: Shape[] = [];
  grid.forEach((value, cell) => {
    if (value === null || marks?.drawn.has(cell)) return;
    const given = givens[cell] !== null;
    const corner = { x: place.x + (cell % width) * side, y: place.y + Math.floor(cell / width) * side };
    if (given && shaded && !look.blackLines) shades.push({ ...corner, width: side, height: side });
    const size = given ? valueSide : valueSide * entryScale;
    values.push(style.drawValue(value, { ...centreOf(cell, width, place), side: size, given }, look));
  });
  const { line, border } = boardWeights(side, look);
  const signs = style.signs.map((sign) => placeSign(sign, puzzle, place));
  const signed = new Set(signs.map(({ cells }) => cells.join()));
  // The square end of a heavier line reaches further towards a sign.
  const clearance = Math.max(0, line - boardWeights(side).line) / 2;
  const cellLines = [
    ...innerEdges(puzzle, place, (cell, neighbour) => !signed.has(`${cell},${neighbour}`)),
    ...signs.flatMap((sign) => borderAround(sign, side, clearance)),
  ];
  const borders = [...innerEdges(puzzle, place, style.divides), ...frame(puzzle, place)];
  const usedSigns = (hint?.signs ?? []).map((sign) => placeSign(sign, puzzle, place));
  return [
    { kind: 'boxes', boxes: shades, grey: GREY.shade },
    ...(marks?.under ?? []),
    { kind: 'lines', segments: cellLines, thickness: line, grey: look.blackLines ? GREY.ink : GREY.line },
    { kind: 'lines', segments: borders, thickness: border, grey: GREY.ink },
    ...(marks?.over ?? []),
    ...ringSigns(usedSigns, side, thinnest),
    ...drawSigns(signs, side, thinnest),
    ...values,
    ...(coordinates ? drawCoordinates(puzzle, place, { ...coordinates, border }) : []),
  ];
}
