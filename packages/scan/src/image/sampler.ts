import type { Picture, Point } from '../picture';
import { RED_BLUE, type Pyramid } from './pyramid';

/** Reads colours between the pixels of one level of a pyramid, at places given in pixels of the whole picture. */
export class Sampler {
  private readonly picture: Picture;
  private readonly pixels: DataView;
  private readonly scale: number;

  constructor(pyramid: Pyramid, level: number) {
    this.picture = pyramid.at(level);
    const { buffer, byteOffset, length } = this.picture.data;
    this.pixels = new DataView(buffer, byteOffset, length);
    this.scale = 1 / (1 << level);
  }

  /**
   * Adds the red, green and blue of `count` places in a straight row to `sums`, from index `at` on.
   * Each colour is mixed from the four pixels around its place. Beyond the picture's edge, the edge goes on.
   */
  addRow(start: Point, step: Point, count: number, sums: Float32Array, at: number): void {
    const { pixels } = this;
    const { width, height } = this.picture;
    // Places are counted in sixteenths of a pixel, from the middle of the first pixel.
    const scale = 16 * this.scale;
    const [startX, startY, stepX, stepY] = [
      start.x * scale - 7.5,
      start.y * scale - 7.5,
      step.x * scale,
      step.y * scale,
    ];
    const lastX = (width - 1) * 16;
    const lastY = (height - 1) * 16;
    for (let place = 0, to = at; place < count; place++, to += 3) {
      const across = Math.min(Math.max((startX + place * stepX) | 0, 0), lastX);
      const down = Math.min(Math.max((startY + place * stepY) | 0, 0), lastY);
      const u = across & 15;
      const v = down & 15;
      const from = ((down >> 4) * width + (across >> 4)) << 2;
      const right = across === lastX ? 0 : 4;
      const below = down === lastY ? 0 : width << 2;
      const a = pixels.getInt32(from, true);
      const b = pixels.getInt32(from + right, true);
      const c = pixels.getInt32(from + below, true);
      const d = pixels.getInt32(from + below + right, true);
      // The four weights add up to 256, which just fits the free byte.
      const weightD = u * v;
      const weightB = 16 * u - weightD;
      const weightC = 16 * v - weightD;
      const weightA = 256 - weightB - weightC - weightD;
      const redBlue =
        (Math.imul(a & RED_BLUE, weightA) +
          Math.imul(b & RED_BLUE, weightB) +
          Math.imul(c & RED_BLUE, weightC) +
          Math.imul(d & RED_BLUE, weightD)) |
        0;
      const green =
        (a & 0xff00) * weightA + (b & 0xff00) * weightB + (c & 0xff00) * weightC + (d & 0xff00) * weightD;
      sums[to] += (redBlue & 0xffff) / 256;
      sums[to + 1] += green / 65536;
      sums[to + 2] += (redBlue >>> 16) / 256;
    }
  }
}
