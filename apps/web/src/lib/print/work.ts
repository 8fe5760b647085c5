import { PuzzleError, series, type Generated, type Puzzle, type RisingOptions } from '@puzzles/games';
import { risingParts } from '@puzzles/games/internal';
import {
  createPdf,
  findUnprintable,
  previewPdf,
  type Preview,
  type PdfWarning,
  type PreviewOptions,
} from '@puzzles/print';
import { pdfFile } from './pdf-file';
import type { Stage } from './stage';

/** Which puzzles a pack holds: those that `puzzles generate` gives for the same options. */
export type PackContents = RisingOptions & { count: number; seed: string };

/** How a pack's pages look. */
export type PageOptions = Omit<PreviewOptions, 'page' | 'onWarning'>;

/** The puzzles of one series so far, and the way to more. */
interface Started {
  puzzles: Puzzle[];
  rest: Iterator<Generated, void>;
}

/** The series of the latest pack, kept so that a change of layout or count generates none of its puzzles again. */
let latest = new Map<string, Started>();

/** The series that make up a pack, each with how many of its puzzles the pack takes. */
function partsOf(contents: PackContents): (Started & { count: number })[] {
  const parts = risingParts(contents).map(({ count, ...endless }) => {
    const key = JSON.stringify(endless);
    return { key, count, started: latest.get(key) ?? { puzzles: [], rest: series(endless) } };
  });
  latest = new Map(parts.map(({ key, started }) => [key, started]));
  return parts.map(({ started, count }) => ({ ...started, count }));
}

/** The first puzzles of a pack, level by level or star by star. */
function firstPuzzles(contents: PackContents, count: number, onProgress?: (done: number) => void): Puzzle[] {
  const pack: Puzzle[] = [];
  for (const { puzzles, rest, count: share } of partsOf(contents)) {
    const wanted = Math.min(share, count - pack.length);
    while (puzzles.length < wanted) {
      const next = rest.next();
      if (next.done) throw new PuzzleError('GAVE_UP', `There are only ${puzzles.length} such puzzles.`);
      puzzles.push(next.value.puzzle);
      onProgress?.(pack.length + puzzles.length);
    }
    pack.push(...puzzles.slice(0, wanted));
  }
  return pack;
}

/** What the printing worker does. */
export const work = {
  /** A title that cannot be printed is left out, and its first such character is named. */
  preview(
    contents: PackContents,
    layout: PageOptions,
    page: number,
    onProgress?: (done: number) => void,
  ): Preview & { unprintable: string | null; smallCells: PdfWarning | null } {
    const { title = '', perPage = 1 } = layout;
    const unprintable = findUnprintable(title);
    const shown = firstPuzzles(contents, Math.min(contents.count, page * perPage), onProgress);
    // Only the number and size of later puzzles affect this page, so copies of the first stand in for them.
    const pack = Array.from({ length: contents.count }, (_, index) => shown[index] ?? shown[0]);
    let smallCells: PdfWarning | null = null;
    const onWarning = (warning: PdfWarning): void => void (smallCells = warning);
    const preview = previewPdf(pack, { ...layout, title: unprintable ? '' : title, page, onWarning });
    return { ...preview, unprintable, smallCells };
  },

  /** The PDF of a pack. */
  async pack(contents: PackContents, layout: PageOptions, report: (stage: Stage) => void): Promise<Blob> {
    const total = contents.count;
    const puzzles = firstPuzzles(contents, total, (done) => report({ name: 'generating', done, total }));
    const onProgress = ({ done }: { done: number }): void => report({ name: 'drawing', done, total });
    return pdfFile(await createPdf(puzzles, { ...layout, onProgress }));
  },

  /** One puzzle and its solution, with a QR code unless the puzzle is too large for one. */
  async single(puzzle: Puzzle, layout: PageOptions): Promise<Blob> {
    try {
      return pdfFile(await createPdf([puzzle], layout));
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === 'TOO_LARGE')) throw error;
      return pdfFile(await createPdf([puzzle], { ...layout, playUrl: undefined }));
    }
  },
};

/** The type of `work`, for the page's side. */
export type Work = typeof work;
