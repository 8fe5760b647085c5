import { MAX_REGION_SIZE } from '@puzzles/grid/internal';
import { drawCharacter, type GameStyle } from './style';

/** How a Suguru is drawn and worded. */
export const suguruStyle: GameStyle<'suguru'> = {
  styleOf: ({ regions }) => ({
    alwaysShaded: false,
    divides: (cell, neighbour) => regions[cell] !== regions[neighbour],
    signs: [],
    isValue: (digit) => Number.isInteger(digit) && digit >= 1 && digit <= MAX_REGION_SIZE,
    drawValue: (digit, place, look) => drawCharacter(String(digit), place, look),
    name: ({ suguru }) => suguru.name,
    description: () => '',
    remarks: () => [],
  }),
  rules: (_puzzles, _symbols, { suguru }) => [suguru.regions, suguru.touching],
};
