import { entriesOf, levelsOf } from '../entries';
import { rule, type BookFacts, type Design, type PlannedPage } from './design';
import { ascent, flowSection, type Block } from './flow';

interface Row {
  /** A chapter's number; empty for other sections. */
  number: string;
  title: string;
  /** The line under the title, with the longest that it can be before the levels are known. */
  summary?: { longest: string; of(facts: BookFacts): string };
}

/** A longer title is cut short here. Its chapter's own page has all of it. */
const MOST_TITLE_LINES = 4;

function rowBlock(design: Design, { number, title, summary }: Row, index: number): Block {
  const { type, styles, page, book } = design;
  const size = Math.max(styles.body.size, styles.subheading.size * 0.84);
  const style = { ...styles.body, size, leading: size * 1.35 };
  const titleStyle = type.styleFor(title, style);
  const indent = book.chapters.length > 1 ? type.width(String(book.chapters.length), style) + size : 0;
  const room = page.area.width - indent - type.width('0000', style);
  const all = type.wrap(title, titleStyle, room);
  const last = type.shorten(all.slice(MOST_TITLE_LINES - 1).join(' '), titleStyle, room);
  const lines = [...all.slice(0, MOST_TITLE_LINES - 1), last].filter(Boolean);
  const summaryLines = (content: string): string[] =>
    type.wrap(content, styles.label, page.area.width - indent);
  const padding = size * 0.72;
  const titleHeight = lines.length * style.leading;
  return {
    height:
      2 * padding +
      titleHeight +
      (summary ? summaryLines(summary.longest).length * styles.label.leading + 1 : 0),
    space: 0,
    draw(x, y, facts) {
      const baseline = y + padding + ascent(style);
      const below = { x: x + indent, y: y + padding + titleHeight + 1 + ascent(styles.label) };
      return [
        rule(x, y, page.area.width),
        ...type.line(number, style, { x, y: baseline }),
        ...type.lines(lines, titleStyle, { x: x + indent, y: baseline }),
        ...type.line(String(facts.contentsPages[index]), style, {
          x: x + page.area.width,
          y: baseline,
          anchor: 'end',
        }),
        ...(summary ? type.lines(summaryLines(summary.of(facts)), styles.label, below) : []),
      ];
    },
  };
}

/** The contents. */
export function contentsPages(design: Design): PlannedPage[] {
  const { book, words } = design;
  const chapters = book.chapters.map((chapter, index): Row => {
    const withLevels = (levels: readonly string[]): string =>
      [...words.summaryOf(chapter), [...new Set(levels)].join('–')].join('\u00a0· ');
    return {
      number: book.chapters.length > 1 ? String(index + 1) : '',
      title: words.titleOf(chapter),
      summary: {
        longest: withLevels(words.longestLevels),
        of(facts) {
          const levels = levelsOf(entriesOf(chapter, facts.entries)).map(words.level);
          return withLevels([levels[0], levels[levels.length - 1]]);
        },
      },
    };
  });
  const rows = [{ number: '', title: words.howToPlay }, ...chapters, { number: '', title: words.solutions }];
  return flowSection(
    design,
    words.contents,
    rows.map((row, index) => rowBlock(design, row, index)),
  );
}
