import type { Puzzle } from '@puzzles/games';
import { MESSAGES } from '../../catalogues';
import { styleOf } from '../../games';
import type { Page, Shape } from '../../shape';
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
function headAndPageNumber(
  { book, type, styles, page, words }: Design,
  { head, headOnBothSides, numbered }: PlannedPage,
  number: number,
): Shape[] {
  const area = areaOn(number, page);
  const edge = isRightHand(number) ? ({ x: area.x + area.width, anchor: 'end' } as const) : { x: area.x };
  const pageNumber = numbered
    ? type.line(String(number), styles.label, { ...edge, y: page.pageNumberBaseline })
    : [];
  if (head === undefined) return pageNumber;
  const style = { ...styles.capitals, face: 'regular' as const };
  const title = words.capitals(headOnBothSides || isRightHand(number) ? head : book.title);
  // A title that is too long is better ended at its first line break, colon or dash than in the middle of a phrase.
  const [whole, opening] = [oneLine(title), title.split(/\n|\s*:\s|\s[–—]\s/)[0]];
  const line = type.shorten(type.width(whole, style) <= area.width ? whole : opening, style, area.width);
  return [
    ...type.line(line, style, { x: area.x + area.width / 2, y: page.headBaseline, anchor: 'middle' }),
    ...pageNumber,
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
        shapes: [...content, ...headAndPageNumber(design, planned, number)],
        links: [],
      };
    },
  };
}

/** A wider inside margin can make more pages, so this takes the narrowest that the book's pages allow. */
function planWithNarrowestGutter(book: BookSettings, type: Typesetter): BookPlan {
  for (let gutter = 0; ; gutter++) {
    const plan = planWith(designOf(book, type, GUTTERS[gutter].least));
    if (plan.pages <= GUTTERS[gutter].pages) return plan;
  }
}

/** All that a plan depends on: the settings, and each puzzle's size and rules. */
function planKey(book: BookSettings): string {
  const messages = MESSAGES[book.locale];
  const outlineOf = (puzzle: Puzzle): unknown[] => {
    const style = styleOf(puzzle, book.symbols);
    return [puzzle.width, puzzle.height, style.name(messages), style.remarks(messages)];
  };
  const chapters = book.chapters.map((chapter) => ({ ...chapter, puzzles: chapter.puzzles.map(outlineOf) }));
  return JSON.stringify({ ...book, chapters, puzzles: undefined });
}

/** Filling, previewing and writing a book all need its plan, so the last one is kept. */
let last: { key: string; plan: BookPlan } | undefined;

/** Plans a book's pages. */
export async function planBook(book: BookSettings): Promise<BookPlan> {
  const key = planKey(book);
  if (last?.key === key) return last.plan;
  const plan = planWithNarrowestGutter(book, await Typesetter.load());
  last = { key, plan };
  return plan;
}
