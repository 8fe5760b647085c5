import { readBoards, type PrintedBoard } from './read-boards';
import { readPdf, type Bounds, type PrintedPage, type PrintedText } from './read-pdf';

/** A numbered board of a book, and the page on which it stands. */
export interface NumberedBoard {
  number: number;
  page: number;
  board: PrintedBoard;
}

/** A book as a reader sees it. */
export interface PrintedBook {
  pages: PrintedPage[];
  puzzles: (NumberedBoard & { stars: number; solutionPage: number })[];
  solutions: NumberedBoard[];
}

/** The least white between a page's ink and each of its edges, or `null` if it is blank. */
export function marginsOf({ width, height, texts, paths }: PrintedPage): Bounds | null {
  const marks = [
    // Accents and tails reach beyond capitals and the baseline.
    ...texts.map((text) => ({ ...text, across: 0, down: text.size / 4 })),
    ...paths.map((path) => ({ ...path, across: path.thickness / 2, down: path.thickness / 2 })),
  ];
  if (marks.length === 0) return null;
  return {
    left: Math.min(...marks.map(({ left, across }) => left - across)),
    top: Math.min(...marks.map(({ top, down }) => top - down)),
    right: width - Math.max(...marks.map(({ right, across }) => right + across)),
    bottom: height - Math.max(...marks.map(({ bottom, down }) => bottom + down)),
  };
}

/** The texts of a page that stand outside its boards. A page without boards has none. */
function labelsOf({ texts, paths }: PrintedPage): PrintedText[] {
  const frames = paths.filter(({ paint }) => paint === 'stroke');
  const within = (text: Bounds, frame: Bounds): boolean =>
    text.left > frame.left && text.right < frame.right && text.top > frame.top && text.bottom < frame.bottom;
  return frames.length === 0 ? [] : texts.filter((text) => !frames.some((frame) => within(text, frame)));
}

/** Each board with the number nearest to its top corners, in the order of the numbers. */
function numbered(page: PrintedPage, labels: PrintedText[], number: number): NumberedBoard[] {
  const distance = (label: Bounds, { left, right, top }: Bounds): number =>
    Math.abs(label.top - top) +
    Math.min(
      Math.abs(label.left - left),
      Math.abs(label.right - left),
      1 + Math.abs(label.left - right) * 1.5,
    );
  return readBoards(page)
    .map((board) => {
      const [label] = [...labels].sort((one, other) => distance(one, board) - distance(other, board));
      return { number: Number(label.text), page: number, board };
    })
    .sort((one, other) => one.number - other.number);
}

/** Reads a book's puzzles and solutions with PDF.js. A puzzle's number is in Literata, and a solution's in bold. */
export async function readBook(bytes: Uint8Array): Promise<PrintedBook> {
  const book: PrintedBook = { pages: await readPdf(bytes), puzzles: [], solutions: [] };
  book.pages.forEach((page, index) => {
    const labels = labelsOf(page);
    const numbersIn = (font: string): PrintedText[] =>
      labels.filter((label) => label.font.includes(font) && /^\d+$/.test(label.text));
    if (numbersIn('SemiBold').length > 0)
      book.solutions.push(...numbered(page, numbersIn('SemiBold'), index + 1));
    if (numbersIn('Literata').length === 0) return;
    const pointers = labels
      .filter(({ font }) => font.includes('Literata'))
      .flatMap(({ text }) => /\s(\d+)$/.exec(text)?.[1] ?? []);
    const stars = page.paths.filter(({ paint, corners }) => paint === 'fill' && corners.length === 10);
    book.puzzles.push(
      ...numbered(page, numbersIn('Literata'), index + 1).map((puzzle, at) => ({
        ...puzzle,
        stars: stars.slice(at * 7, at * 7 + 7).filter(({ colour }) => colour === '#000000').length,
        solutionPage: Number(pointers[at]),
      })),
    );
  });
  return book;
}
