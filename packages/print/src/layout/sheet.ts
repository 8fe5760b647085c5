import type { Paper } from '../pdf-options';
import { GREY, text, type Box } from '../shape';
import type { SizedCard } from './card';
import type { Head } from './head';
import type { Page } from './page';

const PAPERS: Record<Paper, { width: number; height: number }> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

/** 15 mm: clear of what any office printer cannot reach, and of a hole punch. */
const MARGIN = 42.5;
const FOOT_HEIGHT = 24;
const GAP = { across: 24, down: 16 };

/** Columns and rows of cards on a page. */
export interface Arrangement {
  columns: number;
  rows: number;
}

/** The part of a page for its head and cards. */
export function printArea(paper: Paper): Box {
  const { width, height } = PAPERS[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOT_HEIGHT };
}

/** The room of the first card under a head. The others have rooms of the same size. */
export function firstRoom(paper: Paper, head: Head, { columns, rows }: Arrangement): Box {
  const area = printArea(paper);
  return {
    x: area.x,
    y: head.bottom,
    width: (area.width - (columns - 1) * GAP.across) / columns,
    height: (area.y + area.height - head.bottom - (rows - 1) * GAP.down) / rows,
  };
}

/** Puts a head, cards in reading order and the page's number on a sheet of paper. */
export function composePage(
  {
    paper,
    head,
    arrangement,
    number,
  }: { paper: Paper; head: Head; arrangement: Arrangement; number: number },
  cards: readonly SizedCard[],
): Page {
  const { width, height } = PAPERS[paper];
  const room = firstRoom(paper, head, arrangement);
  // Cards hang from one line in each row, a little above the middle, where the eye expects them.
  const drop = (room.height - Math.max(...cards.map((card) => card.height))) * 0.35;
  const drawings = cards.map((card, index) =>
    card.draw(
      room.x + (index % arrangement.columns) * (room.width + GAP.across) + (room.width - card.width) / 2,
      room.y + Math.floor(index / arrangement.columns) * (room.height + GAP.down) + drop,
    ),
  );
  const foot = text(String(number), {
    x: width / 2,
    y: height - MARGIN,
    size: 9,
    anchor: 'middle',
    grey: GREY.quiet,
  });
  return {
    width,
    height,
    boards: cards.length,
    shapes: [...head.shapes, ...drawings.flatMap(({ shapes }) => shapes), foot],
    links: drawings.flatMap(({ links }) => links),
  };
}
