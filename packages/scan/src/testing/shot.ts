import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import type { Picture, Point } from '../picture';

/** A picture of a page, before it is saved. */
export interface Shot {
  canvas: Canvas;
  /** Where a place on the page is in the picture. */
  see: (x: number, y: number) => Point;
  /** From 0 to 100, or `null` for a PNG. */
  jpegQuality: number | null;
}

export interface PictureFile {
  format: 'jpeg' | 'png';
  bytes: Uint8Array;
}

export interface Saved {
  picture: Picture;
  /** The file that decodes to this picture. */
  file: () => PictureFile;
}

export function pictureOf(canvas: Canvas): Picture {
  const { width, height } = canvas;
  return { width, height, data: canvas.getContext('2d').getImageData(0, 0, width, height).data };
}

/** Decodes a PNG or a JPEG, or draws an SVG. */
export async function openPicture(bytes: Uint8Array): Promise<Picture> {
  const image = await loadImage(bytes);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return pictureOf(canvas);
}

/** Saves a shot and opens it again, so that the picture has lost what its format loses. */
export async function save({ canvas, jpegQuality }: Shot): Promise<Saved> {
  if (jpegQuality === null) {
    return { picture: pictureOf(canvas), file: () => ({ format: 'png', bytes: canvas.encodeSync('png') }) };
  }
  const bytes = canvas.encodeSync('jpeg', jpegQuality);
  return { picture: await openPicture(bytes), file: () => ({ format: 'jpeg', bytes }) };
}
