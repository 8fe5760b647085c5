import type { Grid, Puzzle, Sign } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { borderAround, drawSigns, PIECE_SCALE, type PlacedSign } from './draw-signs';
import { styleOf } from './games';
import { GREY, runs, type Box, type Segment, type Shape } from './shape';

/** Where a board's top left corner is, and the side of one cell. */
export interface BoardPlace {
  x: number;
  y: number;
  side: number;
}

/** The thickness of the frame and of region borders. Half of the frame lies outside the cells. */
export function borderThickness(side: number): number {
  return Math.min(side * 0.1, 0.8 + side * 0.04);
}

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

/** Draws a board, for PDF and SVG alike. If the grid holds more than the givens, their cells are shaded. */
export function drawBoard(puzzle: Puzzle, grid: Grid, boardPlace: BoardPlace, symbols: Symbols): Shape[] {
  const { width, givens } = puzzle;
  const style = styleOf(puzzle, symbols);
  const { side } = boardPlace;
  const shaded = style.alwaysShaded || grid.some((value, cell) => value !== null && givens[cell] === null);
  const valueSide = style.signs.length > 0 ? side * PIECE_SCALE : side;
  const shades: Box[] = [];
  const values: Shape[] = [];
  grid.forEach((value, cell) => {
    if (value === null) return;
    const x = boardPlace.x + (cell % width) * side;
    const y = boardPlace.y + Math.floor(cell / width) * side;
    const given = givens[cell] !== null;
    if (given && shaded) shades.push({ x, y, width: side, height: side });
    values.push(style.drawValue(value, { x: x + side / 2, y: y + side / 2, side: valueSide, given }));
  });
  const heavy = borderThickness(side);
  const signs = style.signs.map((sign) => placeSign(sign, puzzle, boardPlace));
  const signed = new Set(signs.map(({ cells }) => cells.join()));
  const cellLines = [
    ...innerEdges(puzzle, boardPlace, (cell, neighbour) => !signed.has(`${cell},${neighbour}`)),
    ...signs.flatMap((sign) => borderAround(sign, side)),
  ];
  const borders = [...innerEdges(puzzle, boardPlace, style.divides), ...frame(puzzle, boardPlace)];
  return [
    { kind: 'boxes', boxes: shades, grey: GREY.shade },
    // A printing press may drop lines thinner than a quarter of a point.
    { kind: 'lines', segments: cellLines, thickness: Math.max(0.25, heavy / 4), grey: GREY.line },
    { kind: 'lines', segments: borders, thickness: heavy, grey: GREY.ink },
    ...drawSigns(signs, side),
    ...values,
  ];
}
