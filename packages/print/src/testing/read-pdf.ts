import { getDocumentProxy, getResolvedPDFJS, renderPageAsImage } from 'unpdf';

// PDF.js hands its fonts over with this method, which Node 20 lacks; without it they never arrive.
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length?: number) {
  return this.slice(0, length);
};

/** In points from the page's top left corner. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A run of text, from the height of its capitals to its baseline. */
export interface PrintedText extends Bounds {
  text: string;
  font: string;
  size: number;
}

/** A painted path. `corners` are the points of its straight parts. */
export interface PrintedPath extends Bounds {
  paint: 'fill' | 'stroke' | 'both';
  colour: string;
  /** The width of its stroke; 0 if it has none. */
  thickness: number;
  corners: [x: number, y: number][];
}

export interface PrintedPage {
  width: number;
  height: number;
  texts: PrintedText[];
  paths: PrintedPath[];
  /** Whether anything sets an opacity or a blend mode. */
  transparency: boolean;
  links: (Bounds & { url: string })[];
}

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** How many numbers follow PDF.js's codes for move, line and curve. */
const OPERANDS = [2, 2, 6];

function cornersOf(path: ArrayLike<number>): [number, number][] {
  const corners: [number, number][] = [];
  for (let at = 0; at < path.length; at += 1 + (OPERANDS[path[at]] ?? 0)) {
    if (path[at] < 2) corners.push([path[at + 1], path[at + 2]]);
  }
  return corners;
}

function fontName(page: PdfPage, id: string): Promise<string> {
  return new Promise((resolve) => page.commonObjs.get(id, (font: { name: string }) => resolve(font.name)));
}

async function readPage(page: PdfPage): Promise<PrintedPage> {
  const { OPS } = await getResolvedPDFJS();
  const [, , width, height] = page.view;
  const bounds = ([left, bottom, right, top]: number[]) => ({
    left,
    right,
    top: height - top,
    bottom: height - bottom,
  });
  const links = (await page.getAnnotations()).map(({ rect, url }) => ({ ...bounds(rect), url }));
  const printed: PrintedPage = { width, height, texts: [], paths: [], transparency: false, links };
  const { fnArray, argsArray } = await page.getOperatorList();
  const state = {
    font: '',
    fill: '',
    stroke: '',
    thickness: 1,
    tracking: 0,
    text: [1, 0, 0, 1, 0, 0],
    matrix: [1, 0, 0, 1, 0, 0],
  };
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    if (operator === OPS.setFont) state.font = await fontName(page, args[0]);
    if (operator === OPS.setFillRGBColor) state.fill = args[0];
    if (operator === OPS.setStrokeRGBColor) state.stroke = args[0];
    if (operator === OPS.setLineWidth) state.thickness = args[0];
    if (operator === OPS.setCharSpacing) state.tracking = args[0];
    if (operator === OPS.setGState || operator === OPS.beginGroup) printed.transparency = true;
    if (operator === OPS.setTextMatrix) state.text = args[0];
    if (operator === OPS.transform) state.matrix = args;
    if (operator === OPS.restore) state.matrix = [1, 0, 0, 1, 0, 0];
    if (operator === OPS.showText) {
      const glyphs: (number | { unicode: string; width: number })[] = args[0];
      const [across, , , size, x, y] = state.text;
      const ems =
        glyphs.reduce<number>((sum, glyph) => sum + (typeof glyph === 'number' ? -glyph : glyph.width), 0) /
        1000;
      const text = glyphs.map((glyph) => (typeof glyph === 'number' ? '' : glyph.unicode)).join('');
      const right = x + (ems + state.tracking * (text.length - 1)) * across;
      printed.texts.push({ text, font: state.font, size, ...bounds([x, y, right, y + 0.727 * size]) });
    }
    if (operator === OPS.constructPath) {
      const [painter, [path], extent] = args;
      const [scale, , , , x, y] = state.matrix;
      const paint = painter === OPS.fill ? 'fill' : painter === OPS.stroke ? 'stroke' : 'both';
      printed.paths.push({
        paint,
        thickness: paint === 'fill' ? 0 : state.thickness * scale,
        colour: paint === 'stroke' ? state.stroke : state.fill,
        corners: cornersOf(path).map(([across, up]) => [across * scale + x, height - (up * scale + y)]),
        ...bounds(Array.from<number, number>(extent, (value, at) => value * scale + (at % 2 === 0 ? x : y))),
      });
    }
  }
  return printed;
}

/** What PDF.js, which shares nothing with the writer, finds on some pages; by default on all. */
export async function readPdf(
  bytes: Uint8Array,
  choose = (numbers: number[]) => numbers,
): Promise<PrintedPage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { stopAtErrors: true });
  const numbers = choose(Array.from({ length: pdf.numPages }, (_, index) => index + 1));
  return Promise.all(numbers.map(async (number) => readPage(await pdf.getPage(number))));
}

/** One page as a PNG that is this many pixels wide. */
export async function renderPdf(bytes: Uint8Array, page: number, width: number): Promise<Uint8Array> {
  const options = { width, canvasImport: () => import('@napi-rs/canvas') };
  return new Uint8Array(await renderPageAsImage(new Uint8Array(bytes), page, options));
}

/** All the text of a page, in the order it was set. */
export function wordsOf({ texts }: PrintedPage): string {
  return texts.map(({ text }) => text).join(' ');
}
