import type { ChapterSettings } from '../settings';
import { drawBookBoard, FRAME, legibleSide, rule, type Design, type PlannedPage } from './design';
import { ascent, flowSection, type Block } from './flow';

/** How far cells may grow beyond the least legible size, to fill the page. */
const MOST_GROWTH = 1.3;
/** The gap between two solutions, in points. Beside small cells it may be as narrow as one of them. */
const LEAST_GAP = 16;
const MOST_GAP = 48;
/** The most space that a row needs above it, in points. */
const ROW_SPACE = 12;
/** How much that space may grow to fill a page, in points. */
const MOST_STRETCH = 12;

/** The chapter's title, and a rule from there to the margin. */
function chapterHeading({ type, styles, page, words }: Design, chapter: ChapterSettings): Block {
  const title = words.titleOf(chapter);
  const size = Math.max(styles.note.size, styles.body.size * 1.05);
  const style = type.styleFor(title, { ...styles.note, size, leading: size * 1.3 });
  const line = type.shorten(title, style, page.area.width - 2 * size);
  const indent = type.width(line, style) + size * 0.7;
  return {
    height: style.leading,
    space: size * 1.5,
    stretch: MOST_STRETCH,
    keepWithNext: true,
    draw: (x, y) => [
      ...type.line(line, style, { x, y: y + ascent(style) }),
      rule(x + indent, y + ascent(style) - size * 0.28, page.area.width - indent),
    ],
  };
}

/** A chapter's solutions, in rows of as many as stay legible. */
function solutionRows(design: Design, { puzzles, offset }: ChapterSettings, headingHeight: number): Block[] {
  const { type, styles, page } = design;
  const label = styles.strong;
  const most = (values: number[]): number => Math.max(...values);
  const [across, down] = [most(puzzles.map(({ width }) => width)), most(puzzles.map(({ height }) => height))];
  const legible = most(puzzles.map((puzzle) => legibleSide(design, puzzle)));
  const leastGap = Math.min(legible, LEAST_GAP);
  const width = page.area.width - 2 * FRAME;
  const labelHeight = label.size * 1.2;
  const leastWidth = Math.max(across * legible, type.width('0000', label));
  const columns = Math.max(1, Math.floor((width + leastGap) / (leastWidth + leastGap)));
  const space = Math.min(label.size, ROW_SPACE);
  const besidesBoard = labelHeight + 2 * FRAME + space;
  const rows = Math.max(1, Math.floor((page.area.height + space) / (down * legible + besidesBoard)));
  const sideWithin = (height: number): number => ((height + space - 0.1) / rows - besidesBoard) / down;
  const side = Math.min(
    legible * MOST_GROWTH,
    ((width + leastGap) / columns - leastGap) / across,
    sideWithin(page.area.height),
    // Cells grow only so far that a page keeps its rows under a chapter's heading too.
    Math.max(legible, sideWithin(page.area.height - headingHeight)),
  );
  const gap = columns > 1 ? Math.min(MOST_GAP, (width - columns * across * side) / (columns - 1)) : 0;
  const pitch = across * side + gap;
  const indent = FRAME + (width + gap - columns * pitch) / 2;
  return Array.from({ length: Math.ceil(puzzles.length / columns) }, (_, row) => {
    const first = offset + row * columns;
    const cards = Math.min(columns, puzzles.length - row * columns);
    return {
      height: labelHeight + down * side + 2 * FRAME,
      space,
      stretch: row > 0 ? MOST_STRETCH : 0,
      cards,
      draw: (x, y, { entries }) =>
        entries.slice(first, first + cards).flatMap(({ puzzle, solution }, column) => {
          const left = x + indent + column * pitch;
          return [
            ...type.line(String(first + column + 1), label, { x: left - 1, y: y + label.size * 0.8 }),
            ...drawBookBoard(design, puzzle, solution, { x: left, y: y + labelHeight + FRAME, side }),
          ];
        }),
    };
  });
}

/** The solutions, chapter by chapter. */
export function solutionPages(design: Design): PlannedPage[] {
  const { chapters } = design.book;
  const blocks = chapters.flatMap((chapter) => {
    const heading = chapterHeading(design, chapter);
    return [
      ...(chapters.length > 1 ? [heading] : []),
      ...solutionRows(design, chapter, heading.height + ROW_SPACE),
    ];
  });
  let last = 0;
  return flowSection(design, design.words.solutions, blocks).map((page) => {
    last += page.cards;
    const { solution, solutions } = design.words.pack;
    const head = page.cards > 1 ? `${solutions} ${last - page.cards + 1}–${last}` : `${solution} ${last}`;
    return { ...page, head: page.head && head, headOnBothSides: true };
  });
}
