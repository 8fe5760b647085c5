import type { Page } from '../../layout/page';
import type { Shape } from '../../shape';
import type { BookEntry } from '../entries';
import { oneLine, type BookSettings } from '../settings';
import { areaOn, GUTTERS, isRightHand } from '../trim';
import { contentsPages } from './contents';
import { designOf, type Design, type PlannedPage } from './design';
import { howToPlayPages } from './how-to-play';
import { chapterPage, imprintPage, titlePage } from './opening-pages';
import { layoutOf, puzzlePages } from './puzzle-pages';
import { refuseSmallCells } from './small-cells';
import { solutionPages } from './solution-pages';
import { Typesetter } from './typesetter';

/** A part of a book, and its first page. */
export interface BookSection {
  kind: 'title' | 'contents' | 'rules' | 'chapter' | 'solutions';
  title: string;
  page: number;
}

/** A book's pages. They depend on the sizes and rules of its puzzles, but not on their givens or order. */
export interface BookPlan {
  pages: number;
  sections: BookSection[];
  type: Typesetter;
  /** Draws the page of this number, given the puzzles in the order of their numbers. */
  draw(page: number, entries: readonly BookEntry[]): Page;
}

const BLANK: PlannedPage = { numbered: false, cards: 0, draw: () => [] };

/** The running head, and the page's number at the outer edge. */
function furniture(
  { book, type, styles, page, words }: Design,
  { head, headOnBothSides, numbered }: PlannedPage,
  number: number,
): Shape[] {
  const area = areaOn(number, page);
  const edge = isRightHand(number) ? ({ x: area.x + area.width, anchor: 'end' } as const) : { x: area.x };
  const folio = numbered ? type.line(String(number), styles.label, { ...edge, y: page.folioBaseline }) : [];
  if (head === undefined) return folio;
  const style = { ...styles.capitals, face: 'regular' as const };
  const title = words.capitals(headOnBothSides || isRightHand(number) ? head : book.title);
  // A title that is too long is better ended at its first line break, colon or dash than in the middle of a phrase.
  const [whole, opening] = [oneLine(title), title.split(/\n|\s*:\s|\s[–—]\s/)[0]];
  const line = type.shorten(type.width(whole, style) <= area.width ? whole : opening, style, area.width);
  return [
    ...type.line(line, style, { x: area.x + area.width / 2, y: page.headBaseline, anchor: 'middle' }),
    ...folio,
  ];
}

function planWith(design: Design): BookPlan {
  const { book, words } = design;
  const pages: PlannedPage[] = [];
  const sections: BookSection[] = [];
  const endOnLeftHand = (): void => {
    if (isRightHand(pages.length)) pages.push(BLANK);
  };
  function add(kind: BookSection['kind'], title: string, own: PlannedPage[]): void {
    // How to play follows the contents at once, so that it mostly has a spread to itself.
    if (kind !== 'rules') endOnLeftHand();
    sections.push({ kind, title, page: pages.length + 1 });
    pages.push(...own);
  }

  add('title', oneLine(book.title), [titlePage(design), imprintPage(design)]);
  add('contents', words.contents, contentsPages(design));
  add('rules', words.howToPlay, howToPlayPages(design));
  book.chapters.forEach((chapter, index) => {
    const layout = layoutOf(design, chapter);
    refuseSmallCells(design, chapter, layout);
    add('chapter', words.titleOf(chapter), [
      chapterPage(design, chapter, index + 1),
      ...puzzlePages(design, chapter, layout),
    ]);
  });
  const solutions = solutionPages(design);
  add('solutions', words.solutions, solutions);
  const firstSolutionPage = pages.length - solutions.length + 1;
  endOnLeftHand();

  const references = {
    solutionPages: solutions.flatMap(({ cards }, index): number[] =>
      Array(cards).fill(firstSolutionPage + index),
    ),
    contentsPages: sections.slice(2).map(({ page }) => page),
  };
  return {
    pages: pages.length,
    sections,
    type: design.type,
    draw(number, entries) {
      const planned = pages[number - 1];
      const content = planned.draw(
        areaOn(number, design.page),
        { ...references, entries },
        isRightHand(number),
      );
      return {
        ...book.trim,
        cards: planned.cards,
        shapes: [...content, ...furniture(design, planned, number)],
        links: [],
      };
    },
  };
}

/** Plans a book. A wider inside margin can make more pages, so it takes the narrowest that its pages allow. */
export async function planBook(book: BookSettings): Promise<BookPlan> {
  const type = await Typesetter.load();
  for (let gutter = 0; ; gutter++) {
    const plan = planWith(designOf(book, type, GUTTERS[gutter].least));
    if (plan.pages <= GUTTERS[gutter].pages) return plan;
  }
}
