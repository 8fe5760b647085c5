import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Picture, Point } from '../../picture';
import type { Chance } from '../chance';
import type { Page } from '../page';
import { grown, type Box } from '../pen';
import type { Shot } from '../shot';
import { roomLight, scannerLight, type Light } from './light';
import { drawScene } from './scene';
import { pickView, placeSeenAt, type View } from './view';

interface Exposure {
  view: View;
  light: Light;
  /** How much light the blackest ink gives back, from 0 to 255. */
  black: number;
  /** The standard deviation of the blur, in pixels. */
  blur: number;
  /** The standard deviation of the noise, from 0 to 255. */
  noise: number;
}

/** The view and the light are worked out at pixels this far apart, and blended between them. */
const MESH = 12;
/** Up to this size the page is drawn finer than it is seen, so that warping does not blur it by itself. */
const FINE_PIXELS = 3e6;

function boxAround(points: Point[]): Box {
  const [left, top] = (['x', 'y'] as const).map((axis) =>
    points.reduce((least, at) => Math.min(least, at[axis]), Infinity),
  );
  const [right, bottom] = (['x', 'y'] as const).map((axis) =>
    points.reduce((most, at) => Math.max(most, at[axis]), -Infinity),
  );
  return { left, top, width: right - left, height: bottom - top };
}

/** The place on the page at each point of the mesh, row by row. */
function meshOf(view: View, { subject }: Page): Point[][] {
  let first = { x: subject.width / 2, y: subject.height / 2 };
  return Array.from({ length: Math.ceil(view.height / MESH) + 1 }, (_, row) => {
    let place = (first = placeSeenAt(view, { x: 0, y: row * MESH }, first));
    return Array.from({ length: Math.ceil(view.width / MESH) + 1 }, (_, column) => {
      return (place = placeSeenAt(view, { x: column * MESH, y: row * MESH }, place));
    });
  });
}

function project(page: Page, { view, light, black }: Exposure, chance: Chance): Canvas {
  const { width, height } = view;
  const places = meshOf(view, page);
  const area = grown(boxAround(places.flat()), 0.1);
  const cell = view.cell * (width * height <= FINE_PIXELS ? 1.25 : 0.75);
  const scene = drawScene(page, area, cell, chance);
  // Each point of the mesh has five numbers: its place in the scene, and its red, green and blue light.
  const mesh = places.map((points, row) =>
    Float32Array.from(
      points.flatMap(({ x, y }, column) => [
        (x - area.left) * cell,
        (y - area.top) * cell,
        ...light(column * MESH, row * MESH),
      ]),
    ),
  );
  const canvas = createCanvas(width, height);
  const image = canvas.getContext('2d').createImageData(width, height);
  const { data } = image;
  const line = new Float32Array(mesh[0].length);
  const colour = new Float32Array(3);
  const range = 1 - black / 255;
  for (let y = 0, to = 0; y < height; y++) {
    const [above, below] = mesh.slice(Math.floor(y / MESH));
    for (let at = 0; at < line.length; at++)
      line[at] = above[at] + ((below[at] - above[at]) * ((y % MESH) + 0.5)) / MESH;
    for (let x = 0; x < width; x++, to += 4) {
      const at = 5 * Math.floor(x / MESH);
      const part = ((x % MESH) + 0.5) / MESH;
      colourAt(scene, blend(line, at, part), blend(line, at + 1, part), colour);
      for (let band = 0; band < 3; band++)
        data[to + band] = (black + colour[band] * range) * blend(line, at + 2 + band, part);
      data[to + 3] = 255;
    }
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}

function blend(line: Float32Array, at: number, part: number): number {
  return line[at] + (line[at + 5] - line[at]) * part;
}

function expose(page: Page, exposure: Exposure, chance: Chance): Canvas {
  const sharp = project(page, exposure, chance);
  const canvas = createCanvas(sharp.width, sharp.height);
  const context = canvas.getContext('2d');
  // A blur fades out at the edges, where the sharp picture under it keeps the result opaque.
  context.drawImage(sharp, 0, 0);
  context.filter = `blur(${exposure.blur.toFixed(2)}px)`;
  context.drawImage(sharp, 0, 0);
  context.filter = 'none';
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = image;
  // A random byte has a standard deviation of 74. One is added to all three bands, and one to each.
  const strength = exposure.noise / 74 / Math.SQRT2;
  for (let at = 0; at < data.length; at += 4) {
    const bits = chance.bits();
    for (let band = 0; band < 3; band++)
      data[at + band] += ((bits >> 24) + ((bits << (8 + 8 * band)) >> 24)) * strength;
  }
  context.putImageData(image, 0, 0);
  return canvas;
}

/** A picture from a phone held over the page. */
export function takePhoto(page: Page, chance: Chance, megapixels = 1): Shot {
  const pose = {
    turn: chance.pick([5, 15, 15]),
    tilt: chance.pick([12, 25]),
    bend: chance.happens(0.4) ? 0.03 : 0,
  };
  const view = pickView(page.subject, pose, megapixels, chance);
  const exposure = {
    view,
    light: roomLight(view, chance),
    black: chance.between(12, 55),
    // Focus and shake are a share of the frame, but a person takes another photo if the cells cannot be read.
    blur: Math.min(chance.between(0.55, 1.7) * Math.sqrt(megapixels), 0.028 * view.cell),
    noise: chance.between(2, 8),
  };
  return { canvas: expose(page, exposure, chance), see: view.see, jpegQuality: chance.whole(55, 92) };
}

/** A picture from a flatbed scanner, with the page laid nearly straight. */
export function takeScan(page: Page, chance: Chance, megapixels = 1): Shot {
  const view = pickView(page.subject, { turn: 2.5, tilt: 0, bend: 0 }, megapixels, chance);
  const exposure = {
    view,
    light: scannerLight(chance),
    black: chance.between(0, 35),
    blur: chance.between(0.4, 0.8),
    noise: chance.between(1, 4),
  };
  return { canvas: expose(page, exposure, chance), see: view.see, jpegQuality: chance.whole(70, 95) };
}

/** Writes the red, green and blue at a place between pixels to `colour`. Beyond the edge, the edge goes on. */
function colourAt({ width, height, data }: Picture, x: number, y: number, colour: Float32Array): void {
  const across = Math.min(Math.max(x - 0.5, 0), width - 1);
  const down = Math.min(Math.max(y - 0.5, 0), height - 1);
  const left = across | 0;
  const top = down | 0;
  const right = left < width - 1 ? 4 : 0;
  const below = top < height - 1 ? width * 4 : 0;
  const u = across - left;
  const v = down - top;
  for (let band = 0, at = (top * width + left) * 4; band < 3; band++, at++) {
    const upper = data[at] + (data[at + right] - data[at]) * u;
    const lower = data[at + below] + (data[at + below + right] - data[at + below]) * u;
    colour[band] = upper + (lower - upper) * v;
  }
}
