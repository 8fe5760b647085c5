import { STAMP, type Stamp } from './stamps';

/** Where a stamp is printed. Lengths are shares of the cell's side. */
export interface Placing {
  x: number;
  y: number;
  height: number;
  stretch?: number;
  /** In radians. */
  turn?: number;
  slant?: number;
  /** Moves its middle up or down, and widens its top or its foot, as another typeface might. */
  waist?: number;
  taper?: number;
  /** Above 0 the ink spreads, and below it thin strokes fade. */
  spread?: number;
}

/** How much of each pixel of one cell an ink covers, from 0 to 1. */
export class Sheet {
  readonly side: number;
  readonly cover: Float32Array;

  constructor(side: number) {
    this.side = side;
    this.cover = new Float32Array(side * side);
  }

  /** Adds the cover that `coverAt` gives for each pixel's middle, within a box. */
  private paint(box: readonly number[], coverAt: (x: number, y: number) => number): void {
    const { side, cover } = this;
    const [left, top, right, bottom] = box.map((edge, index) =>
      Math.min(Math.max(Math.round(edge * side) + (index < 2 ? -1 : 1), 0), side),
    );
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        cover[y * side + x] = Math.max(cover[y * side + x], coverAt((x + 0.5) / side, (y + 0.5) / side));
      }
    }
  }

  print(
    stamp: Stamp,
    { x, y, height, stretch = 1, turn = 0, slant = 0, waist = 0, taper = 0, spread = 0 }: Placing,
  ): void {
    const scale = stamp.height / height;
    const reach = (stamp.width * stretch) / scale / 2 + height / 8;
    // Each pixel is the mean of enough samples to miss no hairline.
    const samples = Math.min(Math.ceil(scale / this.side / 1.2), 5);
    const step = 1 / this.side / samples;
    const [middleX, middleY] = [stamp.left + stamp.width / 2, stamp.top + stamp.height / 2];
    const offset = (step * (samples - 1)) / 2;
    this.paint([x - reach, y - 0.6 * height, x + reach, y + 0.6 * height], (pixelX, pixelY) => {
      let sum = 0;
      for (let row = 0; row < samples; row++) {
        for (let column = 0; column < samples; column++) {
          const across = pixelX - x - offset + column * step;
          const down = pixelY - y - offset + row * step;
          const level = (2 * down) / height;
          const u = middleX + ((across * (1 + taper * level) + (turn + slant) * down) * scale) / stretch;
          const v = middleY + (down - turn * across + waist * height * (1 - level * level)) * scale;
          if (u >= 0 && v >= 0 && u < STAMP && v < STAMP) sum += stamp.cover[(v | 0) * STAMP + (u | 0)];
        }
      }
      const cover = sum / (255 * samples * samples);
      return Math.min(cover + 2 * spread * cover * (1 - cover), 1);
    });
  }

  /** A straight stroke with round ends. */
  stroke(fromX: number, fromY: number, toX: number, toY: number, width: number): void {
    const [alongX, alongY] = [toX - fromX, toY - fromY];
    const box = [
      Math.min(fromX, toX) - width / 2,
      Math.min(fromY, toY) - width / 2,
      Math.max(fromX, toX) + width / 2,
      Math.max(fromY, toY) + width / 2,
    ];
    const length = alongX * alongX + alongY * alongY || 1;
    this.paint(box, (x, y) => {
      const part = Math.min(Math.max(((x - fromX) * alongX + (y - fromY) * alongY) / length, 0), 1);
      const offX = x - fromX - part * alongX;
      const offY = y - fromY - part * alongY;
      const inside = (width / 2 - Math.sqrt(offX * offX + offY * offY)) * this.side + 0.5;
      return Math.min(inside, width * this.side, 1);
    });
  }

  /** Blurs by about these standard deviations, in pixels. They differ if the camera has moved. */
  blur(across: number, down = across): void {
    const { side, cover } = this;
    const passes = Math.ceil(Math.max(across, down) ** 2 * 1.6);
    for (let pass = 0; pass < 2 * passes; pass++) {
      const [step, lineStep] = pass % 2 ? [side, 1] : [1, side];
      const share = (pass % 2 ? down : across) ** 2 / passes / 2;
      for (let line = 0; line < side; line++) {
        let before = cover[line * lineStep];
        for (let index = 0, at = line * lineStep; index < side; index++, at += step) {
          const here = cover[at];
          cover[at] += share * (before + (index < side - 1 ? cover[at + step] : here) - 2 * here);
          before = here;
        }
      }
    }
  }
}
