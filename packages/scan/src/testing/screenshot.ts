import { createCanvas } from '@napi-rs/canvas';
import type { Chance } from './chance';
import type { Page } from './page';
import { Pen } from './pen';
import type { Shot } from './shot';

const SMALLEST_CELL = 18;
const LARGEST_CELL = 150;
/** A smaller cell than this is not shrunk or compressed as well, since nobody could then read a sign. */
const SMALLEST_DEGRADED_CELL = 28;
const MOST_PIXELS = 2.5e6;

function pickCell({ paper }: Page, chance: Chance, megapixels?: number): number {
  const cellFor = (pixels: number): number => Math.sqrt(pixels / (paper.width * paper.height));
  if (megapixels) return Math.round(Math.max(cellFor(megapixels * 1e6), SMALLEST_CELL));
  const largest = Math.min(cellFor(MOST_PIXELS), LARGEST_CELL);
  return Math.round(SMALLEST_CELL * (largest / SMALLEST_CELL) ** (chance.between(0, 1) ** 0.75));
}

export function takeScreenshot(page: Page, chance: Chance, megapixels?: number): Shot {
  const { paper, subject } = page;
  const cell = pickCell(page, chance, megapixels);
  const [left, top] = [Math.ceil(-paper.left * cell), Math.ceil(-paper.top * cell)];
  const screen = createCanvas(Math.ceil(paper.width * cell) + 2, Math.ceil(paper.height * cell) + 2);
  const context = screen.getContext('2d');
  context.fillStyle = subject.theme.ground;
  context.fillRect(0, 0, screen.width, screen.height);
  context.translate(left, top);
  page.draw(new Pen(context, cell, chance.happens(0.7)));

  const degradable = cell >= SMALLEST_DEGRADED_CELL;
  const scale =
    degradable && chance.happens(0.3)
      ? chance.between(Math.max(0.6, SMALLEST_DEGRADED_CELL / cell), 1.25)
      : 1;
  const canvas = createCanvas(Math.round(screen.width * scale), Math.round(screen.height * scale));
  const scaled = canvas.getContext('2d');
  scaled.imageSmoothingQuality = 'medium';
  scaled.drawImage(screen, 0, 0, canvas.width, canvas.height);
  return {
    canvas,
    see: (x, y) => ({
      x: ((left + x * cell) * canvas.width) / screen.width,
      y: ((top + y * cell) * canvas.height) / screen.height,
    }),
    jpegQuality: degradable && chance.happens(0.25) ? chance.whole(60, 90) : null,
  };
}
