import { countSolutions, findSteps, nextStep, solve, type Puzzle } from '@puzzles/takuzu-core';
import type { Reasoner } from '../reasoner';
import { mistakeClue } from './mistake';
import { stepClue } from './step-clue';

/** Finds Takuzu's clues. */
export const takuzuReasoner: Reasoner = {
  identify: ({ width, distinctLines, givens }: Puzzle) => `takuzu ${width} ${distinctLines} ${givens.join()}`,
  countSolutions,
  solve,
  nextStep,
  findSteps,
  stepClue,
  mistakeClue,
};
