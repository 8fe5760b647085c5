import type { Entry } from '../entry';
import type { Board } from '../games/board';
import type { Settings } from '../pdf-options';
import type { Box } from '../shape';
import { cellSide, sizeCard, type Card } from './card';
import { openingHead, runningHead, type Head } from './head';
import type { Page } from './page';
import { makeQrCode } from './qr-code';
import { composePage, firstRoom, printArea, type Arrangement } from './sheet';
import { packWording, type Wording } from './wording';

/** From the loosest to the densest. The last is for solutions only. */
const ARRANGEMENTS: readonly Arrangement[] = [
  { columns: 1, rows: 1 },
  { columns: 1, rows: 2 },
  { columns: 2, rows: 2 },
  { columns: 2, rows: 3 },
  { columns: 3, rows: 4 },
];

/** Sides of cells, in points. */
const LARGEST_CELL = 72;
const SOLUTION_CELL = { smallest: 11, largest: 36 };

/** A run of pages that look alike: the puzzles, or their solutions. */
interface Section {
  opening: Head;
  running: Head;
  arrangement: Arrangement;
  card(entry: Entry, room: Box): Card;
}

interface Pack {
  boards: readonly Board[];
  settings: Settings;
  wording: Wording;
}

function capacity({ columns, rows }: Arrangement): number {
  return columns * rows;
}

function holding(cards: number): readonly Arrangement[] {
  return ARRANGEMENTS.filter((arrangement) => capacity(arrangement) >= cards);
}

function puzzleSection({ settings, wording }: Pack): Section {
  const area = printArea(settings.paper);
  return {
    opening: openingHead(wording.title, wording.rules, area),
    running: runningHead(wording.title, '', area),
    arrangement: holding(settings.perPage)[0],
    card(entry, room) {
      const { board, place } = entry;
      const card = { board, grid: board.givens, largestCell: LARGEST_CELL, ...wording.labels(entry) };
      if (!settings.playUrl) return card;
      const code = makeQrCode(`${settings.playUrl}${board.game}/#p=${board.encode()}`, place, room);
      return { ...card, qr: { ...code, label: wording.playOnline } };
    },
  };
}

/** Solutions are only read, so they go as many to a page as stay legible, and never fewer than the puzzles. */
function solutionSection({ boards, settings, wording }: Pack): Section {
  const area = printArea(settings.paper);
  const opening = openingHead(wording.solutions, [], area);
  const arrangement = holding(settings.perPage).reduce((chosen, denser) => {
    const room = firstRoom(settings.paper, opening, denser);
    const legible = boards.every((board) => cellSide(board, room) >= SOLUTION_CELL.smallest);
    return legible && capacity(chosen) < boards.length ? denser : chosen;
  });
  return {
    opening,
    running: runningHead(wording.title, wording.solutions, area),
    arrangement,
    card: (entry) => ({
      board: entry.board,
      grid: entry.solution,
      largestCell: SOLUTION_CELL.largest,
      ...wording.labels(entry),
      caption: '',
    }),
  };
}

/**
 * A function for each page of a pack, which draws it from the entries that it asks for by index.
 * So a long book is never in memory as shapes, and one page can be shown without the work of the others.
 */
export function planPages(
  boards: readonly Board[],
  settings: Settings,
): ((entryAt: (index: number) => Entry) => Page)[] {
  const pack = { boards, settings, wording: packWording(boards, settings) };
  const { paper } = settings;
  const sheets = [puzzleSection(pack), ...(settings.solutions ? [solutionSection(pack)] : [])].flatMap(
    (section) => {
      const cards = capacity(section.arrangement);
      return Array.from({ length: Math.ceil(boards.length / cards) }, (_, page) => ({
        section,
        first: page * cards,
        length: Math.min(cards, boards.length - page * cards),
      }));
    },
  );
  return sheets.map(({ section, first, length }, index) => (entryAt) => {
    const { opening, running, arrangement } = section;
    // The opening page has the least room; sizing for it keeps boards alike from page to page.
    const room = firstRoom(paper, opening, arrangement);
    return composePage(
      { paper, head: first === 0 ? opening : running, arrangement, number: index + 1 },
      Array.from({ length }, (_, card) => sizeCard(section.card(entryAt(first + card), room), room)),
    );
  });
}
