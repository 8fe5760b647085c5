export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export { widthForCells } from './artwork/width-for-cells';
export type { Book, BookChapter } from './book/book';
export { BookError, type BookFault } from './book/book-error';
export { createBook } from './book/create-book';
export type { BookSection } from './book/layout/plan';
export { previewBook, type BookPreview, type BookPreviewOptions } from './book/preview-book';
export type { BookFile, FilesChapter, PuzzlesChapter, RecipeChapter } from './book-file/book-file';
export { fillBook, type FillOptions } from './book-file/fill-book';
export { readBookFile } from './book-file/read-book-file';
export { createPdf } from './pack/create-pdf';
export type { AnyPuzzle, Printable } from './games';
export type { PdfProgress, WorkOptions } from './progress-reporter';
export type { Paper, PdfOptions, PdfWarning } from './pack/options';
export type { PerPage } from './per-page';
export { findUnprintable } from './text/unprintable';
export { previewPdf, type Preview, type PreviewOptions } from './pack/preview-pdf';
export { toSvg, type SvgOptions } from './svg';
export { toPdf } from './artwork/to-pdf';

/** For the site's form, which saves a book file. @internal */
export { formatBookFile } from './book-file/format-book-file';
/** For the command's warning about small artwork. @internal */
export { WRITABLE_MM } from './units';
