import type { Puzzle } from '@puzzles/games';
import { drawCharacter, type PuzzleStyle } from './style';

/** How a Suguru is drawn and worded. */
export function suguruStyle({ regions }: Puzzle<'suguru'>): PuzzleStyle {
  return {
    alwaysShaded: false,
    divides: (cell, neighbour) => regions[cell] !== regions[neighbour],
    drawValue: (digit, place) => drawCharacter(String(digit), place),
    rules: ({ suguru }) => [suguru.regions, suguru.touching],
    remarks: () => [],
  };
}
