import type { Entry } from '../entry';
import type { Settings } from '../pdf-options';
import type { Box } from '../shape';
import { cellSide, sizeCard, type Card } from './card';
import { openingHead, runningHead, type Head } from './head';
import type { Measures, Page } from './page';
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
  entries: readonly Entry[];
  settings: Settings;
  wording: Wording;
  measures: Measures;
}

function capacity({ columns, rows }: Arrangement): number {
  return columns * rows;
}

function holding(cards: number): readonly Arrangement[] {
  return ARRANGEMENTS.filter((arrangement) => capacity(arrangement) >= cards);
}

function puzzleSection({ settings, wording, measures }: Pack): Section {
  const area = printArea(settings.paper);
  return {
    opening: openingHead(wording.title, wording.rules, area, measures),
    running: runningHead(wording.title, '', area, measures),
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
function solutionSection({ entries, settings, wording, measures }: Pack): Section {
  const area = printArea(settings.paper);
  const opening = openingHead(wording.solutions, [], area, measures);
  const arrangement = holding(settings.perPage).reduce((chosen, denser) => {
    const room = firstRoom(settings.paper, opening, denser);
    const legible = entries.every(({ board }) => cellSide(board, room) >= SOLUTION_CELL.smallest);
    return legible && capacity(chosen) < entries.length ? denser : chosen;
  });
  return {
    opening,
    running: runningHead(wording.title, wording.solutions, area, measures),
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

/** The pages of a pack, one at a time, so that a long book is never in memory as shapes. */
export function* layOutPages(
  entries: readonly Entry[],
  settings: Settings,
  measures: Measures,
): Generator<Page> {
  const pack = { entries, settings, measures, wording: packWording(entries, settings) };
  const { paper } = settings;
  let number = 1;
  for (const section of [puzzleSection(pack), ...(settings.solutions ? [solutionSection(pack)] : [])]) {
    const { opening, running, arrangement } = section;
    // The opening page has the least room; sizing for it keeps boards alike from page to page.
    const room = firstRoom(paper, opening, arrangement);
    for (let first = 0; first < entries.length; first += capacity(arrangement)) {
      const cards = entries
        .slice(first, first + capacity(arrangement))
        .map((entry) => sizeCard(section.card(entry, room), room, measures));
      yield composePage(
        { paper, head: first === 0 ? opening : running, arrangement, number: number++ },
        cards,
      );
    }
  }
}
