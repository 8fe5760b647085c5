import { text, type Shape } from '../shape';
import type { Spot } from './board';

/** The height of digits and capitals in Inter, and near enough in its fallbacks, as a share of the size. */
const CAP_HEIGHT = 0.727;

/** A digit or capital in the middle of a cell, heavier if it is a given. */
export function drawCharacter(character: string, { x, y, side, given }: Spot): Shape {
  // Small cells need the room for legibility; large ones look better with some air.
  const size = side * (side < 20 ? 0.66 : 0.58);
  const weight = given ? 'semibold' : 'regular';
  return text(character, { x, y: y + (size * CAP_HEIGHT) / 2, size, weight, anchor: 'middle' });
}
