import type { Symbols } from '@puzzles/grid';
import { conflicts, countSolutions, encode, grade, puzzleNumber, solve } from '@puzzles/takuzu-core';
import type { Grid, Puzzle } from '@puzzles/takuzu-core';
import { GREY, type Shape } from '../shape';
import type { Board, Spot } from './board';
import { drawCharacter } from './character';

const CHARACTERS: Record<Symbols, readonly [ring: string, disc: string]> = {
  shapes: ['○', '●'],
  digits: ['0', '1'],
  letters: ['O', 'X'],
};

function drawPiece(piece: number, { x, y, side }: Spot): Shape {
  const grey = piece === 1 ? GREY.ink : GREY.paper;
  return { kind: 'circle', x, y, radius: side * 0.26, thickness: side * 0.065, grey };
}

/** How a Takuzu is checked, explained and drawn. */
export function takuzuBoard(puzzle: Puzzle, symbols: Symbols): Board {
  const { game, width, height, givens, distinctLines } = puzzle;
  const characters = CHARACTERS[symbols];
  return {
    game,
    width,
    height,
    givens,
    // A ring in pencil looks much like a printed one.
    alwaysShaded: symbols === 'shapes',
    divides: () => false,
    drawValue: symbols === 'shapes' ? drawPiece : (piece, spot) => drawCharacter(characters[piece], spot),
    rules: ({ takuzu }) => [
      takuzu.fill(characters[1], characters[0]),
      takuzu.triples,
      takuzu.balance,
      ...(width % 2 === 1 || height % 2 === 1 ? [takuzu.oddLines] : []),
      ...(distinctLines ? [takuzu.distinctLines] : []),
    ],
    remarks: ({ takuzu }) => (distinctLines ? [] : [takuzu.linesMayRepeat]),
    checkGrid: (grid) => void conflicts(puzzle, grid as Grid),
    countSolutions: () => countSolutions(puzzle),
    grade: () => grade(puzzle),
    solve: () => solve(puzzle),
    encode: () => encode(puzzle),
    puzzleNumber: () => puzzleNumber(puzzle),
  };
}
