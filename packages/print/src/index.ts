export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export type { Book, BookChapter } from './book/book';
export { BookError, type BookFault } from './book/book-error';
export { createPdf } from './create-pdf';
export type { AnyPuzzle, Printable } from './games';
export type { PdfProgress } from './progress-reporter';
export { findUnprintable, type Paper, type PdfOptions, type PerPage } from './pdf-options';
export { previewPdf, type Preview, type PreviewOptions } from './preview-pdf';
export { toSvg, type SvgOptions } from './svg';
