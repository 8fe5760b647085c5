import type { Picture } from '../picture';

/** Red and blue are worked on in one number, since each has a free byte above it. */
export const RED_BLUE = 0x00ff00ff;

/** A picture is light ink on nothing if its clear, light and dark pixels are in more than these ratios. */
const LIGHT_INK = { clearToLight: 2, lightToDark: 20 };

/** An opaque picture at its own size and at each half of that. Each size is made when it is first asked for. */
export class Pyramid {
  private readonly levels: Picture[];

  constructor(picture: Picture) {
    this.levels = [opaque(picture)];
  }

  /** The picture halved `level` times. */
  at(level: number): Picture {
    while (this.levels.length <= level) this.levels.push(halved(this.levels[this.levels.length - 1]));
    return this.levels[level];
  }

  /** The last level at which `length` pixels of the whole picture are still at least `least`. */
  levelKeeping(length: number, least: number): number {
    const { width, height } = this.levels[0];
    let level = 0;
    while (length / (2 << level) >= least && Math.min(width, height) >> (level + 1) > 1) level++;
    return level;
  }
}

/** Lays a picture on white, or on black if all its ink is light, as that of a dark theme's artwork is. */
function opaque(picture: Picture): Picture {
  const { data } = picture;
  let first = 3;
  while (first < data.length && data[first] === 255) first += 4;
  if (first >= data.length) return picture;
  let clear = 0;
  let dark = 0;
  let light = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) clear++;
    else if (data[at] + data[at + 1] + data[at + 2] < 384) dark++;
    else light++;
  }
  const ground = clear > LIGHT_INK.clearToLight * light && light > LIGHT_INK.lightToDark * dark ? 0 : 255;
  const laid = new Uint8ClampedArray(data.length).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    const opacity = data[at + 3] / 255;
    for (let band = at; band < at + 3; band++) laid[band] = ground + (data[band] - ground) * opacity;
  }
  return { width: picture.width, height: picture.height, data: laid };
}

function halved({ width, height, data }: Picture): Picture {
  const half = { width: width >> 1, height: height >> 1 };
  const source = new DataView(data.buffer, data.byteOffset, data.length);
  const bytes = new Uint8Array(half.width * half.height * 4);
  const target = new DataView(bytes.buffer);
  const stride = width * 4;
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let x = 0, from = 2 * y * stride; x < half.width; x++, from += 8, to += 4) {
      const a = source.getInt32(from, true);
      const b = source.getInt32(from + 4, true);
      const c = source.getInt32(from + stride, true);
      const d = source.getInt32(from + stride + 4, true);
      const redBlue = (a & RED_BLUE) + (b & RED_BLUE) + (c & RED_BLUE) + (d & RED_BLUE) + 0x00020002;
      const green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x200;
      target.setInt32(to, ((redBlue >> 2) & RED_BLUE) | ((green >> 2) & 0xff00) | 0xff000000, true);
    }
  }
  return { ...half, data: bytes };
}
