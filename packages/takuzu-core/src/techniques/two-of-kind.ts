import type { LineTechnique } from './line-technique';

/** With room for two more of a kind, those two must break up every three of the other between them. */
export const TWO_OF_KIND: LineTechnique = {
  id: 'two-of-kind',
  appliesTo: (board, line) => board.leastRoom(line) === 2,
  avoidsTwins: false,
};
