export { PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';
export { inspectPicture, type PictureFormat, type PictureHeader } from './inspect';
export { MAX_PIXELS, type Picture, type Point } from './picture';
export { scan, type Scanned, type ScanOptions } from './scan';
export { straighten } from './straighten';
