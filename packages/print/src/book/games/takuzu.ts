import { puzzleNumber, type Puzzle } from '@puzzles/games';
import { GREY, type Shape } from '../../shape';
import { ORNAMENT, type BookGame, type OrnamentPlace } from './game';

/** Lines that keep the rules. No three that follow each other have the same piece in one place. */
const LINES = ['101001', '011010', '100110', '010101', '101100', '010011'];
/** As shares of a tile. */
const PIECE = { radius: 0.33, thickness: 0.08 };

function ornament(puzzle: Puzzle<'takuzu'>, { x, y, side }: OrnamentPlace): Shape[] {
  const first = puzzleNumber(puzzle);
  return Array.from({ length: ORNAMENT.rows }, (_, row) =>
    Array.from(LINES[(first + row) % LINES.length], (piece, column): Shape => ({
      kind: 'circle',
      x: x + (column + 0.5) * side,
      y: y + (row + 0.5) * side,
      radius: side * PIECE.radius,
      thickness: side * PIECE.thickness,
      grey: piece === '1' ? GREY.ink : GREY.paper,
    })),
  ).flat();
}

/** A Takuzu's names, example and ornament. Neither example needs the rule that lines differ. */
export const takuzuBook: BookGame<'takuzu'> = {
  names: ['Takuzu', 'Binairo'],
  example: ({ signs }) => (signs?.length ? 'T219vafsPtmtnod7WnRF1kWjlL7' : 'T1Pf9n8jmxhR0fcn'),
  ornament,
};
