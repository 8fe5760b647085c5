export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export { createPdf } from './create-pdf';
export type { AnyPuzzle, Printable } from './games/board';
export type { PdfProgress } from './pace';
export type { Paper, PdfOptions, PerPage } from './pdf-options';
export { previewPdf, type Preview, type PreviewOptions } from './preview-pdf';
export { findUnprintable } from './printed-title';
export { toSvg, type SvgOptions } from './svg';
