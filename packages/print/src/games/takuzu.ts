import type { Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { GREY, type Shape } from '../shape';
import { drawCharacter, type CellPlace, type PuzzleStyle } from './style';

const CHARACTERS: Record<Symbols, readonly [ring: string, disc: string]> = {
  shapes: ['○', '●'],
  digits: ['0', '1'],
  letters: ['O', 'X'],
};

function drawPiece(piece: number, { x, y, side }: CellPlace): Shape {
  const grey = piece === 1 ? GREY.ink : GREY.paper;
  return { kind: 'circle', x, y, radius: side * 0.26, thickness: side * 0.065, grey };
}

/** How a Takuzu is drawn and worded. */
export function takuzuStyle(
  { width, height, distinctLines }: Puzzle<'takuzu'>,
  symbols: Symbols,
): PuzzleStyle {
  const characters = CHARACTERS[symbols];
  return {
    // Without shading, a ring drawn in pencil would be hard to tell from a given one.
    alwaysShaded: symbols === 'shapes',
    divides: () => false,
    drawValue: symbols === 'shapes' ? drawPiece : (piece, place) => drawCharacter(characters[piece], place),
    rules: ({ takuzu }) => [
      takuzu.fill(characters[1], characters[0]),
      takuzu.triples,
      takuzu.balance,
      ...(width % 2 === 1 || height % 2 === 1 ? [takuzu.oddLines] : []),
      ...(distinctLines ? [takuzu.distinctLines] : []),
    ],
    remarks: ({ takuzu }) => (distinctLines ? [] : [takuzu.linesMayRepeat]),
  };
}
