import type { Puzzle } from '@puzzles/games';
import { BookError } from '../book-error';
import { entriesOf } from '../entries';
import { drawOrnament } from '../games';
import { ORNAMENT } from '../games/game';
import { oneLine, type ChapterSettings } from '../settings';
import { drawStars, starsWidth, type BookFacts, type Design, type PlannedPage } from './design';
import { ascent, drawBlocks, heightOf, paragraph, type Block } from './flow';
import type { TextStyle } from './typesetter';

/** Texts that do not fit shrink by `step`, down to `least`. Below `tight`, they may fill nearly the whole page. */
const SHRINK = { step: 0.88, least: 0.3, tight: 0.5 };
/** The share of the page that must stay empty, and the share of that which is above the texts. */
const SPARE = { usual: 0.25, tight: 0.03, above: 0.36 };
/** A text shrinks until its longest word takes this share of the width, but not below `leastShare` of its size. */
const WORD_FIT = { width: 0.99, leastShare: 0.35 };
/**
 * An ornament's smallest tile in points, the share of the page's height that limits it, and the tiles of space above.
 */
const TILES = { smallest: 11, pageHeight: 0.65, space: 1.5 };
/** Spaces are in points, an ornament is a share of the page's width, and `title` a share of the book title's size. */
const TITLE_PAGE = { ornament: 0.46, authorSpace: 40 };
const CHAPTER_PAGE = { title: 0.84, titleSpace: 12, ornament: 0.4, summarySpace: 26 };

function centred(design: Design, content: string, style: TextStyle, space: number): Block[] {
  const lines = content ? content.split('\n') : [];
  const oneStyle = design.type.styleFor(content, style);
  return lines.flatMap((line, index) =>
    paragraph(design, line, oneStyle, { space: index === 0 ? space : 0, heading: true, anchor: 'middle' }),
  );
}

/** A style at `share` of its size, or smaller where a word of the text would otherwise have to be broken. */
function fitted(
  { type, page, smallestType }: Design,
  content: string,
  style: TextStyle,
  share: number,
): TextStyle {
  const whole = page.area.width / type.longestWord(oneLine(content), type.styleFor(content, style));
  const size = Math.max(
    smallestType,
    style.size * Math.min(share, Math.max(WORD_FIT.leastShare, whole * WORD_FIT.width)),
  );
  return { ...style, size, leading: (style.leading * size) / style.size };
}

function ornament({ page }: Design, puzzleIn: (facts: BookFacts) => Puzzle, share: number): Block {
  const side = Math.max(
    TILES.smallest,
    (share * Math.min(page.area.width, page.area.height * TILES.pageHeight)) / ORNAMENT.columns,
  );
  const indent = (page.area.width - side * ORNAMENT.columns) / 2;
  return {
    height: side * ORNAMENT.rows,
    space: side * TILES.space,
    draw: (x, y, facts) => drawOrnament(puzzleIn(facts), { x: x + indent, y, side }),
  };
}

function tooLong(place: string): BookError {
  const message = 'This is too long for its page. Shorten it, or choose a larger trim.';
  return new BookError('TOO_LARGE', place, { kind: 'too-long' }, message);
}

/** A page with `main` a little above its middle, and `foot` at its bottom. Long texts are set smaller until they fit. */
function displayPage(
  { page }: Design,
  place: string,
  mainAt: (share: number) => Block[],
  foot: Block[] = [],
): PlannedPage {
  const room = page.area.height - heightOf(foot);
  for (let share = 1; share > SHRINK.least; share *= SHRINK.step) {
    const main = mainAt(share);
    const spare = room - heightOf(main);
    if (spare < room * (share > SHRINK.tight ? SPARE.usual : SPARE.tight)) continue;
    return {
      numbered: false,
      cards: 0,
      draw: ({ x, y }, facts) => [
        ...drawBlocks(main, x, y + spare * SPARE.above, facts),
        ...drawBlocks(foot, x, y + room, facts),
      ],
    };
  }
  throw tooLong(place);
}

