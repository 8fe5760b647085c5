// Pictures are kept and shown on ordinary canvases. Every browser has those, and they need no address.
import type { Point } from '@puzzles/scan';
import type { Attachment } from 'svelte/attachments';

/** The browser refuses a context when it has no memory left for canvases. */
function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // Without this setting the pixels would live on the graphics card, from where they are slow to read.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  context.imageSmoothingQuality = 'high';
  return context;
}

function sized(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return contextOf(canvas);
}

const blank = (width: number, height: number): CanvasRenderingContext2D =>
  sized(document.createElement('canvas'), width, height);

/** Gives a canvas's memory back at once. Safari would count it against the page's limit long after its last use. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

export function scaledCopy(bitmap: ImageBitmap, scale: number): HTMLCanvasElement {
  const context = blank(bitmap.width * scale, bitmap.height * scale);
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/** A copy that is turned a quarter clockwise. */
export function turnedCopy(source: HTMLCanvasElement): HTMLCanvasElement {
  const context = blank(source.height, source.width);
  context.setTransform(0, 1, -1, 0, source.height, 0);
  context.drawImage(source, 0, 0);
  return context.canvas;
}

export function pixelsOf(canvas: HTMLCanvasElement): ImageData {
  return contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
}

export function canvasOf(
  picture: Pick<ImageData, 'width' | 'height'> & { data: Uint8ClampedArray },
): HTMLCanvasElement {
  const context = blank(picture.width, picture.height);
  const pixels = context.createImageData(picture.width, picture.height);
  pixels.data.set(picture.data);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** Has a canvas on the page show all of a picture, with at most this many pixels along a side. */
export function showWhole(source: HTMLCanvasElement, longestSide = Infinity): Attachment<HTMLCanvasElement> {
  return (canvas) => {
    const scale = Math.min(1, longestSide / Math.max(source.width, source.height));
    const context = sized(canvas, source.width * scale, source.height * scale);
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return () => release(canvas);
  };
}

/** Has a square canvas on the page show the square of a picture around a point, which may reach past its edge. */
export function showAround(
  source: HTMLCanvasElement,
  middle: Point,
  side: number,
): Attachment<HTMLCanvasElement> {
  return (canvas) => {
    const context = contextOf(canvas);
    const scale = canvas.width / side;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    // Older Safari draws nothing for a source rectangle that sticks out, so the whole picture is moved instead.
    context.setTransform(scale, 0, 0, scale, (side / 2 - middle.x) * scale, (side / 2 - middle.y) * scale);
    context.drawImage(source, 0, 0);
  };
}
