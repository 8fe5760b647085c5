import type { Picture } from '../picture';
import { RED_BLUE, type Pyramid } from './pyramid';

/** Reads colours between the pixels of one level of a pyramid, at places given in pixels of the whole picture. */
export class Sampler {
  /** The colour last read, each band from 0 to 255. */
  red = 0;
  green = 0;
  blue = 0;
  private readonly picture: Picture;
  private readonly pixels: DataView;
  private readonly scale: number;

  constructor(pyramid: Pyramid, level: number) {
    this.picture = pyramid.at(level);
    const { buffer, byteOffset, length } = this.picture.data;
    this.pixels = new DataView(buffer, byteOffset, length);
    this.scale = 1 / (1 << level);
  }

  /** Mixes the four pixels around a place. Beyond the picture's edge, the edge goes on. */
  read(x: number, y: number): void {
    const { pixels, scale } = this;
    const { width, height } = this.picture;
    const across = inSixteenths(x * scale, width);
    const down = inSixteenths(y * scale, height);
    const u = across & 15;
    const v = down & 15;
    const at = ((down >> 4) * width + (across >> 4)) * 4;
    const right = u === 0 ? 0 : 4;
    const below = v === 0 ? 0 : width * 4;
    const a = pixels.getInt32(at, true);
    const b = pixels.getInt32(at + right, true);
    const c = pixels.getInt32(at + below, true);
    const d = pixels.getInt32(at + below + right, true);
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
    this.red = (redBlue & 0xffff) / 256;
    this.green = green / 65536;
    this.blue = (redBlue >>> 16) / 256;
  }
}

/** A place as sixteenths of a pixel from the middle of the first pixel, and no further than that of the last. */
function inSixteenths(place: number, length: number): number {
  const sixteenths = (place * 16 - 7.5) | 0;
  const last = (length - 1) * 16;
  return sixteenths < 0 ? 0 : sixteenths > last ? last : sixteenths;
}
