import {
  conflicts,
  countSolutions,
  encode,
  grade,
  puzzleNumber,
  solve,
  type Puzzle,
} from '@puzzles/suguru-core';
import type { Board } from './board';
import { drawCharacter } from './character';

/** How a Suguru is checked, explained and drawn. */
export function suguruBoard(puzzle: Puzzle): Board {
  const { game, width, height, givens, regions } = puzzle;
  return {
    game,
    width,
    height,
    givens,
    alwaysShaded: false,
    divides: (cell, neighbour) => regions[cell] !== regions[neighbour],
    drawValue: (digit, spot) => drawCharacter(String(digit), spot),
    rules: ({ suguru }) => [suguru.regions, suguru.touching],
    remarks: () => [],
    checkGrid: (grid) => void conflicts(puzzle, grid),
    countSolutions: () => countSolutions(puzzle),
    grade: () => grade(puzzle),
    solve: () => solve(puzzle),
    encode: () => encode(puzzle),
    puzzleNumber: () => puzzleNumber(puzzle),
  };
}
