import { Random } from '@puzzles/grid/internal';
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

/** A proper puzzle from which no given can go. Many are beyond expert. */
export function minimalPuzzle(game, options) {
  const { generate, countSolutions } = CORES[game];
  const { puzzle, solution } = generate(options);
  let givens = solution;
  for (const cell of new Random(options.seed).shuffle([...solution.keys()])) {
    const { count, gaveUp } = countSolutions({ ...puzzle, givens: givens.with(cell, null) });
    if (count === 1 && !gaveUp) givens = givens.with(cell, null);
  }
  return { puzzle: { ...puzzle, givens }, solution };
}

/** A Suguru position without the notes of each cell that leaves out a candidate which no elimination strikes. */
export function withoutPartialNotes(puzzle, { grid, notes }) {
  if (!notes) return { grid };
  const eliminations = Object.keys(suguru.TECHNIQUES).filter((id) => !/single|what-if/.test(id));
  const leavesOut = (cell, digit) => notes[cell].length > 0 && !notes[cell].includes(digit);
  const open = suguru.candidates(puzzle, grid);
  for (let struck; struck?.length !== 0;) {
    struck = eliminations
      .flatMap((id) => suguru.findSteps(puzzle, { grid, notes: open }, id))
      .flatMap(({ eliminate }) => eliminate.filter(({ cell, value }) => leavesOut(cell, value)));
    for (const { cell, value } of struck) open[cell] = open[cell].filter((digit) => digit !== value);
  }
  return {
    grid,
    notes: notes.map((marks, cell) => (open[cell].some((digit) => leavesOut(cell, digit)) ? [] : marks)),
  };
}
