import { candidates, type Puzzle } from '@puzzles/suguru-core';
import type { Look, Shade } from './look';

function regionOf({ regions }: Puzzle, cell: number): number[] {
  return [...regions.keys()].filter((other) => regions[other] === regions[cell]);
}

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

export const suguru: Look<Puzzle> = {
  paints: false,
  tools: { main: ['undo', 'redo', 'notes', 'hint'], second: ['autoNotes', 'check', 'focus', 'more'] },
  errorSetting: 'markWrongDigits',
  hasSymbols: false,
  hasLargerRegions: true,
  glyph: String,
  rules: (_, { rules }) => rules.suguru,
  borders,
  regions({ regions }) {
    const cells: number[][] = [];
    regions.forEach((region, cell) => (cells[region] ??= []).push(cell));
    return regions.map((region) => cells[region]);
  },
  shades,
  groupsOf: (puzzle, cell) => [regionOf(puzzle, cell)],
  counts: () => null,
  candidatesFor(puzzle, grid, { eliminate, focus, evidence }) {
    if (eliminate.length === 0) return new Map();
    const all = candidates(puzzle, grid);
    return new Map([...focus, ...evidence].map((cell) => [cell, all[cell]]));
  },
};
