import type { Puzzle } from '@puzzles/games';
import { columnName } from '@puzzles/grid';
import type { BoardPlace } from './look';
import { CAP_HEIGHT, DIGIT_WIDTH } from '../games/style';
import { text, type Shape } from '../shape';

/** The space between the frame and a coordinate, as a share of the type's size. */
const GAP = 0.5;
/** Round letters such as C stand this much taller than flat ones. */
const OVERSHOOT = 0.012;

/** The room that coordinates in type of this size take outside the frame's outer edge. */
export function coordinatesRoom(
  { height }: Pick<Puzzle, 'height'>,
  size: number,
): { left: number; top: number } {
  return {
    left: (String(height).length * DIGIT_WIDTH + GAP) * size,
    top: (CAP_HEIGHT + OVERSHOOT + GAP) * size,
  };
}

/** The letters and numbers by which hints name cells, outside a frame of thickness `border`. */
export function drawCoordinates(
  { width, height }: Puzzle,
  { x, y, side }: BoardPlace,
  { size, border }: { size: number; border: number },
): Shape[] {
  const away = border / 2 + GAP * size;
  const letters = Array.from({ length: width }, (_, column) =>
    text(columnName(column), { x: x + (column + 0.5) * side, y: y - away, size, anchor: 'middle' }),
  );
  // Inter's digits differ in width, so a number is centred on the room that the widest would take.
  const numbers = Array.from({ length: height }, (_, row) =>
    text(String(row + 1), {
      x: x - away - (String(row + 1).length * DIGIT_WIDTH * size) / 2,
      y: y + (row + 0.5) * side + (CAP_HEIGHT * size) / 2,
      size,
      anchor: 'middle',
    }),
  );
  return [...letters, ...numbers];
}
