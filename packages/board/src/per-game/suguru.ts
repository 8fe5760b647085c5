import { cellsByRegion } from '@puzzles/grid/internal';
import type { ShownFault } from '@puzzles/play';
import { candidates, type Puzzle } from '@puzzles/suguru-core';
import type { Messages } from '../messages';
import type { GameUi, Shade } from './game-ui';

function borders({ width, regions }: Puzzle): string {
  const sides = regions.map((region, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const left = x > 0 && regions[cell - 1] !== region ? `M${x} ${y}v1` : '';
    return y > 0 && regions[cell - width] !== region ? `${left}M${x} ${y}h1` : left;
  });
  return sides.join('');
}

function shades(puzzle: Puzzle, cursor: number): Map<number, Shade> {
  const { width, regions } = puzzle;
  const found = new Map<number, Shade>();
  regions.forEach((region, cell) => {
    const across = Math.abs((cell % width) - (cursor % width));
    const down = Math.abs(Math.floor(cell / width) - Math.floor(cursor / width));
    if (region === regions[cursor]) found.set(cell, 'region');
    else if (across <= 1 && down <= 1) found.set(cell, 'near');
  });
  return found;
}

function regionByCell({ regions }: Puzzle): number[][] {
  const cells = cellsByRegion(regions);
  return regions.map((region) => cells[region]);
}

function checkReport(faults: readonly ShownFault[], { notices }: Messages): string {
  const [wrong, lost] = ['wrong', 'lost-note'].map((kind) => faults.filter((fault) => fault === kind).length);
  const found = [wrong > 0 && notices.mistakes(wrong), lost > 0 && notices.lostNotes(lost)];
  return found.filter(Boolean).join(' ') || notices.noMistakes;
}

/** A Suguru's board: a tap chooses a cell, a keypad fills it, and heavy lines part the regions. */
export const suguru: GameUi<'suguru'> = {
  traits: {
    paints: false,
    errorMarks: ['wrong', 'rules', 'none'],
    checkReport,
    hasSymbols: false,
    offersLargerRegions: true,
    offersSigns: false,
    offersRepeatedLines: false,
    shadesGivens: false,
    glyph: String,
  },
  forPuzzle: (puzzle) => ({
    rules: ({ rules }) => rules.suguru,
    signs: [],
    borders: () => borders(puzzle),
    regions: () => regionByCell(puzzle),
    shades: (cursor) => shades(puzzle, cursor),
    groupsOf: (cell) => [regionByCell(puzzle)[cell]],
    counts: () => null,
    candidatesFor(grid, { eliminate, chainStrikes, focus, evidence }) {
      if (eliminate.length === 0 && !chainStrikes?.length) return new Map();
      const all = candidates(puzzle, grid);
      return new Map([...focus, ...evidence].map((cell) => [cell, all[cell]]));
    },
  }),
};
