import { drawCharacter, type GameStyle } from './style';

/** How a Suguru is drawn and worded. */
export const suguruStyle: GameStyle<'suguru'> = {
  styleOf: ({ regions }) => ({
    alwaysShaded: false,
    divides: (cell, neighbour) => regions[cell] !== regions[neighbour],
    signs: [],
    drawValue: (digit, place) => drawCharacter(String(digit), place),
    name: ({ suguru }) => suguru.name,
    description: () => '',
    remarks: () => [],
  }),
  rules: (_puzzles, _symbols, { suguru }) => [suguru.regions, suguru.touching],
};
