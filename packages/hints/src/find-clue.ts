import { applyHint } from './apply-hint';
import { makeClue, type Clue } from './clue';
import { confirmStep } from './confirm-step';
import { gameOf, type AnyPosition, type AnyPuzzle, type AnyStep } from './games';
import { checkBoard } from './mover';
import type { Reasoner } from './reasoner';
import { solutionOf } from './solution';
import { suguruReasoner } from './suguru/reasoner';
import { takuzuReasoner } from './takuzu/reasoner';

function reasonerOf(puzzle: AnyPuzzle): Reasoner {
  return { takuzu: takuzuReasoner, suguru: suguruReasoner }[gameOf(puzzle)];
}

/**
 * The reasoning of the next hint, without words: a mistake, else a lost note, else the simplest step.
 * @throws `NOT_UNIQUE` unless the puzzle has exactly one solution, or `GAVE_UP` if that stays undecided.
 */
export function findClue(puzzle: AnyPuzzle, position: AnyPosition): Clue {
  checkBoard(puzzle, position);
  const reasoner = reasonerOf(puzzle);
  const solution = solutionOf(reasoner, puzzle);
  const { grid } = position;
  const wrong = [...grid.keys()].filter((cell) => grid[cell] !== null && grid[cell] !== solution[cell]);
  if (wrong.length > 0) {
    const clue = reasoner.mistakeClue(puzzle, grid, wrong);
    if (wrong.length > 1) clue.script.reasons.push(['moreMistakes', wrong.length - 1]);
    return clue;
  }
  if (!grid.includes(null)) return makeClue({ kind: 'solved' }, ['nothingLeft'], [['solved']]);
  const lostNote = reasoner.lostNoteClue?.(puzzle, position, solution);
  if (lostNote) return lostNote;
  const step = reasoner.nextStep(puzzle, position);
  return step
    ? reasoner.stepClue(puzzle, position, step)
    : makeClue({ kind: 'stuck' }, ['nowhereToLook'], [['stuck']]);
}

/**
 * The clue for a step that a core found in this position. Where a Takuzu step fills several cells
 * for different reasons, the clue places only those that its one reason proves.
 * @throws `BAD_OPTION` if the step does not hold in this position.
 */
export function clueOfStep(puzzle: AnyPuzzle, position: AnyPosition, step: AnyStep): Clue {
  checkBoard(puzzle, position);
  const reasoner = reasonerOf(puzzle);
  return reasoner.stepClue(puzzle, position, confirmStep(reasoner, puzzle, position, step));
}

/** Every clue from the givens to the solution. If the techniques cannot get there, the last is `stuck`. */
export function findClues(puzzle: AnyPuzzle): Clue[] {
  const clues: Clue[] = [];
  let position: AnyPosition = { grid: puzzle?.givens };
  for (;;) {
    const clue = findClue(puzzle, position);
    if (clue.kind === 'solved') return clues;
    clues.push(clue);
    if (clue.kind !== 'step') return clues;
    position = applyHint(puzzle, position, clue);
  }
}
