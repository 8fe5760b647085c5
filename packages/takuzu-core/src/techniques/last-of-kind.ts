import type { LineTechnique } from './line-technique';

/** With room for one more of a kind, that piece must go where it leaves no three of the other together. */
export const LAST_OF_KIND: LineTechnique = {
  id: 'last-of-kind',
  appliesTo: (board, line) => board.leastRoom(line) === 1,
  avoidsTwins: false,
};
