export { PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';
export { inspectPicture, type PictureFormat, type PictureHeader } from './inspect';
export type { Picture, Point } from './picture';
export { scan, type Scanned, type ScanOptions } from './scan';
export { straighten } from './straighten';

/** For the site, which lets the browser decode. @internal */
export { MAX_PIXELS } from './picture';
