import type { Paper } from './options';
import type { Arrangement } from '../per-page';
import { GREY, text, type Box, type Page } from '../shape';
import type { SizedCard } from './card';
import type { Header } from './header';

const PAPERS: Record<Paper, { width: number; height: number }> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

/** 15 mm, which keeps clear of the edge that office printers cannot print on, and of punched holes. */
const MARGIN = 42.5;
const FOOTER_HEIGHT = 24;
const GAP = { across: 24, down: 16 };
const PAGE_NUMBER_SIZE = 9;
/** The share of a slot's spare height that is above its card. A little less than half looks centred. */
const SPARE_ABOVE = 0.35;

/** The part of a page for its header and cards. */
export function printArea(paper: Paper): Box {
  const { width, height } = PAPERS[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOTER_HEIGHT };
}

/** The box that the first card under a header may fill. The other cards' slots are of the same size. */
export function firstSlot(paper: Paper, header: Header, { columns, rows }: Arrangement): Box {
  const area = printArea(paper);
  return {
    x: area.x,
    y: header.bottom,
    width: (area.width - (columns - 1) * GAP.across) / columns,
    height: (area.y + area.height - header.bottom - (rows - 1) * GAP.down) / rows,
  };
}

/** Puts a header, cards in reading order and the page's number on a sheet of paper. */
export function composePage(
  {
    paper,
    header,
    arrangement,
    number,
  }: { paper: Paper; header: Header; arrangement: Arrangement; number: number },
  cards: readonly SizedCard[],
): Page {
  const { width, height } = PAPERS[paper];
  const slot = firstSlot(paper, header, arrangement);
  // The cards of a row are aligned at their tops.
  const topOffset = (slot.height - Math.max(...cards.map((card) => card.height))) * SPARE_ABOVE;
  const drawings = cards.map((card, index) =>
    card.draw(
      slot.x + (index % arrangement.columns) * (slot.width + GAP.across) + (slot.width - card.width) / 2,
      slot.y + Math.floor(index / arrangement.columns) * (slot.height + GAP.down) + topOffset,
    ),
  );
  const footer = text(String(number), {
    x: width / 2,
    y: height - MARGIN,
    size: PAGE_NUMBER_SIZE,
    anchor: 'middle',
    grey: GREY.quiet,
  });
  return {
    width,
    height,
    cards: cards.length,
    shapes: [...header.shapes, ...drawings.flatMap(({ shapes }) => shapes), footer],
    links: drawings.flatMap(({ links }) => links),
  };
}
