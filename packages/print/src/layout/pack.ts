import { encode, type Puzzle } from '@puzzles/games';
import type { PackEntry } from '../entry';
import { styleOf } from '../games';
import type { PdfSettings } from '../pdf-options';
import type { Box } from '../shape';
import { cellSide, sizeCard, type Card } from './card';
import { openingHeader, runningHeader, type Header } from './header';
import { makeQrCode } from './qr-code';
import { composePage, firstSlot, printArea, type Arrangement, type Page } from './page';
import { packWording, type PackWording } from './wording';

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
const SOLUTION_CELL = { smallest: 11, smallestWithSigns: 14, largest: 36 };

/** A run of pages that look alike: the puzzles, or their solutions. */
interface Section {
  opening: Header;
  running: Header;
  arrangement: Arrangement;
  card(entry: PackEntry, slot: Box): Card;
}

interface Pack {
  puzzles: readonly Puzzle[];
  settings: PdfSettings;
  wording: PackWording;
}

function capacity({ columns, rows }: Arrangement): number {
  return columns * rows;
}

function arrangementsHolding(cards: number): readonly Arrangement[] {
  return ARRANGEMENTS.filter((arrangement) => capacity(arrangement) >= cards);
}

function puzzleSection({ settings, wording }: Pack): Section {
  const area = printArea(settings.paper);
  return {
    opening: openingHeader(wording.title, wording.rules, area),
    running: runningHeader(wording.title, '', area),
    arrangement: arrangementsHolding(settings.perPage)[0],
    card(entry, slot) {
      const { puzzle, place } = entry;
      const card = {
        puzzle,
        grid: puzzle.givens,
        symbols: settings.symbols,
        largestCell: LARGEST_CELL,
        stars: entry.stars,
        ...wording.labels(entry),
      };
      if (!settings.playUrl) return card;
      const code = makeQrCode(`${settings.playUrl}${puzzle.game}/#p=${encode(puzzle)}`, place, slot);
      return { ...card, qr: { ...code, label: wording.playOnline } };
    },
  };
}

/** Nobody writes in a solution, so a page holds as many as stay legible, and at least as many as a page of puzzles. */
function solutionSection({ puzzles, settings, wording }: Pack): Section {
  const area = printArea(settings.paper);
  const opening = openingHeader(wording.solutions, [], area);
  const smallestCell = (puzzle: Puzzle): number =>
    SOLUTION_CELL[styleOf(puzzle, settings.symbols).signs.length > 0 ? 'smallestWithSigns' : 'smallest'];
  const arrangement = arrangementsHolding(settings.perPage).reduce((chosen, denser) => {
    const slot = firstSlot(settings.paper, opening, denser);
    const legible = puzzles.every((puzzle) => cellSide(puzzle, slot) >= smallestCell(puzzle));
    return legible && capacity(chosen) < puzzles.length ? denser : chosen;
  });
  return {
    opening,
    running: runningHeader(wording.title, wording.solutions, area),
    arrangement,
    card: (entry) => ({
      puzzle: entry.puzzle,
      grid: entry.solution,
      symbols: settings.symbols,
      largestCell: SOLUTION_CELL.largest,
      ...wording.labels(entry),
      caption: [],
    }),
  };
}

/**
 * Returns one drawing function for each page, which asks `entryAt` for just the puzzles on that page.
 * So a long book is never all in memory as shapes, and a preview proves only the puzzles that it shows.
 */
export function planPages(
  puzzles: readonly Puzzle[],
  settings: PdfSettings,
): ((entryAt: (index: number) => PackEntry) => Page)[] {
  const pack = { puzzles, settings, wording: packWording(puzzles, settings) };
  const { paper } = settings;
  const pages = [puzzleSection(pack), ...(settings.solutions ? [solutionSection(pack)] : [])].flatMap(
    (section) => {
      const cards = capacity(section.arrangement);
      return Array.from({ length: Math.ceil(puzzles.length / cards) }, (_, page) => ({
        section,
        first: page * cards,
        length: Math.min(cards, puzzles.length - page * cards),
      }));
    },
  );
  return pages.map(({ section, first, length }, index) => (entryAt) => {
    const { opening, running, arrangement } = section;
    // The opening page has the smallest slots. Sizing for them keeps the size the same on every page.
    const slot = firstSlot(paper, opening, arrangement);
    return composePage(
      { paper, header: first === 0 ? opening : running, arrangement, number: index + 1 },
      Array.from({ length }, (_, card) => sizeCard(section.card(entryAt(first + card), slot), slot)),
    );
  });
}
