import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';

/** A shape drawn once, large and sharp, to be printed into many cells. */
export interface Stamp {
  /** How much of each pixel it covers, from 0 to 255, `STAMP` by `STAMP`. */
  cover: Uint8Array;
  /** The box of its ink. */
  left: number;
  top: number;
  width: number;
  height: number;
}

export const STAMP = 96;
const TYPE_SIZE = 72;
const RADIUS = 30;

const context = createCanvas(STAMP, STAMP).getContext('2d');
const stamps = new Map<string, Stamp>();

function stampOf(key: string, draw: (context: SKRSContext2D) => void): Stamp {
  const known = stamps.get(key);
  if (known) return known;
  context.reset();
  draw(context);
  const { data } = context.getImageData(0, 0, STAMP, STAMP);
  const cover = new Uint8Array(STAMP * STAMP);
  let [left, top, right, bottom] = [STAMP, STAMP, 0, 0];
  for (let at = 0; at < cover.length; at++) {
    cover[at] = data[4 * at + 3];
    if (cover[at] < 64) continue;
    left = Math.min(left, at % STAMP);
    right = Math.max(right, (at % STAMP) + 1);
    top = Math.min(top, Math.floor(at / STAMP));
    bottom = Math.floor(at / STAMP) + 1;
  }
  if (right <= left) throw new Error(`Nothing was drawn for ${key}.`);
  const stamp = { cover, left, top, width: right - left, height: bottom - top };
  stamps.set(key, stamp);
  return stamp;
}

export function characterStamp(font: string, character: string): Stamp {
  return stampOf(`${character} in ${font}`, (pen) => {
    pen.font = `${TYPE_SIZE}px "${font}"`;
    pen.textAlign = 'center';
    pen.fillText(character, STAMP / 2, TYPE_SIZE);
  });
}

function circle(pen: SKRSContext2D, x: number, y: number, radius: number): SKRSContext2D {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  return pen;
}

/** Shapes that puzzles draw without a font, around the origin. `variant` runs from 0 to 1. */
const SYMBOLS = {
  ring(pen, variant) {
    pen.lineWidth = 2 + 10 * variant;
    circle(pen, 0, 0, RADIUS).stroke();
  },
  cross(pen, variant) {
    pen.lineWidth = 3 + 10 * variant;
    for (const side of [-RADIUS, RADIUS]) {
      pen.moveTo(side, -RADIUS);
      pen.lineTo(-side, RADIUS);
    }
    pen.stroke();
  },
  disc(pen, variant) {
    circle(pen, 0, 0, RADIUS).fill();
    if (variant > 0.7) pen.clearRect(-2, -2, 4, 4);
  },
  square(pen, variant) {
    pen.roundRect(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, 20 * variant);
    pen.fill();
  },
  moon(pen, variant) {
    circle(pen, 0, 0, RADIUS).fill();
    pen.globalCompositeOperation = 'destination-out';
    circle(pen, 15 * Math.cos(7 * variant), -15 * Math.abs(Math.sin(7 * variant)), 0.85 * RADIUS).fill();
  },
  sun(pen, variant) {
    circle(pen, 0, 0, RADIUS * (0.5 + 0.2 * variant)).fill();
    for (let ray = 0; ray < 8; ray++) {
      pen.rotate(Math.PI / 4);
      pen.fillRect(0.75 * RADIUS, -2.5, 0.35 * RADIUS, 5);
    }
  },
} satisfies Record<string, (pen: SKRSContext2D, variant: number) => void>;

export type SymbolName = keyof typeof SYMBOLS;

export function symbolStamp(name: SymbolName, variant: number): Stamp {
  const tenths = Math.round(10 * variant);
  return stampOf(`${name} ${tenths}`, (pen) => {
    pen.translate(STAMP / 2, STAMP / 2);
    SYMBOLS[name](pen, tenths / 10);
  });
}
