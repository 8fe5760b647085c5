import { PdfWriter } from '../pdf/writer';
import { GREY, type Shape } from '../shape';
import type { Picture } from './picture';

/** A picture as a PDF that a layout program places at its true size, whichever of the page's boxes it crops to. */
export async function writePicture({ shapes, width, height, name }: Picture): Promise<Uint8Array> {
  const writer = await PdfWriter.open({ title: name, locale: 'en', fonts: [], prepress: true });
  // As in SVG, the cells stay white on a tinted page.
  const paper: Shape = { kind: 'boxes', boxes: [{ x: 0, y: 0, width, height }], grey: GREY.paper };
  writer.addPage({ width, height, shapes: [paper, ...shapes], links: [], cards: 1 });
  return writer.save();
}
