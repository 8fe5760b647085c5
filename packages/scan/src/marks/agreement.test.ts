import { describe, expect, it } from 'vitest';
import { agreedCosts } from './agreement';
import { FEATURE_COUNT } from './features';
import { CLASSES } from './network';

/** A mark that looks just like those with the same `look`, and like no other. */
function mark(look: number, costs: Record<number, number>) {
  return {
    features: new Float32Array(FEATURE_COUNT).fill(1, 10 * look, 10 * look + 10),
    costs: CLASSES.map((_, index) => costs[index] ?? 20),
  };
}

const ONES = [mark(0, { 1: 0, 7: 12 }), mark(0, { 1: 0, 7: 12 }), mark(0, { 1: 0, 7: 12 })];
const TWOS = [mark(1, { 2: 0 }), mark(1, { 2: 0 })];

describe('agreedCosts', () => {
  it('lets twins outvote a slip, and makes them no surer than they were', () => {
    const costs = agreedCosts([mark(0, { 1: 2, 7: 0 }), ...ONES, ...TWOS]);
    expect(costs[0][1]).toBe(0);
    expect(costs[1][7]).toBeLessThan(12);
  });

  it('turns a doubtful mark away from a glyph that plainly looks different', () => {
    const [costs] = agreedCosts([mark(2, { 1: 0, 7: 1 }), ...ONES, ...TWOS]);
    expect(costs[7]).toBe(0);
  });

  it('is less sure of an odd one out', () => {
    const [costs] = agreedCosts([mark(2, { 1: 0, 7: 12 }), ...ONES, ...TWOS]);
    expect(costs[1]).toBe(0);
    expect(costs[7]).toBeLessThan(12);
  });

  it('leaves the only print of a glyph as sure as it was', () => {
    const [costs] = agreedCosts([mark(2, { 5: 0, 6: 12 }), ...ONES, ...TWOS]);
    expect(costs[6]).toBe(12);
  });
});
