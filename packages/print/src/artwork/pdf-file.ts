import { PDFDocument } from '@cantoo/pdf-lib';
import { PdfWriter } from '../pdf/writer';
import { GREY, type Shape } from '../shape';
import type { Picture } from './picture';

/** A picture as a PDF that a layout program places at its true size, whichever of the page's boxes it crops to. */
export async function writePicture({ shapes, width, height, name }: Picture): Promise<Uint8Array> {
  const writer = await PdfWriter.open({ title: name, locale: 'en', fonts: [] });
  // As in SVG, the cells stay white on a tinted page.
  const paper: Shape = { kind: 'boxes', boxes: [{ x: 0, y: 0, width, height }], grey: GREY.paper };
  writer.addPage({ width, height, shapes: [paper, ...shapes], links: [], cards: 1 });
  const document = await PDFDocument.load(await writer.save(), { updateMetadata: false });
  const page = document.getPage(0);
  for (const setBox of ['setCropBox', 'setBleedBox', 'setTrimBox', 'setArtBox'] as const) {
    page[setBox](0, 0, width, height);
  }
  // Older prepress programs cannot read object streams.
  return document.save({ useObjectStreams: false });
}
