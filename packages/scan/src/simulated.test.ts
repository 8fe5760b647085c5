import { GAME_NAMES } from '@puzzles/games';
import { expect, it } from 'vitest';
import { distance } from './image/perspective';
import { scan } from './index';
import { cellSizeOf, cornersOf } from './lattice/lattice';
import { simulateOther } from './testing/other';
import { isReadExactly, simulate, stylesOf } from './testing/simulate';

// Small boards in small pictures keep this quick. The benchmark has every size, and photos of every style.
const size = { width: 6, height: 6 };

it.each(GAME_NAMES.flatMap(stylesOf))('reads a screenshot in the style %s, with no doubt', async (style) => {
  const screenshot = await simulate({
    seed: style,
    style,
    size,
    kind: 'screenshot',
    layout: 'tight',
    megapixels: 0.05,
  });
  const { puzzle, doubts } = scan(screenshot.picture);
  expect(isReadExactly(screenshot, puzzle)).toBe(true);
  expect(doubts).toEqual([]);
});

it.each(['digits', 'thin-lines'])('reads a photo in the style %s, and finds its corners', async (style) => {
  const photo = await simulate({ seed: `photo of ${style}`, style, size, megapixels: 0.12 });
  const { puzzle, corners } = scan(photo.picture);
  expect(isReadExactly(photo, puzzle)).toBe(true);
  const misses = cornersOf(photo.lattice).map((corner, at) => distance(corner, corners[at]));
  expect(Math.max(...misses)).toBeLessThan(cellSizeOf(photo.lattice) / 6);
});

it.each(['calendar', 'crossword'] as const)('refuses a picture of a %s', async (shows) => {
  const { picture } = await simulateOther(0, { shows, kind: 'screenshot', megapixels: 0.12 });
  expect(() => scan(picture)).toThrow(expect.objectContaining({ code: 'BAD_PICTURE' }));
});
