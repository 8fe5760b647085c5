import type { PDFDocument } from '@cantoo/pdf-lib';
import type { Face, Page } from '../shape';
import { loadPdfLib, type PdfLib } from './load-pdf-lib';
import { operators } from './operators';
import { Typeface, type Typefaces } from './typeface';

const PAGE_BOXES = ['setCropBox', 'setBleedBox', 'setTrimBox', 'setArtBox'] as const;

/** What a PDF says of itself, and the fonts that it holds: both weights of Inter unless others are named. */
interface DocumentSettings {
  title: string;
  author?: string;
  locale: string;
  fonts?: readonly Face[];
  /** Whether it goes to a press or a layout program, which want every page box set, and may not read object streams. */
  prepress?: boolean;
}

/** Turns pages of shapes into a PDF file. */
export class PdfWriter {
  private constructor(
    private readonly library: PdfLib,
    private readonly document: PDFDocument,
    private readonly typefaces: Typefaces,
    private readonly prepress: boolean,
  ) {}

  /** Starts a document. */
  static async open({
    title,
    author,
    locale,
    fonts = ['regular', 'semibold'],
    prepress = false,
  }: DocumentSettings): Promise<PdfWriter> {
    const library = await loadPdfLib();
    // pdf-lib would add the current date. Leaving it out makes the same pack give the same bytes.
    const document = await library.PDFDocument.create({ updateMetadata: false });
    const typefaces: Typefaces = {};
    for (const face of fonts) typefaces[face] = await Typeface.embed(document, face);
    if (author) document.setAuthor(author);
    if (title) document.setTitle(title, { showInWindowTitleBar: true });
    document.setLanguage(locale);
    document.setCreator('@puzzles/print');
    return new PdfWriter(library, document, typefaces, prepress);
  }

  /** Adds a page, compressed at once. */
  addPage({ width, height, shapes, links }: Page): void {
    const { PDFHexString, PDFName } = this.library;
    const { context } = this.document;
    const page = this.document.addPage([width, height]);
    const { node } = page;
    if (this.prepress) for (const setBox of PAGE_BOXES) page[setBox](0, 0, width, height);
    for (const [face, { ref }] of Object.entries(this.typefaces))
      node.setFontDictionary(PDFName.of(face), ref);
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
    return this.document.save({ useObjectStreams: !this.prepress });
  }
}
