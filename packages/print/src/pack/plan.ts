import { encode, PuzzleError, type Puzzle } from '@puzzles/games';
import type { PackEntry } from './entry';
import { styleOf } from '../games';
import type { PdfSettings } from './options';
import type { Arrangement, PerPage } from '../per-page';
import type { Box, Page } from '../shape';
import { arrangementOf, capacity, CARD_COUNTS } from './arrangements';
import { cellSideOn, sizeCard, type Card, type CardOutline } from './card';
import { openingHeader, runningHeader, type Header } from './header';
import { makeQrCode } from './qr-code';
import { composePage, firstSlot, printArea } from './page';
import { smallCellsWarning } from './small-cells';
import { packWording, type PackWording } from './wording';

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

function playAddress(puzzle: Puzzle, { playUrl }: PdfSettings): string {
  return playUrl && `${playUrl}${puzzle.game}/#p=${encode(puzzle)}`;
}

function puzzleOutline({ settings, wording }: Pack, puzzle: Puzzle, place: number, slot: Box): CardOutline {
  const url = playAddress(puzzle, settings);
  const qr = url ? { ...makeQrCode(url, place, slot), label: wording.playOnline } : undefined;
  return {
    puzzle,
    largestCell: LARGEST_CELL,
    caption: wording.caption(puzzle),
    qr,
    fitShapes: settings.fitShapes,
  };
}

/** The smallest cell of the pack's puzzles in a slot, or 0 if a QR code does not fit there. */
function smallestPuzzleCell(pack: Pack, slot: Box): number {
  // Making a QR code is slow, so one puzzle stands for all those that need the same room.
  const needs = (puzzle: Puzzle): string => {
    const texts = [playAddress(puzzle, pack.settings), ...pack.wording.caption(puzzle)];
    return [puzzle.width, puzzle.height, ...texts.map(({ length }) => length)].join();
  };
  const kinds = [...new Map(pack.puzzles.map((puzzle) => [needs(puzzle), puzzle])).values()];
  try {
    return Math.min(...kinds.map((puzzle) => cellSideOn(puzzleOutline(pack, puzzle, 0, slot), slot)));
  } catch (error) {
    if (error instanceof PuzzleError) return 0;
    throw error;
  }
}

function puzzleSection(pack: Pack): Section {
  const { settings, wording } = pack;
  const area = printArea(settings.paper);
  const opening = openingHeader(wording.title, wording.rules, area);
  const cellIn = (arrangement: Arrangement): number =>
    smallestPuzzleCell(pack, firstSlot(settings.paper, opening, arrangement));
  const arrange = (perPage: PerPage): Arrangement => arrangementOf(perPage, settings.fitShapes, cellIn);
  if (settings.onWarning) {
    const warning = smallCellsWarning(settings.perPage, (perPage) => cellIn(arrange(perPage)));
    if (warning) settings.onWarning(warning);
  }
  return {
    opening,
    running: runningHeader(wording.title, '', area),
    arrangement: arrange(settings.perPage),
    card: (entry, slot) => ({
      ...puzzleOutline(pack, entry.puzzle, entry.place, slot),
      grid: entry.puzzle.givens,
      symbols: settings.symbols,
      stars: entry.stars,
      ...wording.labels(entry),
    }),
  };
}

/** Nobody writes in a solution, so a page holds as many as stay legible, and at least as many as a page of puzzles. */
function solutionSection({ puzzles, settings, wording }: Pack): Section {
  const area = printArea(settings.paper);
  const opening = openingHeader(wording.solutions, [], area);
  const smallestCell = (puzzle: Puzzle): number =>
    SOLUTION_CELL[styleOf(puzzle, settings.symbols).signs.length > 0 ? 'smallestWithSigns' : 'smallest'];
  // At 1, the least legible solution is just legible.
  const legibility = (arrangement: Arrangement): number => {
    const slot = firstSlot(settings.paper, opening, arrangement);
    return Math.min(
      ...puzzles.map(
        (puzzle) =>
          cellSideOn({ puzzle, largestCell: Infinity, caption: [], fitShapes: settings.fitShapes }, slot) /
          smallestCell(puzzle),
      ),
    );
  };
  const arrangement = CARD_COUNTS.filter((cards) => cards >= settings.perPage)
    .map((cards) => arrangementOf(cards, settings.fitShapes, legibility))
    .reduce((chosen, denser) =>
      legibility(denser) >= 1 && capacity(chosen) < puzzles.length ? denser : chosen,
    );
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
      fitShapes: settings.fitShapes,
    }),
  };
}

/**
 * Returns one drawing function for each page, which asks `entryAt` for just the puzzles on that page.
 * So a long book is never all in memory as shapes, and a preview proves only the puzzles that it shows.
 * It calls `onWarning` if the cells are small.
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