/** The title page. */
export function titlePage(design: Design): PlannedPage {
  const { book, styles, words } = design;
  const { title, subtitle, author } = book;
  const [longest] = (['title', 'subtitle', 'author'] as const)
    .slice()
    .sort((one, other) => book[other].length - book[one].length);
  const main = (share: number): Block[] => [
    ...centred(design, title, fitted(design, title, styles.title, share), 0),
    ...centred(
      design,
      subtitle,
      fitted(design, subtitle, styles.subtitle, Math.sqrt(share)),
      styles.subtitle.size,
    ),
    ornament(design, ({ entries }) => entries[entries.length - 1].puzzle, TITLE_PAGE.ornament * share),
    ...centred(
      design,
      author,
      fitted(design, author, styles.subheading, Math.sqrt(share)),
      TITLE_PAGE.authorSpace * share,
    ),
  ];
  const { length } = book.puzzles;
  const statesCount = `${title} ${subtitle}`.match(/\d+/g)?.includes(String(length));
  const foot = statesCount ? '' : words.capitals(words.holds(length));
  return displayPage(design, longest, main, centred(design, foot, styles.capitals, 0));
}

/** The back of the title page, with the small print at its foot. */
export function imprintPage(design: Design): PlannedPage {
  const { book, styles, words, page } = design;
  const style: TextStyle = { ...styles.note, face: 'serif' };
  const lines =
    book.imprint.length > 0 ? book.imprint : [book.title, book.author].filter(Boolean).map(oneLine);
  const blocks = [...lines, '', words.typefaces].flatMap((line) => paragraph(design, line, style));
  const spare = page.area.height - heightOf(blocks);
  if (spare < 0) throw tooLong(book.imprint.length > 0 ? 'imprint' : 'title');
  return { numbered: false, cards: 0, draw: ({ x, y }, facts) => drawBlocks(blocks, x, y + spare, facts) };
}

/** A chapter's stars, from its first puzzle's to its last's. */
function starRange({ type, styles, page }: Design, chapter: ChapterSettings): Block {
  const { label } = styles;
  const size = Math.min(label.size * 1.2, 12);
  const [row, between] = [starsWidth(size), label.size * 1.6];
  return {
    height: label.leading,
    space: label.size,
    draw(x, y, facts) {
      const stars = entriesOf(chapter, facts.entries).map((entry) => entry.stars);
      const [first, last] = [stars[0], stars[stars.length - 1]];
      const [middle, baseline] = [x + page.area.width / 2, y + ascent(label)];
      if (first === last) return drawStars(first, middle - row / 2, baseline, size);
      return [
        ...drawStars(first, middle - between / 2 - row, baseline, size),
        ...type.line('–', label, { x: middle, y: baseline, anchor: 'middle' }),
        ...drawStars(last, middle + between / 2, baseline, size),
      ];
    },
  };
}

/** The page that opens the chapter of this number. */
export function chapterPage(design: Design, chapter: ChapterSettings, number: number): PlannedPage {
  const { book, styles, words } = design;
  const title = chapter.title || words.titleOf(chapter);
  return displayPage(design, `${chapter.place}.title`, (share) => [
    ...centred(
      design,
      book.chapters.length > 1 ? words.capitals(words.chapter(number)) : '',
      styles.capitals,
      0,
    ),
    ...centred(
      design,
      title,
      fitted(design, title, styles.title, CHAPTER_PAGE.title * share),
      CHAPTER_PAGE.titleSpace,
    ),
    ornament(design, (facts) => entriesOf(chapter, facts.entries)[0].puzzle, CHAPTER_PAGE.ornament * share),
    ...centred(
      design,
      words.summaryOf(chapter).join('\u00a0· '),
      styles.body,
      CHAPTER_PAGE.summarySpace * share,
    ),
    ...(book.stars ? [starRange(design, chapter)] : []),
  ]);
}
