import { PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib';
import type { Page } from '../layout/page';
import type { PdfSettings } from '../pdf-options';
import type { Weight } from '../shape';
import { operators } from './operators';
import { Typeface } from './typeface';

/** Turns pages of shapes into a PDF file. */
export class PdfWriter {
  private constructor(
    private readonly document: PDFDocument,
    private readonly typefaces: Record<Weight, Typeface>,
  ) {}

  /** Starts a document. */
  static async open({ title, locale }: PdfSettings): Promise<PdfWriter> {
    const { INTER } = await import('./inter');
    // pdf-lib would add the current date. Leaving it out makes the same pack give the same bytes.
    const document = await PDFDocument.create({ updateMetadata: false });
    // The PDF standard marks a subset font with a prefix of six capitals, and print shops check for it.
    const regular = await Typeface.embed(document, INTER.regular, 'PUZZLR+Inter-Regular');
    const semibold = await Typeface.embed(document, INTER.semibold, 'PUZZLS+Inter-SemiBold');
    if (title) document.setTitle(title, { showInWindowTitleBar: true });
    document.setLanguage(locale);
    document.setCreator('@puzzles/print');
    return new PdfWriter(document, { regular, semibold });
  }

  /** Adds a page, compressed at once. */
  addPage({ width, height, shapes, links }: Page): void {
    const { context } = this.document;
    const { node } = this.document.addPage([width, height]);
    for (const [weight, { ref }] of Object.entries(this.typefaces))
      node.setFontDictionary(PDFName.of(weight), ref);
    const content = shapes.map((shape) => operators(shape, height, this.typefaces)).join('\n');
    node.addContentStream(context.register(context.flateStream(content)));
    for (const { box, url } of links) {
      const link = context.obj({
        Type: 'Annot',
        Subtype: 'Link',
        Rect: [box.x, height - box.y - box.height, box.x + box.width, height - box.y],
        Border: [0, 0, 0],
        // The address is written in hexadecimal, because a bracket in it would end a plain PDF string.
        A: { S: 'URI', URI: PDFHexString.fromBytes(new TextEncoder().encode(url)) },
      });
      node.addAnnot(context.register(link));
    }
  }

  /** The finished file. */
  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}
