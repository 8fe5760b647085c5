import { fewerThatFit } from '../../per-page';
import { inMillimetres, POINTS_PER_MM } from '../../units';
import { BookError } from '../book-error';
import type { ChapterSettings } from '../settings';
import { GUTTERS, readTrim } from '../trim';
import { designOf, type Design } from './design';
import { layoutOf, layoutWith, type ChapterLayout } from './puzzle-pages';

/** Trims to suggest, from the smallest. */
const COMMON_TRIMS = ['5x8in', 'a5', '6x9in', '7x10in', '8x10in', 'letter', 'a4', '11x17in', '17x17in'];
/** Ample for the title, the contents and how to play. */
const MOST_OPENING_PAGES = 20;

function fits(design: Design, { side }: ChapterLayout): boolean {
  return side >= design.cells.smallest;
}

/** The smallest common trim on which a chapter fits. */
function trimFor({ book, type }: Design, chapter: ChapterSettings, leastGutter: number): string | null {
  const fitsOn = (name: string): boolean => {
    const design = designOf({ ...book, trim: readTrim(name) }, type, leastGutter);
    return fits(design, layoutOf(design, chapter));
  };
  return COMMON_TRIMS.find(fitsOn) ?? null;
}

/** Refuses a chapter whose cells would be too small to write in, and says what would fit. */
export function refuseSmallCells(design: Design, chapter: ChapterSettings, layout: ChapterLayout): void {
  if (fits(design, layout)) return;
  // A suggestion makes the book thicker and so its inside margin wider. It is tried on the thickest book possible, with
  // a page for each puzzle and each solution.
  const { book } = design;
  const thickest = 2 * book.puzzles.length + 2 * book.chapters.length + MOST_OPENING_PAGES;
  const { least } = GUTTERS.find(({ pages }) => thickest <= pages) ?? GUTTERS[0];
  const thick = designOf(book, design.type, least);
  const perPage = fewerThatFit(layout.perPage, (each) => fits(thick, layoutWith(thick, chapter, each)));
  const sameDensity = trimFor(design, chapter, least);
  const trim = sameDensity ?? (perPage ? null : trimFor(design, { ...chapter, perPage: 1 }, least));
  const remedies = [
    ...(perPage ? [`${perPage} to a page`] : []),
    ...(trim ? [`the trim ${trim}${sameDensity ? '' : ' with 1 to a page'}`] : []),
  ];
  const millimetres = inMillimetres(layout.side);
  const needed = Math.round(design.cells.smallest / POINTS_PER_MM);
  throw new BookError(
    'TOO_LARGE',
    perPage ? `${chapter.place}.perPage` : chapter.place,
    { kind: 'cells', millimetres, perPage, trim },
    `With ${layout.perPage} to a page, cells would be ${millimetres} mm wide, and ${book.largePrint ? 'large print needs' : 'a pencil needs'} ${needed} mm. ` +
      (remedies.length > 0
        ? `They would fit with ${remedies.join(', or with ')}.`
        : 'Choose a smaller board.'),
  );
}
