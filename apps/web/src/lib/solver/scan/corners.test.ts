import { expect, test } from 'vitest';
import { inOrder, shifted, turnedCorners } from './corners';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test('corners that were dragged past each other come clockwise from the top left', () => {
  // This board is so flat and tilted that its top left corner is lower than its middle.
  const [a, b, c, d] = points([0, 30], [110, 0], [115, 20], [5, 50]);
  expect(inOrder([c, a, d, b])).toEqual([a, b, c, d]);
});

test('corners that move together stop at the edge in their shape', () => {
  const corners = points([10, 20], [50, 20], [50, 40], [15, 40]);
  expect(shifted(corners, { x: -30, y: 500 }, { width: 200, height: 100 })).toEqual(
    points([0, 80], [40, 80], [40, 100], [5, 100]),
  );
});

test('corners follow a picture that is turned', () => {
  const corners = points([10, 20], [50, 20], [50, 40], [10, 40]);
  expect(turnedCorners(corners, { width: 200, height: 100 })).toEqual(
    points([60, 10], [80, 10], [80, 50], [60, 50]),
  );
});
