import type { Puzzle } from '@puzzles/games';
import { PER_PAGE, type Arrangement, type PerPage } from '../../per-page';
import type { Size } from '../../shape';
import { entriesOf, levelsRise } from '../entries';
import type { ChapterSettings } from '../settings';
import { proportionOf, type Proportion } from '../trim';
import type { Design, PlannedPage } from './design';
import { fitCard, type PuzzleCard } from './puzzle-card';

/** The numbers of columns that a page may have. */
const COLUMNS = [1, 2, 3];
/** The gap between two puzzles. */
const SLOT_GAP: Proportion = { share: 0.048, least: 18, most: 30 };
/** Above each row goes this share of an equal part of the spare height. Less above than below looks centred. */
const SPARE_ABOVE = 0.8;

/** How a chapter's puzzles stand on its pages. */
export interface ChapterLayout extends Arrangement {
  perPage: PerPage;
  slot: Size;
  gap: number;
  /** The side of its smallest cells; 0 if a puzzle does not fit at all. */
  side: number;
  cardOf(puzzle: Puzzle): PuzzleCard | null;
}

function layoutIn(
  design: Design,
  chapter: ChapterSettings,
  perPage: PerPage,
  columns: number,
): ChapterLayout {
  const { area } = design.page;
  const rows = perPage / columns;
  const gap = proportionOf(area.height, SLOT_GAP);
  const slot = { width: (area.width + gap) / columns - gap, height: (area.height + gap) / rows - gap };
  const cards = new Map<string, PuzzleCard | null>();
  function cardOf(puzzle: Puzzle): PuzzleCard | null {
    const key = [puzzle.width, puzzle.height, ...design.words.remarks(puzzle)].join();
    if (!cards.has(key)) cards.set(key, fitCard(design, puzzle, slot));
    return cards.get(key) ?? null;
  }
  const side = Math.min(...chapter.puzzles.map((puzzle) => cardOf(puzzle)?.side ?? 0));
  return { perPage, columns, rows, slot, gap, side, cardOf };
}

/** The columns and rows that give this many puzzles to a page the largest cells. */
export function layoutWith(design: Design, chapter: ChapterSettings, perPage: PerPage): ChapterLayout {
  return COLUMNS.filter((columns) => perPage % columns === 0)
    .map((columns) => layoutIn(design, chapter, perPage, columns))
    .reduce((best, other) => (other.side > best.side ? other : best));
}

/** The layout that a chapter asks for or, if it leaves that open, the densest that is comfortable to write in. */
export function layoutOf(design: Design, chapter: ChapterSettings): ChapterLayout {
  if (chapter.perPage) return layoutWith(design, chapter, chapter.perPage);
  const layouts = [...PER_PAGE].reverse().map((perPage) => layoutWith(design, chapter, perPage));
  const loosest = layouts[layouts.length - 1];
  return layouts.find(({ side }) => side >= Math.min(design.cells.comfortable, loosest.side)) ?? loosest;
}

/** The pages of a chapter's puzzles. */
export function puzzlePages(design: Design, chapter: ChapterSettings, layout: ChapterLayout): PlannedPage[] {
  const { perPage, columns, rows, slot, gap, cardOf } = layout;
  const { offset, puzzles } = chapter;
  const head = chapter.title || design.words.titleOf(chapter);
  return Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, page) => {
    const first = offset + page * perPage;
    const cards = Math.min(perPage, puzzles.length - page * perPage);
    return {
      head,
      numbered: true,
      cards,
      draw(area, { entries, solutionPages }, rightHand) {
        // Levels that go back and forth would look like a mistake, so the stars then stand alone.
        const withLevel = !design.book.stars || levelsRise(entriesOf(chapter, entries));
        const own = entries
          .slice(first, first + cards)
          .map((entry) => ({ entry, card: cardOf(entry.puzzle) as PuzzleCard }));
        const height = Math.max(...own.map(({ card }) => card.height));
        const spare = ((slot.height - height) * rows) / (rows + 1);
        return own.flatMap(({ entry, card }, index) => {
          const corner = {
            x: area.x + (index % columns) * (slot.width + gap) + (slot.width - card.width) / 2,
            y:
              area.y +
              spare * SPARE_ABOVE +
              Math.floor(index / columns) * (height + gap + spare * SPARE_ABOVE),
          };
          const content = {
            entry,
            withLevel,
            number: first + index + 1,
            solutionPage: solutionPages[first + index],
          };
          // Side by side, labels go before their boards, so that it is clear whose they are.
          return card.draw(content, corner, rightHand && columns === 1);
        });
      },
    };
  });
}
