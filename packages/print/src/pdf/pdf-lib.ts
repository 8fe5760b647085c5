// The parts of pdf-lib that are used, by name, so that a bundler can leave out the rest.
export { PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib';
