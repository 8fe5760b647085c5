import { PuzzleError } from '@puzzles/grid';

/** The error for a file that breaks the rules of its format. */
export function damaged(format: 'PNG' | 'JPEG', cause: string): PuzzleError {
  return new PuzzleError('BAD_PICTURE', `This ${format} is damaged: ${cause}. Copy or save it again.`);
}

/** The error for a file that ends too soon. */
export function cutShort(format: 'PNG' | 'JPEG'): PuzzleError {
  return damaged(format, 'it is cut short');
}

/** The error for a sound file that no decoder here reads. `kind` is such as "a HEIC picture". */
export function undecodable(kind: string, saveAs = 'PNG or JPEG'): PuzzleError {
  return new PuzzleError('BAD_PICTURE', `This is ${kind}, which cannot be decoded. Save it as ${saveAs}.`);
}
