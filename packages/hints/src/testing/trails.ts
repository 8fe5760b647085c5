import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { applyHint, findClue } from '../lazy';

export const CORES = { takuzu, suguru };

/** Each step's clue with the position it was found in, and the position where the steps end. */
export function followClues(puzzle, start = { grid: puzzle.givens }) {
  const trail = [];
  let position = start;
  for (let clue; (clue = findClue(puzzle, position)).kind === 'step';) {
    if (trail.push({ puzzle, position, clue }) > 10 * puzzle.givens.length)
      throw new Error('The hints go in circles.');
    position = applyHint(puzzle, position, clue);
  }
  return { trail, end: position };
}
