import { PuzzleError } from '@puzzles/grid';
import type { AnyPuzzle } from '@puzzles/play';
import { createPdf, findUnprintable, previewPdf, type Preview, type PreviewOptions } from '@puzzles/print';
import type { Recipe } from './recipe';
import { Series } from './series';

/** How a pack's pages look. */
export type Layout = Omit<PreviewOptions, 'page'>;

/** Making a pack takes two rounds over its puzzles. */
export interface Stage {
  name: 'dealing' | 'drawing';
  done: number;
  total: number;
}

const series = new Series();

function pdfFile(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/pdf' });
}

/** What the printing worker does. */
export const work = {
  /** A title that cannot be printed is left out, and its first such character is named. */
  preview(recipe: Recipe, layout: Layout, page: number): Preview & { unprintable: string | null } {
    const { title = '', perPage = 1 } = layout;
    const unprintable = findUnprintable(title);
    const shown = series.take(recipe, Math.min(recipe.count, page * perPage));
    // Later puzzles count only by their number and size, so a first page need not wait for them.
    const pack = Array.from({ length: recipe.count }, (_, index) => shown[index] ?? shown[0]);
    return { ...previewPdf(pack, { ...layout, title: unprintable ? '' : title, page }), unprintable };
  },

  async pack(recipe: Recipe, layout: Layout, report: (stage: Stage) => void): Promise<Blob> {
    const total = recipe.count;
    const puzzles = series.take(recipe, total, (done) => report({ name: 'dealing', done, total }));
    const onProgress = ({ done }: { done: number }): void => report({ name: 'drawing', done, total });
    return pdfFile(await createPdf(puzzles, { ...layout, onProgress }));
  },

  /** One puzzle and its solution, with a QR code unless the puzzle is too large for one. */
  async single(puzzle: AnyPuzzle, layout: Layout): Promise<Blob> {
    try {
      return pdfFile(await createPdf([puzzle], layout));
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === 'TOO_LARGE')) throw error;
      return pdfFile(await createPdf([puzzle], { ...layout, playUrl: undefined }));
    }
  },
};

export type Work = typeof work;
