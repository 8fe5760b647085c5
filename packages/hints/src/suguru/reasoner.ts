import { countSolutions, findSteps, nextUsefulStep, solve, type Puzzle } from '@puzzles/suguru-core';
import type { Reasoner } from '../reasoner';
import { lostNoteClue, mistakeClue } from './mistake';
import { stepClue } from './step-clue';

/** Finds Suguru's clues. */
export const suguruReasoner: Reasoner = {
  identify: ({ width, regions, givens }: Puzzle) => `suguru ${width} ${regions.join()} ${givens.join()}`,
  countSolutions,
  solve,
  nextStep: nextUsefulStep,
  findSteps,
  stepClue,
  mistakeClue,
  lostNoteClue,
};
