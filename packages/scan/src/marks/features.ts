import { CELL } from '../flat-board';
import type { Ink } from './ink';
import type { Shape } from './shape';

/** A shape's box is divided into zones, and each zone sums its edges by direction, and its ink. */
const ZONES_ACROSS = 5;
const ZONES_DOWN = 6;
const DIRECTIONS = 8;
const PER_ZONE = DIRECTIONS + 1;
const IN_ZONES = ZONES_ACROSS * ZONES_DOWN * PER_ZONE;
/** After the zones come the shape's proportions, its height, and how much other ink the cell has. */
export const FEATURE_COUNT = IN_ZONES + 3;

/** A narrower shape is not stretched, so that a bar stays a bar, and a hairline beside a stem is still seen. */
const NARROWEST = 0.52;
/** The blurred rim around the box that is looked at too, in pixels. */
const RIM = 2;
/** Ink under this share of the peak is taken for noise. */
const NOISE = 0.08;
/** The usual sum of squared differences between two glyphs. */
const UNLIKE = 16;

/** Has a zone to spare on each side, so that the inner loop needs no checks. */
const sums = new Float32Array((ZONES_ACROSS + 2) * (ZONES_DOWN + 2) * PER_ZONE);
const ROW = (ZONES_ACROSS + 2) * PER_ZONE;
const levelled = new Float32Array(CELL * CELL);

/** Shares an amount among the four zones around a place. */
function share(slot: number, amount: number, right: number, below: number): void {
  const lower = amount * below;
  const upper = amount - lower;
  sums[slot] += upper - upper * right;
  sums[slot + PER_ZONE] += upper * right;
  sums[slot + ROW] += lower - lower * right;
  sums[slot + ROW + PER_ZONE] += lower * right;
}

function sumZones(ink: Ink, shape: Shape, width: number, height: number): void {
  const left = (shape.left + shape.right - width) / 2;
  const top = (shape.top + shape.bottom - height) / 2;
  const [firstX, endX] = [Math.max(Math.round(left), 1), Math.min(Math.round(left + width), CELL - 1)];
  const [firstY, endY] = [Math.max(Math.round(top), 1), Math.min(Math.round(top + height), CELL - 1)];
  levelled.fill(0);
  for (let y = firstY; y < endY; y++) {
    for (let at = y * CELL + firstX; at < y * CELL + endX; at++) {
      levelled[at] = Math.min(Math.max(ink[at] / shape.peak - NOISE, 0), 1);
    }
  }
  sums.fill(0);
  for (let y = firstY; y < endY; y++) {
    const down = ((y + 0.5 - top) / height) * ZONES_DOWN + 0.5;
    const row = down | 0;
    for (let x = firstX, at = y * CELL + x; x < endX; x++, at++) {
      const falling = levelled[at + CELL + 1] - levelled[at - CELL - 1];
      const rising = levelled[at - CELL + 1] - levelled[at + CELL - 1];
      const dx = 2 * (levelled[at + 1] - levelled[at - 1]) + falling + rising;
      const dy = 2 * (levelled[at + CELL] - levelled[at - CELL]) + falling - rising;
      if (dx === 0 && dy === 0 && levelled[at] === 0) continue;
      const across = ((x + 0.5 - left) / width) * ZONES_ACROSS + 0.5;
      const column = across | 0;
      const zone = row * ROW + column * PER_ZONE;
      // A slope is the sum of one along an axis and one along a diagonal, which needs no angle.
      const sideways = Math.abs(dx);
      const upright = Math.abs(dy);
      const axis = sideways > upright ? (dx > 0 ? 0 : 1) : dy > 0 ? 2 : 3;
      const diagonal = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
      share(zone + axis, Math.abs(sideways - upright), across - column, down - row);
      share(zone + diagonal, Math.SQRT2 * Math.min(sideways, upright), across - column, down - row);
      share(zone + DIRECTIONS, levelled[at], across - column, down - row);
    }
  }
}

/** Describes a shape by numbers from 0 to about 1 that depend little on its size, contrast and sharpness. */
export function featuresOf(ink: Ink, shape: Shape): Float32Array {
  const across = shape.right - shape.left;
  const down = shape.bottom - shape.top;
  const width = Math.max(across, NARROWEST * down) + 2 * RIM;
  const height = down + 2 * RIM;
  sumZones(ink, shape, width, height);
  const features = new Float32Array(FEATURE_COUNT);
  let edges = 0;
  for (let row = 0, to = 0; row < ZONES_DOWN; row++) {
    for (let index = 0; index < ZONES_ACROSS * PER_ZONE; index++, to++) {
      features[to] = sums[(row + 1) * ROW + PER_ZONE + index];
      if (index % PER_ZONE < DIRECTIONS) edges += features[to];
    }
  }
  const zones = ZONES_ACROSS * ZONES_DOWN;
  for (let index = 0; index < IN_ZONES; index++) {
    features[index] =
      index % PER_ZONE < DIRECTIONS
        ? Math.sqrt((features[index] * zones) / (edges || 1))
        : (features[index] * zones) / (width * height);
  }
  features.set(
    [(2 * across) / (across + down), down / CELL, shape.otherMass / (shape.otherMass + shape.mass)],
    IN_ZONES,
  );
  return features;
}

/** How unlike two shapes are: 0 for the same, and about 1 for different glyphs of one typeface. */
export function unlikeness(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < IN_ZONES; index++) sum += (a[index] - b[index]) * (a[index] - b[index]);
  return sum / UNLIKE;
}
