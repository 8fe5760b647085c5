import { cellsByRegion, touchingCells } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import type { Placement } from '../step';
import type { EliminationTechnique } from '../techniques';

function touch(puzzle: Puzzle, a: number, b: number): boolean {
  return touchingCells(puzzle, a).includes(b);
}

function see(puzzle: Puzzle, a: number, b: number): boolean {
  return a !== b && (puzzle.regions[a] === puzzle.regions[b] || touch(puzzle, a, b));
}

/** Every solution of a small puzzle, each as one string of its cells, by trying every digit in turn. */
export function allSolutions(puzzle: Puzzle): string[] {
  const { regions, givens } = puzzle;
  const regionCells = cellsByRegion(regions);
  const extend = (digits: number[]): string[] => {
    const cell = digits.length;
    if (cell === givens.length) return [digits.join('')];
    return regionCells[regions[cell]].flatMap((_, index) => {
      const digit = index + 1;
      const clash = givens.some(
        (given, other) => (digits[other] ?? given) === digit && see(puzzle, cell, other),
      );
      return clash || digit !== (givens[cell] ?? digit) ? [] : extend([...digits, digit]);
    });
  };
  return extend([]);
}

function groupsOf(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => groupsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** All that a technique strikes from these candidates, by trying every group of cells or digits. */
export function allStruck(puzzle: Puzzle, open: number[][], technique: EliminationTechnique): Placement[] {
  const empty = [...open.keys()].filter((cell) => open[cell].length > 0);
  const regions = cellsByRegion(puzzle.regions).map((cells) => cells.filter((cell) => empty.includes(cell)));
  const size = technique === 'pointing' ? 1 : technique.endsWith('pair') ? 2 : 3;
  const digitsIn = (cells: number[]) => [...new Set(cells.flatMap((cell) => open[cell]))];
  const strike = (cells: number[], goes: (digit: number) => boolean) =>
    cells.flatMap((cell) => open[cell].filter(goes).map((value) => ({ cell, value })));
  const usedUpBy = (group: number[], others: number[]) => {
    const digits = digitsIn(group);
    if (digits.length !== size) return [];
    const seeing = others.filter((cell) => group.every((member) => see(puzzle, cell, member)));
    return strike(seeing, (digit) => digits.includes(digit));
  };

  if (technique.startsWith('touching')) {
    return empty.flatMap((first) =>
      groupsOf(
        empty.filter((cell) => touch(puzzle, first, cell)),
        size - 1,
      )
        .filter(([second, third]) => third === undefined || touch(puzzle, second, third))
        .flatMap((rest) => usedUpBy([first, ...rest], empty)),
    );
  }
  return regions.flatMap((region) => {
    if (technique.startsWith('naked'))
      return groupsOf(region, size).flatMap((group) => usedUpBy(group, region));
    return groupsOf(digitsIn(region), size).flatMap((digits) => {
      const places = region.filter((cell) => open[cell].some((digit) => digits.includes(digit)));
      if (technique !== 'pointing')
        return places.length === size ? strike(places, (digit) => !digits.includes(digit)) : [];
      const outside = empty.filter(
        (cell) => !region.includes(cell) && places.every((place) => touch(puzzle, cell, place)),
      );
      return strike(outside, (digit) => digit === digits[0]);
    });
  });
}
