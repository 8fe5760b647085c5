// From a file to pixels, by the browser's own decoders.
import { PuzzleError } from '@puzzles/grid';
import { inspectPicture, MAX_PIXELS, type PictureFormat } from '@puzzles/scan';
import { scaledCopy } from './canvas';

/** Why a file gave no picture. */
export type FileFault =
  | { kind: 'notPicture' | 'unreadable' | 'damaged' | 'tooLarge' | 'document' }
  | { kind: 'undecodable'; format: string };

/** A header is looked for in this much of a file. A camera puts far less metadata before it. */
const HEADER_BYTES = 4_000_000;
/** Half of what a canvas may have on iOS, since the pixels are copied twice on their way to the worker. */
const MOST_KEPT_PIXELS = 8_000_000;
/** A long screenshot can have few pixels, and still a side that no canvas takes. */
const LONGEST_KEPT_SIDE = 16_000;
/** Every browser decodes these, so a failure is the file's. */
const ALWAYS_DECODED: readonly PictureFormat[] = ['png', 'jpeg', 'webp', 'gif', 'bmp'];

async function formatOf(file: Blob): Promise<PictureFormat | FileFault> {
  try {
    return inspectPicture(await file.slice(0, HEADER_BYTES).arrayBuffer())?.format ?? { kind: 'notPicture' };
  } catch (error) {
    return { kind: error instanceof PuzzleError && error.code === 'TOO_LARGE' ? 'tooLarge' : 'unreadable' };
  }
}

/** Whether a file is a picture, or is meant to be one, and so no text. */
export async function isPicture(file: Blob): Promise<boolean> {
  const format = await formatOf(file);
  return typeof format === 'string' || format.kind === 'tooLarge' || file.type.startsWith('image/');
}

/** The picture in a file, upright as its EXIF data says, and scaled down if a phone could not hold it. */
export async function openPicture(file: Blob): Promise<HTMLCanvasElement | FileFault> {
  const format = await formatOf(file);
  if (typeof format !== 'string') return format;
  if (format === 'pdf' || format === 'svg') return { kind: 'document' };
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap)
    return ALWAYS_DECODED.includes(format)
      ? { kind: 'damaged' }
      : { kind: 'undecodable', format: format.toUpperCase() };
  try {
    const { width, height } = bitmap;
    // Some headers do not tell the size, so it is checked again here.
    if (width * height > MAX_PIXELS) return { kind: 'tooLarge' };
    const scale = Math.sqrt(MOST_KEPT_PIXELS / (width * height));
    return scaledCopy(bitmap, Math.min(1, scale, LONGEST_KEPT_SIDE / Math.max(width, height)));
  } catch {
    return { kind: 'tooLarge' };
  } finally {
    bitmap.close();
  }
}

/**
 * The file to scan from a paste, if it is not text. A spreadsheet offers a picture of its cells beside their text,
 * and a copied picture may come with its name or address.
 */
export function pastedPicture({ clipboardData }: ClipboardEvent): File | null {
  const file = clipboardData?.files[0];
  if (!file) return null;
  const text = clipboardData.getData('text').trim();
  const isCaption = !/\s/.test(text) && clipboardData.getData('text/html').includes('<img');
  return text === '' || text.endsWith(file.name) || isCaption ? file : null;
}
